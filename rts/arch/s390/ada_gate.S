/* SPDX-License-Identifier: GPL-2.0 */
/* Linked into each Ada library: the way in from any code that is not its own. */
#include <asm/asm-offsets.h>
#include <asm/nospec-insn.h>
#include <asm/ptrace.h>
#include <krts/arch_ada.h>
#include <linux/linkage.h>

/* A register's place in a frame. */
#define SAVED(n) (__SF_GPRS + 8 * ((n) - 6))

/* Where struct krts_ada_call starts. */
#define CALL SAVED(1)

#define STACK_BYTES (8 * KRTS_ADA_STACK_WORDS)

	GEN_BR_THUNK %r1
	GEN_BR_THUNK %r14

	.macro	push_frame, size
	lgr	%r14, %r15
	aghi	%r15, -(\size)
	stg	%r14, __SF_BACKCHAIN(%r15)
	.endm

/* The linker script puts the library's code between these two sections. */
	.section .krts.first, "ax"

/* long __krts_ada_invoke(struct krts_ada_call *call, struct krts_ada_entry *entry) */
SYM_FUNC_START(__krts_ada_invoke)
	stmg	%r6, %r15, SAVED(6)(%r15)
	push_frame (STACK_FRAME_OVERHEAD + STACK_BYTES)
	lgr	%r10, %r3
	mvc	STACK_FRAME_OVERHEAD(STACK_BYTES, %r15), STACK_FRAME_OVERHEAD - CALL(%r2)
	lmg	%r1, %r6, 0(%r2)
	BASR_EX	%r14, %r1
	lmg	%r6, %r15, STACK_FRAME_OVERHEAD + STACK_BYTES + SAVED(6)(%r15)
	BR_EX	%r14
SYM_FUNC_END(__krts_ada_invoke)

	.section .krts.last, "ax"

SYM_FUNC_START(__krts_ada_text_end)
	BR_EX	%r14
SYM_FUNC_END(__krts_ada_text_end)

/* A function jumps here, with its own address in %r1, if it was called from outside. */
SYM_FUNC_START(__krts_ada_gate)
	stmg	%r1, %r15, CALL(%r15)
	la	%r2, CALL(%r15)
	push_frame STACK_FRAME_OVERHEAD
	larl	%r3, krts_ada_library
	brasl	%r14, krts_ada_enter@PLT
	lmg	%r14, %r15, STACK_FRAME_OVERHEAD + SAVED(14)(%r15)
	BR_EX	%r14
SYM_FUNC_END(__krts_ada_gate)
