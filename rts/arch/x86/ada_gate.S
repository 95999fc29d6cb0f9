/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library: the way in from any code that is not its own. */
#include <asm/nospec-branch.h>
#include <krts/internal/ada.h>
#include <linux/linkage.h>

/* Offsets into struct krts_ada_arguments, and past it. */
#define GATE 56
#define STACK_WORDS 80

/* The linker script puts the library's code between these two sections. */
	.section .krts.first, "ax"

/* long __krts_ada_invoke(struct krts_ada_arguments *arguments, struct krts_ada_crossing *ada) */
SYM_FUNC_START(__krts_ada_invoke)
	pushq	%rbp
	movq	%rsp, %rbp
	pushq	%r15
	pushq	%rbx
	movq	%rdi, %rbx
	movq	%rsi, %r15
	movq	GATE(%rbx), %r11
	movl	KRTS_GATE_STACK_BYTES(%r11), %ecx
	subq	%rcx, %rsp
	andq	$-16, %rsp
	jmp	2f
1:	movq	STACK_WORDS(%rbx, %rcx), %rax
	movq	%rax, (%rsp, %rcx)
2:	subl	$8, %ecx
	jns	1b

	movq	0(%rbx), %rdi
	movq	8(%rbx), %rsi
	movq	16(%rbx), %rdx
	movq	24(%rbx), %rcx
	movq	32(%rbx), %r8
	movq	40(%rbx), %r9
	movq	48(%rbx), %r10
	movq	(%r11), %rax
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

/* Each gate jumps here, with its struct krts_ada_gate in %r11. */
SYM_FUNC_START(__krts_ada_gate)
	pushq	%rbp
	movq	%rsp, %rbp
	.irp	register, r11, r10, r9, r8, rcx, rdx, rsi, rdi
	pushq	%\register
	.endr
	movq	%rsp, %rdi
	movq	$krts_ada_library, %rsi
	call	krts_ada_enter
	movq	16(%rsp), %rdx
	leave
	RET
SYM_FUNC_END(__krts_ada_gate)
