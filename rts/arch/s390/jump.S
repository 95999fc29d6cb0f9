/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/nospec-insn.h>
#include <linux/linkage.h>

	GEN_BR_THUNK %r1
	GEN_BR_THUNK %r14

/* A kretprobe would replace the return address that is kept here. */
	.section .kprobes.text, "ax"

/* The static chain, %r0, points at the boundary. */
SYM_FUNC_START(krts_arch_stub)
	lgr	%r1, %r0
	lg	%r0, 64(%r1)
	stmg	%r6, %r15, 0(%r1)
	lgr	%r1, %r0
	BR_EX	%r1
SYM_FUNC_END(krts_arch_stub)

SYM_FUNC_START(krts_arch_resume)
	lmg	%r6, %r15, 0(%r2)
	lgr	%r2, %r3
	lgr	%r3, %r4
	BR_EX	%r14
SYM_FUNC_END(krts_arch_resume)
