/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_WAIT_H
#define _KRTS_TASK_WAIT_H

#include <krts/task.h>

/* A thread in a potentially blocking operation. */
struct krts_waiter {
	const struct krts_site *site;
	struct krts_master *master;	/* of the code that it is in */
	struct task_struct *thread;
	struct krts_task *task;		/* if it is one */
	struct list_head link;
	ktime_t due;
	bool deferred;			/* it is already on its way out, and finalizing */
	bool done;
};

void krts_require_sleepable(const struct krts_site *site);
void krts_waiter_init(struct krts_waiter *waiter, const struct krts_site *site,
		      struct krts_master *master, bool deferred);
int krts_waiter_stop_error(const struct krts_waiter *waiter);
int krts_waiter_block(struct krts_waiter *waiter, enum krts_task_state state);
void krts_waiter_release(struct krts_waiter *waiter);
int krts_waiter_delay(struct krts_waiter *waiter, ktime_t time, clockid_t clock);

static inline bool krts_waiter_is_done(const struct krts_waiter *waiter)
{
	/* Pairs with krts_waiter_release(). */
	return smp_load_acquire(&waiter->done);
}

#endif
