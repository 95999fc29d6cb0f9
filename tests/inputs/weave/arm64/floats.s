// SPDX-License-Identifier: GPL-2.0
// options: --base cert --sections
	.file	1 "user.adb"
// It opens a section unless its caller has.
	.type	adds, %function
adds:
	.loc	1 10
	.cfi_startproc
	fadd	d0, d0, d1
	ret
	.cfi_endproc
	.ident	"floating point"
