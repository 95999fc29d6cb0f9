/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library: the way in from any code that is not its own. */
#include <asm/assembler.h>
#include <krts/arch_ada.h>
#include <linux/linkage.h>

/* Offsets into struct krts_ada_call. */
#define FRAME_RECORD 80
#define STACK_WORDS 96

	.macro	arguments, operation, call
	\operation x0, x1, [\call, #0]
	\operation x2, x3, [\call, #16]
	\operation x4, x5, [\call, #32]
	\operation x6, x7, [\call, #48]
	\operation x8, x16, [\call, #64]
	.endm

/* The linker script puts the library's code between these two sections. */
	.section .krts.first, "ax"

/* long __krts_ada_invoke(struct krts_ada_call *call, struct krts_ada_entry *entry) */
SYM_FUNC_START(__krts_ada_invoke)
	paciasp
	stp	x29, x30, [sp, #-32]!
	mov	x29, sp
	stp	x19, x28, [sp, #16]
	mov	x19, x0
	mov	x28, x1

	.set	.Lword, KRTS_ADA_STACK_WORDS
	.rept	KRTS_ADA_STACK_WORDS / 2
	.set	.Lword, .Lword - 2
	ldp	x0, x1, [x19, #STACK_WORDS + 8 * .Lword]
	stp	x0, x1, [sp, #-16]!
	.endr
	arguments ldp, x19
	blr	x16
	str	x1, [x19, #8]

	mov	sp, x29
	ldp	x19, x28, [sp, #16]
	ldp	x29, x30, [sp], #32
	autiasp
	ret
SYM_FUNC_END(__krts_ada_invoke)

	.section .krts.last, "ax"

SYM_FUNC_START(__krts_ada_text_end)
	ret
SYM_FUNC_END(__krts_ada_text_end)

/*
 * A function jumps here, with its own address in x16, if it was called from outside.
 * The return address is kept unsigned, because krts_ada_enter() compares it.
 */
SYM_FUNC_START(__krts_ada_gate)
	sub	sp, sp, #STACK_WORDS
	stp	x29, x30, [sp, #FRAME_RECORD]
	add	x29, sp, #FRAME_RECORD
	arguments stp, sp
	mov	x0, sp
	adr_l	x1, krts_ada_library
	bl	krts_ada_enter
	ldr	x1, [sp, #8]
	ldp	x29, x30, [sp, #FRAME_RECORD]
	add	sp, sp, #STACK_WORDS
	ret
SYM_FUNC_END(__krts_ada_gate)
