/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/assembler.h>
#include <linux/linkage.h>

/* A kretprobe would replace the return address that is kept here. */
	.section .kprobes.text, "ax"

	.macro	registers, operation, jump
	\operation x18, x19, [\jump, #0]
	\operation x20, x21, [\jump, #16]
	\operation x22, x23, [\jump, #32]
	\operation x24, x25, [\jump, #48]
	\operation x26, x27, [\jump, #64]
	\operation x28, x29, [\jump, #80]
	\operation x30, x16, [\jump, #96]
	.endm

SYM_FUNC_START(krts_arch_call)
	mov	x16, sp
	registers stp, x6
	mov	x16, x7
	br	x16
SYM_FUNC_END(krts_arch_call)

SYM_FUNC_START(krts_arch_resume)
	registers ldp, x0
	mov	sp, x16
	mov	x0, x1
	mov	x1, x2
	ret
SYM_FUNC_END(krts_arch_resume)
