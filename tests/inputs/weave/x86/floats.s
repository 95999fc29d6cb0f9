# SPDX-License-Identifier: GPL-2.0
# options: --base cert --sections
	.file	1 "user.adb"
# It opens a section unless its caller has, and leaves it for the call of C.
	.type	adds, @function
adds:
	.loc	1 10
	.cfi_startproc
	addsd	%xmm1, %xmm0
	call	in_c
	ret
	.cfi_endproc
	.ident	"floating point"
