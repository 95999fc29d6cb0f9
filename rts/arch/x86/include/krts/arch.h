/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64: what a boundary keeps, and the kernel stack. */
#ifndef _KRTS_ARCH_H
#define _KRTS_ARCH_H

#define KRTS_JUMP_SP 48
#define KRTS_JUMP_IP 56

#ifndef __ASSEMBLY__

#include <asm/asm.h>
#include <linux/objtool.h>
#include <linux/stringify.h>

/* The registers as the caller has them when the call returns. */
struct krts_jump {
	unsigned long callee_saved[6];
	unsigned long sp;
	unsigned long ip;
};

/*
 * The exception table entry never fires: it shows objtool that the code after the
 * call is reachable even if the function always faults.
 */
#define krts_arch_call_by_name krts_arch_call_by_name
static __always_inline long krts_arch_call_by_name(struct krts_jump *jump, void *function,
						   long a, long b, long c, long d, long e, long f)
{
	register long r8 asm("r8") = e;
	register long r9 asm("r9") = f;
	long result;

	asm volatile("movq %%rbx, 0+%[jump]\n\t"
		     "movq %%rbp, 8+%[jump]\n\t"
		     "movq %%r12, 16+%[jump]\n\t"
		     "movq %%r13, 24+%[jump]\n\t"
		     "movq %%r14, 32+%[jump]\n\t"
		     "movq %%r15, 40+%[jump]\n\t"
		     "movq %%rsp, " __stringify(KRTS_JUMP_SP) "+%[jump]\n\t"
		     "0: movq $1f, " __stringify(KRTS_JUMP_IP) "+%[jump]\n\t"
		     "call %P[function]\n"
		     "1:\n\t"
		     ANNOTATE_NOENDBR
		     _ASM_EXTABLE(0b, 1b)
		     : "=a" (result), "+D" (a), "+S" (b), "+d" (c), "+c" (d), "+r" (r8), "+r" (r9),
		       [jump] "=o" (*jump), ASM_CALL_CONSTRAINT
		     : [function] "i" (function)
		     : "r10", "r11", "cc", "memory");
	return result;
}

/* How a kretprobe names the frame of the function that was called. */
static __always_inline unsigned long krts_arch_probed_frame(const struct krts_jump *jump)
{
	return jump->sp - sizeof(long);
}

/* The lowest address of the kernel stack that the caller is on. */
unsigned long krts_arch_stack_bottom(void);

#endif
#endif
