/* SPDX-License-Identifier: GPL-2.0 */
/* The kernel's allocators, made safe to call from whatever context this is. */
#ifndef _KRTS_HEAP_MEMORY_H
#define _KRTS_HEAP_MEMORY_H

#include <krts/heap.h>
#include <linux/preempt.h>
#include <linux/rcupdate.h>
#include <linux/sched.h>
#include <linux/slab.h>

/* Always false on a kernel that does not count spinlocks. */
static inline bool krts_may_sleep(void)
{
	return preemptible() && !rcu_preempt_depth() && task_is_running(current);
}

/* Not GFP_KERNEL: a driver may be on the path that reclaim writes through. */
static inline gfp_t krts_safe_gfp(void)
{
	return krts_may_sleep() ? GFP_NOIO : GFP_ATOMIC;
}

static inline void *krts_memory_get(size_t size, gfp_t gfp)
{
	if (size > PAGE_SIZE && gfpflags_allow_blocking(gfp))
		return kvmalloc(size, gfp | __GFP_NOWARN);
	return kmalloc(size, gfp | __GFP_NOWARN);
}

void krts_memory_put(void *memory);
void krts_memory_flush(void);

#endif
