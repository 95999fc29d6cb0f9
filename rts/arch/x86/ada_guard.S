/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library that propagates exceptions. These change only %r11. */
#include <krts/internal/ada.h>
#include <krts/arch.h>
#include <linux/linkage.h>

/* The linker script puts this right after __krts_ada_invoke. */
	.section .krts.guard, "ax"

/* Saves the registers in the crossing, so that the C that is called next can raise. */
SYM_FUNC_START(__krts_ada_guard)
	KRTS_SAVE_REGISTERS(%, KRTS_ADA_JUMP, r15)
	movq	%rsp, KRTS_ADA_GUARDED(%r15)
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
