# SPDX-License-Identifier: GPL-2.0
# options: --base cert
	.file	1 "user.adb"
	.file	2 "library/theirs.adb"
	.type	handles, @function
handles:
	.loc	1 10
	.cfi_startproc
	.cfi_personality	0x3,__gnat_personality_v0
	.cfi_lsda	0x3,.LLSDA1
	.section	__patchable_function_entries,"awo",@progbits,handles
	.quad	.LPFE1
	.text
	pushq	%rbx
	.cfi_def_cfa_offset	16
	.cfi_offset	3, -16
.LEHB0:
	.loc	1 11
	call	in_c
# The kernel may shorten this one, so it has four records.
	call	__x86_indirect_thunk_rax
.LEHE0:
	.loc	1 12
# SUCC:
	call	__gnat_rcheck_CE_Range_Check
.L1:
	.loc	2 20
# SUCC:
	call	__gnat_rcheck_CE_Index_Check_ext
	.cfi_endproc
# It handles Constraint_Error, and then others.
	.section	.gcc_except_table,"a",@progbits
.LLSDA1:
.LLSDACSB1:
	.uleb128	.LEHB0-handles
	.uleb128	.LEHE0-.LEHB0
	.uleb128	.L1-handles
	.uleb128	0x3
.LLSDACSE1:
	.byte	0x2
	.byte	0
	.byte	0x1
	.byte	0x7d
	.long	__gnat_others_value
	.long	constraint_error
.LLSDATT1:
	.text
# It realigns the stack, and keeps its caller's stack pointer 8 bytes under the frame pointer.
	.type	realigns, @function
realigns:
	.loc	1 30
	.cfi_startproc
	.cfi_escape	0x10,0x6,0x2,0x76,0
	.cfi_escape	0xf,0x3,0x76,0x78,0x6
	.cfi_escape	0x10,0x3,0x2,0x76,0x70
	call	handles
	leaq	-8(%r10), %rsp
	.cfi_def_cfa	7, 8
	ret
	.cfi_endproc
