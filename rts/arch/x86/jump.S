/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/nospec-branch.h>
#include <asm/unwind_hints.h>
#include <krts/arch.h>
#include <linux/linkage.h>

/* A kretprobe would replace the return address that is kept here. */
	.section .kprobes.text, "ax"

/* The static chain, %r10, points at the boundary. */
SYM_FUNC_START(krts_arch_stub)
	movq	KRTS_JUMP_IP(%r10), %r11
	KRTS_SAVE_REGISTERS(%, 0, r10)
	JMP_NOSPEC r11
SYM_FUNC_END(krts_arch_stub)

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
