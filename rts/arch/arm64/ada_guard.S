/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library that propagates exceptions. These change only x16 and x17. */
#include <asm/assembler.h>
#include <krts/internal/ada.h>
#include <linux/linkage.h>

/* The linker script puts this right after __krts_ada_invoke. */
	.section .krts.guard, "ax"

/* Saves the registers in the crossing, so that the C that is called next can raise. */
SYM_FUNC_START(__krts_ada_guard)
	mov	x16, sp
	stp	x18, x19, [x28, #KRTS_ADA_JUMP + 0]
	stp	x20, x21, [x28, #KRTS_ADA_JUMP + 16]
	stp	x22, x23, [x28, #KRTS_ADA_JUMP + 32]
	stp	x24, x25, [x28, #KRTS_ADA_JUMP + 48]
	stp	x26, x27, [x28, #KRTS_ADA_JUMP + 64]
	stp	x28, x29, [x28, #KRTS_ADA_JUMP + 80]
	stp	x30, x16, [x28, #KRTS_ADA_JUMP + 96]
	ldr	x17, [x28, #KRTS_ADA_STATE]
	ldr	x17, [x17]
	str	x17, [x28, #KRTS_ADA_GUARDED_STATE]
	str	x30, [x28, #KRTS_ADA_GUARDED]
	ret
SYM_FUNC_END(__krts_ada_guard)

	.macro	arguments, operation
	\operation x0, x1, [sp, #16]
	\operation x2, x3, [sp, #32]
	\operation x4, x5, [sp, #48]
	\operation x6, x7, [sp, #64]
	\operation x8, x15, [sp, #80]
	.endm

/* Calls C between the setting of arguments or results and their use. */
	.macro	keep_registers, name
	.section .text.\name, "ax"
SYM_FUNC_START(__\name)
	paciasp
	stp	x29, x30, [sp, #-96]!
	mov	x29, sp
	arguments stp
	bl	\name
	arguments ldp
	ldp	x29, x30, [sp], #96
	autiasp
	ret
SYM_FUNC_END(__\name)
	.endm

	keep_registers krts_ada_fpu_on
	keep_registers krts_ada_fpu_off
