// SPDX-License-Identifier: GPL-2.0
/* Suspension objects. Whoever takes the waiter's address out of one must release it. */
#include <krts/check.h>
#include <linux/export.h>

#include "suspension.h"

void krts_set_true_at(const struct krts_site *site, struct krts_suspension *suspension)
{
	unsigned long state = READ_ONCE(suspension->state);

	krts_require_waker(site);
	preempt_disable();
	while (!try_cmpxchg(&suspension->state, &state, state <= true))
		;
	if (state > true)
		krts_waiter_release((struct krts_waiter *)state);
	preempt_enable();
}
EXPORT_SYMBOL_GPL(krts_set_true_at);

int krts_waiter_suspend(struct krts_waiter *waiter, struct krts_suspension *suspension)
{
	unsigned long state = READ_ONCE(suspension->state), own = (unsigned long)waiter;
	int error = krts_waiter_check(waiter);

	if (error)
		return error;
	do {
		if (state > true)
			krts_fail_at(waiter->site, KRTS_PROGRAM_ERROR,
				     "another thread waits for this suspension object");
	} while (!try_cmpxchg(&suspension->state, &state, state ? false : own));
	if (state)
		return 0;

	error = krts_waiter_block_at(waiter, KRTS_TASK_SUSPENDED, suspension);
	if (error && cmpxchg(&suspension->state, own, false) == own)
		return error;
	while (!krts_waiter_is_done(waiter))
		cpu_relax();
	return 0;
}

int krts_suspend_until_true_at(const struct krts_site *site, struct krts_suspension *suspension)
{
	struct krts_waiter waiter;

	krts_waiter_init_for_c(&waiter, site);
	return krts_waiter_suspend(&waiter, suspension);
}
EXPORT_SYMBOL_GPL(krts_suspend_until_true_at);
