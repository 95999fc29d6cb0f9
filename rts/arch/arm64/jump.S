/* SPDX-License-Identifier: GPL-2.0 */
#include <asm/asm-offsets.h>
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

/* GCC's static chain is the shadow call stack's register, so this looks in the anchor. */
SYM_FUNC_START(krts_arch_stub)
	get_current_task x9
	ldr	x9, [x9, #TSK_STACK]
	ldr_l	x16, __krts_anchor_offset
	add	x9, x9, x16
	ldr	x9, [x9, #8]
	ldr	x17, [x9, #96]
	mov	x16, sp
	registers stp, x9
	br	x17
SYM_FUNC_END(krts_arch_stub)

SYM_FUNC_START(krts_arch_resume)
	registers ldp, x0
	mov	sp, x16
	mov	x0, x1
	mov	x1, x2
	ret
SYM_FUNC_END(krts_arch_resume)
