/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/nospec-branch.h>
#include <asm/unwind_hints.h>
#include <krts/arch.h>
#include <linux/linkage.h>

	.text

SYM_FUNC_START(krts_arch_call)
	movq	%rbx, 0(%rdi)
	movq	%rbp, 8(%rdi)
	movq	%r12, 16(%rdi)
	movq	%r13, 24(%rdi)
	movq	%r14, 32(%rdi)
	movq	%r15, 40(%rdi)
	leaq	8(%rsp), %rax
	movq	%rax, KRTS_JUMP_SP(%rdi)
	/* A copy, because a tracer may replace the one on the stack. */
	movq	(%rsp), %rax
	movq	%rax, KRTS_JUMP_IP(%rdi)

	movq	%rsi, %rax
	movq	0(%rdx), %rdi
	movq	8(%rdx), %rsi
	movq	24(%rdx), %rcx
	movq	32(%rdx), %r8
	movq	40(%rdx), %r9
	movq	16(%rdx), %rdx
	JMP_NOSPEC rax
SYM_FUNC_END(krts_arch_call)

/* Arrives by a return, which needs no ENDBR. Not a function: it changes stacks. */
SYM_CODE_START(krts_arch_resume)
	UNWIND_HINT_FUNC
	movq	%rsi, %rax
	movq	0(%rdi), %rbx
	movq	8(%rdi), %rbp
	movq	16(%rdi), %r12
	movq	24(%rdi), %r13
	movq	32(%rdi), %r14
	movq	40(%rdi), %r15
	movq	KRTS_JUMP_SP(%rdi), %rcx
	movq	KRTS_JUMP_IP(%rdi), %rdx
	subq	$8, %rcx
	movq	%rdx, (%rcx)
	movq	%rcx, %rsp
	UNWIND_HINT_FUNC
	RET
SYM_CODE_END(krts_arch_resume)
