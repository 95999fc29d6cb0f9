/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/task.h> call, and the check that a caller may sleep. */
#ifndef _KRTS_INTERNAL_TASK_H
#define _KRTS_INTERNAL_TASK_H

#include <krts/fault.h>
#include <linux/ktime.h>
#include <linux/rcupdate.h>

struct krts_task;

int krts_tasks_start(struct krts_master *master, struct krts_task *const *tasks);
void __krts_task_stop(struct krts_task *task);
int __must_check krts_delay_until_at(const struct krts_site *site, ktime_t time);
__cold void __krts_fail_to_sleep(const struct krts_site *site);

static __always_inline bool krts_is_sleepable(void)
{
	return !preempt_count() && !irqs_disabled() && !rcu_preempt_depth() &&
	       !(IS_ENABLED(CONFIG_PREEMPT_RT) && softirq_count());
}

/* It is an error even when the call would not have blocked, so that it shows at once. */
static __always_inline void krts_require_sleepable(const struct krts_site *site)
{
	if (unlikely(!krts_is_sleepable()))
		__krts_never_returns(__krts_fail_to_sleep(site));
}

#define __krts_sleeping(call) ({ krts_require_sleepable(KRTS_HERE); call; })

#endif
