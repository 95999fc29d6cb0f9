// SPDX-License-Identifier: GPL-2.0
// options: --base zfp --clear
	.file	1 "user.adb"
// A small frame needs only the test at the start. The static chain moves to x15.
	.type	small, %function
small:
	.loc	1 10
	.cfi_startproc
	stp	x29, x30, [sp, -48]!
	add	x18, sp, 16
	bl	large
	ldp	x29, x30, [sp], 48
	ret
	.cfi_endproc
// A large one is checked before it is made.
	.type	large, %function
large:
	.loc	1 20
	.cfi_startproc
	sub	sp, sp, #1024
	add	x0, sp, 8
	add	sp, sp, 1024
	ret
	.cfi_endproc
// So is a dynamic one. Its restores, from a register and from the frame, stay as they are.
	.type	dynamic, %function
dynamic:
	.loc	1 30
	.cfi_startproc
	stp	x29, x30, [sp, -16]!
	mov	x29, sp
	.cfi_def_cfa_register	29
	mov	x19, sp
.L1:
	add	x1, x29, 512
	stp	x20, x19, [x1, 16]
	sub	sp, sp, x0
	str	x0, [sp, 16]
	cbz	x0, .L2
	mov	sp, x19
	b	.L1
// PRED: 2
.L2:
	ldr	x2, [x29, 536]
	mov	sp, x2
	mov	sp, x29
	ldp	x29, x30, [sp], 16
	ret
	.cfi_endproc
// This is how GCC makes room for an array of large elements.
	.type	by_copy, %function
by_copy:
	.loc	1 40
	.cfi_startproc
	mov	x29, sp
	.cfi_def_cfa_register	29
	mov	x0, sp
	sub	x0, x0, x2, lsl 7
	mov	sp, x0
	mov	sp, x29
	ret
	.cfi_endproc
