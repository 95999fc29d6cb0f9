/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library: the way in from any code that is not its own. */
#include <asm/nospec-branch.h>
#include <krts/arch_ada.h>
#include <linux/linkage.h>

/* Offsets into struct krts_ada_call. */
#define FUNCTION 48
#define STACK_WORDS 72

/* The linker script puts the library's code between these two sections. */
	.section .krts.first, "ax"

/* long __krts_ada_invoke(struct krts_ada_call *call, struct krts_ada_entry *entry) */
SYM_FUNC_START(__krts_ada_invoke)
	pushq	%rbp
	movq	%rsp, %rbp
	pushq	%r15
	pushq	%rbx
	movq	%rdi, %rbx
	movq	%rsi, %r15
	andq	$-16, %rsp

	.set	word, KRTS_ADA_STACK_WORDS
	.rept	KRTS_ADA_STACK_WORDS
	.set	word, word - 1
	pushq	STACK_WORDS + 8 * word(%rbx)
	.endr
	movq	0(%rbx), %rdi
	movq	8(%rbx), %rsi
	movq	16(%rbx), %rdx
	movq	24(%rbx), %rcx
	movq	32(%rbx), %r8
	movq	40(%rbx), %r9
	movq	FUNCTION(%rbx), %rax
	CALL_NOSPEC rax
	movq	%rdx, 16(%rbx)

	leaq	-16(%rbp), %rsp
	popq	%rbx
	popq	%r15
	popq	%rbp
	RET
SYM_FUNC_END(__krts_ada_invoke)

	.section .krts.last, "ax"

SYM_FUNC_START(__krts_ada_text_end)
	RET
SYM_FUNC_END(__krts_ada_text_end)

/* A function jumps here, with its own address in %r11, if it was called from outside. */
SYM_FUNC_START(__krts_ada_gate)
	pushq	%rbp
	movq	%rsp, %rbp
	pushq	%r11
	pushq	%r9
	pushq	%r8
	pushq	%rcx
	pushq	%rdx
	pushq	%rsi
	pushq	%rdi
	movq	%rsp, %rdi
	movq	$krts_ada_library, %rsi
	call	krts_ada_enter
	movq	16(%rsp), %rdx
	leave
	RET
SYM_FUNC_END(__krts_ada_gate)
