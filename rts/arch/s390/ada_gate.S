/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library: the way in from any code that is not its own. */
#include <asm/asm-offsets.h>
#include <asm/nospec-insn.h>
#include <asm/ptrace.h>
#include <krts/internal/ada.h>
#include <linux/linkage.h>

/* A register's place in a frame. */
#define SAVED(n) (__SF_GPRS + 8 * ((n) - 6))

/* Where struct krts_ada_arguments starts. */
#define CALL SAVED(0)

	GEN_BR_THUNK %r1
	GEN_BR_THUNK %r14

/* The linker script puts the library's code between these two sections. */
	.section .krts.first, "ax"

/* long __krts_ada_invoke(struct krts_ada_arguments *arguments, struct krts_ada_crossing *ada) */
SYM_FUNC_START(__krts_ada_invoke)
	stmg	%r6, %r15, SAVED(6)(%r15)
	lgr	%r10, %r3
	lgr	%r11, %r15
	lg	%r1, 8(%r2)
	llgf	%r3, KRTS_GATE_STACK_BYTES(%r1)
	sgr	%r15, %r3
	aghi	%r15, -STACK_FRAME_OVERHEAD
	stg	%r11, __SF_BACKCHAIN(%r15)
	j	2f
1:	lg	%r4, STACK_FRAME_OVERHEAD - CALL(%r3, %r2)
	stg	%r4, STACK_FRAME_OVERHEAD(%r3, %r15)
2:	aghi	%r3, -8
	jnm	1b

	lmg	%r0, %r6, 0(%r2)
	lg	%r1, 0(%r1)
	BASR_EX	%r14, %r1
	lmg	%r6, %r15, SAVED(6)(%r11)
	BR_EX	%r14
SYM_FUNC_END(__krts_ada_invoke)

	.section .krts.last, "ax"

SYM_FUNC_START(__krts_ada_text_end)
	BR_EX	%r14
SYM_FUNC_END(__krts_ada_text_end)

/* Each gate jumps here, with its struct krts_ada_gate in %r1. */
SYM_FUNC_START(__krts_ada_gate)
	stmg	%r0, %r15, CALL(%r15)
	la	%r2, CALL(%r15)
	lgr	%r14, %r15
	aghi	%r15, -STACK_FRAME_OVERHEAD
	stg	%r14, __SF_BACKCHAIN(%r15)
	larl	%r3, krts_ada_library
	brasl	%r14, krts_ada_enter@PLT
	lmg	%r14, %r15, STACK_FRAME_OVERHEAD + SAVED(14)(%r15)
	BR_EX	%r14
SYM_FUNC_END(__krts_ada_gate)
