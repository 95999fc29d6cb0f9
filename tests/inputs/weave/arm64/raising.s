// SPDX-License-Identifier: GPL-2.0
// options: --base cert
	.file	1 "user.adb"
	.file	2 "library/theirs.adb"
	.type	handles, %function
handles:
	.loc	1 10
	.cfi_startproc
	.cfi_lsda	0x1b,.LLSDA1
	stp	x29, x30, [sp, -32]!
	.cfi_def_cfa_offset	32
	.cfi_offset	29, -32
	.cfi_offset	30, -24
	str	x19, [sp, 16]
	.cfi_offset	19, -16
.LEHB0:
	.loc	1 11
	bl	in_c
	blr	x1
.LEHE0:
	.loc	1 12
// SUCC:
	bl	__gnat_rcheck_CE_Range_Check
.L1:
	.loc	2 20
// SUCC:
	bl	__gnat_rcheck_CE_Index_Check
	.cfi_endproc
// It handles Constraint_Error, which is named through a pointer.
	.section	.gcc_except_table,"a",@progbits
.LLSDA1:
.LLSDACSB1:
	.uleb128	.LEHB0-handles
	.uleb128	.LEHE0-.LEHB0
	.uleb128	.L1-handles
	.uleb128	0x1
.LLSDACSE1:
	.byte	0x1
	.byte	0
	.4byte	DW.ref.constraint_error-.
.LLSDATT1:
	.data
DW.ref.constraint_error:
	.xword	constraint_error
