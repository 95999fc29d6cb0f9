/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library that propagates exceptions. These change only %r11. */
#include <krts/ada.h>
#include <krts/arch.h>
#include <linux/linkage.h>

/* The linker script puts this right after __krts_ada_invoke. */
	.section .krts.guard, "ax"

/* Saves the registers in the entry, so that the C that is called next can raise. */
SYM_FUNC_START(__krts_ada_guard)
	movq	%rbx, KRTS_ADA_JUMP + 0(%r15)
	movq	%rbp, KRTS_ADA_JUMP + 8(%r15)
	movq	%r12, KRTS_ADA_JUMP + 16(%r15)
	movq	%r13, KRTS_ADA_JUMP + 24(%r15)
	movq	%r14, KRTS_ADA_JUMP + 32(%r15)
	movq	%r15, KRTS_ADA_JUMP + 40(%r15)
	leaq	8(%rsp), %r11
	movq	%r11, KRTS_ADA_JUMP + KRTS_JUMP_SP(%r15)
	movq	(%rsp), %r11
	movq	%r11, KRTS_ADA_JUMP + KRTS_JUMP_IP(%r15)
	movq	%r11, KRTS_ADA_GUARDED(%r15)
	movq	KRTS_ADA_STATE(%r15), %r11
	movq	(%r11), %r11
	movq	%r11, KRTS_ADA_GUARDED_STATE(%r15)
	RET
SYM_FUNC_END(__krts_ada_guard)

/* Calls C between the setting of arguments or results and their use. */
	.macro	keep_registers, name
	.section .text.\name, "ax"
SYM_FUNC_START(__\name)
	pushq	%rbp
	movq	%rsp, %rbp
	.irp	register, rax, rcx, rdx, rsi, rdi, r8, r9, r10
	pushq	%\register
	.endr
	call	\name
	.irp	register, r10, r9, r8, rdi, rsi, rdx, rcx, rax
	popq	%\register
	.endr
	popq	%rbp
	RET
SYM_FUNC_END(__\name)
	.endm

	keep_registers krts_ada_fpu_on
	keep_registers krts_ada_fpu_off
