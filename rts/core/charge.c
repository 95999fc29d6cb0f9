// SPDX-License-Identifier: GPL-2.0
/* How much memory a process may have a driver take for it. */
#include <linux/memcontrol.h>
#include <linux/mm.h>

#include "boundary.h"
#include "charge.h"
#include "memory.h"

#define OVERDRAFT SZ_1M
#define LEAST_RESERVE SZ_16M

/*
 * GFP_ATOMIC passes a cgroup's limit without bound. A little of that lets a callback finish
 * that cannot wait for reclaim, or whose process has just been killed for its memory.
 */
bool krts_may_overdraw(size_t size)
{
	bool fits = true;

#ifdef CONFIG_MEMCG
	struct mem_cgroup *group;

	if (mem_cgroup_disabled() || !krts_is_for_process())
		return true;
	rcu_read_lock();
	for (group = mem_cgroup_from_task(current); group && fits; group = parent_mem_cgroup(group))
		fits = page_counter_read(&group->memory) + PFN_UP(size) <=
		       READ_ONCE(group->memory.max) + PFN_DOWN(OVERDRAFT);
	rcu_read_unlock();
#endif
	return fits;
}

gfp_t krts_gfp_for_context(size_t size)
{
	return krts_may_sleep() || krts_may_overdraw(size) ? krts_safe_gfp() : GFP_NOWAIT;
}

/* The kernel's own allocations cannot use the area that is set aside for devices. */
static long usable_pages(void)
{
	return si_mem_available() - global_zone_page_state(NR_FREE_CMA_PAGES);
}

static bool is_giving_back(void)
{
	enum krts_duty duty = krts_duty();

	return duty == KRTS_CLOSING || duty == KRTS_TEARING_DOWN;
}

/*
 * The OOM killer does not count a heap against the process that filled it, and would take
 * every other first. So a heap that has @held bytes leaves some memory for them, and
 * for the callbacks that will free it.
 */
bool krts_machine_can_spare(size_t size, size_t held)
{
	size_t total = held + size, reserve = min(total, max_t(size_t, total / 8, LEAST_RESERVE));

	return total < KRTS_HARMLESS_HEAP || !krts_is_for_process() ||
	       usable_pages() >= (long)PFN_UP(size + reserve) || is_giving_back();
}
