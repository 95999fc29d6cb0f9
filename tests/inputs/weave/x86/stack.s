# SPDX-License-Identifier: GPL-2.0
# options: --base zfp --clear
	.file	1 "user.adb"
# A small frame needs only the test at the start. A word that is set at once is not zeroed.
	.type	small, @function
small:
	.loc	1 10
	.cfi_startproc
	endbr64
	subq	$16, %rsp
	movq	%rdi, 8(%rsp)
	call	large
	addq	$16, %rsp
	ret
	.cfi_endproc
# A large one is checked before it is made.
	.type	large, @function
large:
	.loc	1 20
	.cfi_startproc
	subq	$1024, %rsp
	movq	%rsp, %rdi
	addq	$1024, %rsp
	ret
	.cfi_endproc
# So is a dynamic one. Its restores, from a register and from the frame, stay as they are.
	.type	dynamic, @function
dynamic:
	.loc	1 30
	.cfi_startproc
	pushq	%rbp
	movq	%rsp, %rbp
	.cfi_def_cfa_register	6
	pushq	%rbx
	movq	%rsp, %rbx
.L1:
	movq	%rbx, -16(%rbp)
	subq	%rdi, %rsp
	jne	.L2
	movq	%rbx, %rsp
	jmp	.L1
# PRED: 2
.L2:
	movq	-16(%rbp), %rsp
	leaq	-8(%rbp), %rsp
	popq	%rbx
	popq	%rbp
	ret
	.cfi_endproc
