/* SPDX-License-Identifier: GPL-2.0 */
/* s390x: what a boundary keeps, and the kernel stack. */
#ifndef _KRTS_ARCH_H
#define _KRTS_ARCH_H

#include <asm/processor.h>
#include <linux/thread_info.h>

/* The registers as the caller has them when the call returns. */
struct krts_jump {
	unsigned long callee_saved[8];
	unsigned long ip;
	unsigned long sp;
};

/* How a kretprobe names the frame of the function that was called. */
static __always_inline unsigned long krts_arch_probed_frame(const struct krts_jump *jump)
{
	return jump->sp;
}

/* The lowest address of the kernel stack that the caller is on. Each is aligned. */
static __always_inline unsigned long krts_arch_stack_bottom(void)
{
	return current_stack_pointer & -THREAD_SIZE;
}

#endif
