/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/nospec-branch.h>
#include <asm/unwind_hints.h>
#include <krts/arch.h>
#include <linux/linkage.h>

/* A kretprobe would replace the return address that is kept here. */
	.section .kprobes.text, "ax"

SYM_FUNC_START(krts_arch_call)
	movq	8(%rsp), %r11
	movq	%rbx, 0(%r11)
	movq	%rbp, 8(%r11)
	movq	%r12, 16(%r11)
	movq	%r13, 24(%r11)
	movq	%r14, 32(%r11)
	movq	%r15, 40(%r11)
	leaq	8(%rsp), %rax
	movq	%rax, KRTS_JUMP_SP(%r11)
	/* A copy, because a tracer may replace the one on the stack. */
	movq	(%rsp), %rax
	movq	%rax, KRTS_JUMP_IP(%r11)
	movq	16(%rsp), %rax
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
	movq	KRTS_JUMP_IP(%rdi), %rsi
	subq	$8, %rcx
	movq	%rsi, (%rcx)
	movq	%rcx, %rsp
	UNWIND_HINT_FUNC
	RET
SYM_CODE_END(krts_arch_resume)
