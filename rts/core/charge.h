/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_HEAP_CHARGE_H
#define _KRTS_HEAP_CHARGE_H

#include <linux/preempt.h>
#include <linux/sched.h>
#include <linux/sizes.h>

/* No machine is filled by less. */
#define KRTS_HARMLESS_HEAP SZ_1M

static inline bool krts_is_for_process(void)
{
	return in_task() && !(current->flags & PF_KTHREAD);
}

bool krts_may_overdraw(size_t size);
gfp_t krts_gfp_for_context(size_t size);
bool krts_machine_can_spare(size_t size, size_t held);

#endif
