/* SPDX-License-Identifier: GPL-2.0 */
/* Whether the running code may sleep. */
#ifndef _KRTS_INTERNAL_SLEEP_H
#define _KRTS_INTERNAL_SLEEP_H

#include <krts/fault.h>
#include <linux/rcupdate.h>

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

/* The count goes up on any kernel, so that a fault, or a sleep, can see it. */
static __always_inline void krts_preempt_off(void)
{
	preempt_count_inc();
	barrier();
}

static __always_inline void krts_preempt_on(void)
{
	barrier();
	if (IS_ENABLED(CONFIG_PREEMPT_COUNT))
		preempt_enable();
	else
		preempt_count_dec();
}

#endif
