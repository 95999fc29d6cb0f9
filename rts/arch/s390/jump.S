/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/nospec-insn.h>
#include <asm/ptrace.h>
#include <linux/linkage.h>

/* Five arguments are in registers, and the rest above the caller's frame. */
#define ARGUMENT(n) (STACK_FRAME_OVERHEAD + 8 * ((n) - 6))

	GEN_BR_THUNK %r1
	GEN_BR_THUNK %r14

/* A kretprobe would replace the return address that is kept here. */
	.section .kprobes.text, "ax"

SYM_FUNC_START(krts_arch_call)
	lg	%r1, ARGUMENT(7)(%r15)
	stmg	%r6, %r15, 0(%r1)
	lg	%r1, ARGUMENT(8)(%r15)
	BR_EX	%r1
SYM_FUNC_END(krts_arch_call)

SYM_FUNC_START(krts_arch_resume)
	lmg	%r6, %r15, 0(%r2)
	lgr	%r2, %r3
	lgr	%r3, %r4
	BR_EX	%r14
SYM_FUNC_END(krts_arch_resume)

SYM_FUNC_START(krts_arch_capture)
	lgr	%r1, %r0
	stmg	%r2, %r6, 0(%r1)
	mvc	40(8, %r1), ARGUMENT(6)(%r15)
	BR_EX	%r14
SYM_FUNC_END(krts_arch_capture)
