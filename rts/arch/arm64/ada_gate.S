/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library: the way in from any code that is not its own. */
#include <asm/assembler.h>
#include <krts/internal/ada.h>
#include <linux/linkage.h>

/* Offsets into struct krts_ada_arguments, and past it. */
#define GATE 88
#define FRAME_RECORD 96
#define STACK_WORDS 112

	.macro	arguments, operation, call
	\operation x0, x1, [\call, #0]
	\operation x2, x3, [\call, #16]
	\operation x4, x5, [\call, #32]
	\operation x6, x7, [\call, #48]
	\operation x8, x15, [\call, #64]
	.endm

/* The linker script puts the library's code between these two sections. */
	.section .krts.first, "ax"

/* long __krts_ada_invoke(struct krts_ada_arguments *arguments, struct krts_ada_crossing *ada) */
SYM_FUNC_START(__krts_ada_invoke)
	paciasp
	stp	x29, x30, [sp, #-32]!
	mov	x29, sp
	stp	x19, x28, [sp, #16]
	mov	x19, x0
	mov	x28, x1

	ldr	x16, [x19, #GATE]
	ldr	w0, [x16, #KRTS_GATE_STACK_BYTES]
	add	x1, x19, #STACK_WORDS
	sub	x2, sp, x0
	and	sp, x2, #-16
	b	2f
1:	ldr	x2, [x1, x0]
	str	x2, [sp, x0]
2:	subs	x0, x0, #8
	b.pl	1b

	arguments ldp, x19
	ldr	x16, [x16]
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
 * Each gate jumps here, with its struct krts_ada_gate in x16.
 * The return address is kept unsigned, because krts_ada_enter() compares it.
 */
SYM_FUNC_START(__krts_ada_gate)
	sub	sp, sp, #STACK_WORDS
	stp	x29, x30, [sp, #FRAME_RECORD]
	add	x29, sp, #FRAME_RECORD
	arguments stp, sp
	str	x16, [sp, #GATE]
	mov	x0, sp
	adr_l	x1, krts_ada_library
	bl	krts_ada_enter
	ldr	x1, [sp, #8]
	ldp	x29, x30, [sp, #FRAME_RECORD]
	add	sp, sp, #STACK_WORDS
	ret
SYM_FUNC_END(__krts_ada_gate)
