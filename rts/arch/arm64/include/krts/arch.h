/* SPDX-License-Identifier: GPL-2.0 */
/* arm64: what a boundary keeps, and the kernel stack. */
#ifndef _KRTS_ARCH_H
#define _KRTS_ARCH_H

#include <asm/stack_pointer.h>
#include <linux/thread_info.h>

#ifndef CONFIG_VMAP_STACK
#error "krts needs CONFIG_VMAP_STACK on arm64, to find the end of an interrupt stack"
#endif

/* The registers as the caller has them when the call returns. */
struct krts_jump {
	unsigned long callee_saved[11];	/* from x18, which may hold a shadow call stack */
	unsigned long fp;
	unsigned long ip;
	unsigned long sp;
};

#define krts_arch_call(jump, call) (call)

/* How a kretprobe names the frame of the function that was called. */
static __always_inline unsigned long krts_arch_probed_frame(const struct krts_jump *jump)
{
	return jump->fp;
}

/* The lowest address of the kernel stack that the caller is on. Each is aligned. */
static __always_inline unsigned long krts_arch_stack_bottom(void)
{
	return current_stack_pointer & -THREAD_SIZE;
}

#endif
