// SPDX-License-Identifier: GPL-2.0
/*
 * Wait queues. The kernel's cannot be woken from a protected action on PREEMPT_RT, and
 * would not let their sleepers go at a fault.
 */
#include <linux/export.h>

#include "../waits.h"
#include "objects.h"

struct sleeper {
	struct krts_waiter waiter;
	struct hlist_node link;
};

static unsigned long lock(struct ada_wait_queue *queue)
{
	unsigned long flags;

	preempt_disable();
	local_irq_save(flags);
	arch_spin_lock(&queue->lock);
	return flags;
}

static void unlock(struct ada_wait_queue *queue, unsigned long flags)
{
	arch_spin_unlock(&queue->lock);
	local_irq_restore(flags);
	preempt_enable();
}

KRTS_FOR_ADA(long, wakings, const struct ada_wait_queue *queue)
{
	krts_require_sleepable(krts_ada_entry()->site);
	return atomic_long_read_acquire(&queue->wakings);
}

KRTS_FOR_ADA(void, wake_all, struct ada_wait_queue *queue)
{
	struct sleeper *sleeper;
	struct hlist_node *next;
	unsigned long flags;

	krts_require_waker(krts_ada_entry()->site);
	flags = lock(queue);
	atomic_long_inc_return(&queue->wakings);
	hlist_for_each_entry_safe(sleeper, next, &queue->sleepers, link) {
		hlist_del_init(&sleeper->link);
		krts_waiter_release(&sleeper->waiter);
	}
	unlock(queue, flags);
}

KRTS_FOR_ADA(ktime_t, time_after, ktime_t span)
{
	return krts_time_after(span);
}

/* Returns 0 once there have been more than @seen wakings, or an errno. A task is aborted. */
KRTS_FOR_ADA(int, await_waking, struct ada_wait_queue *queue, long seen, ktime_t deadline)
{
	struct sleeper sleeper;
	unsigned long flags;
	bool was_woken;
	int error;

	krts_ada_waiter_init(&sleeper.waiter);
	flags = lock(queue);
	was_woken = atomic_long_read(&queue->wakings) != seen;
	if (!was_woken)
		hlist_add_head(&sleeper.link, &queue->sleepers);
	unlock(queue, flags);
	if (was_woken)
		return krts_clock() < deadline ? 0 : -ETIMEDOUT;

	error = krts_waiter_block_interruptibly(&sleeper.waiter, deadline);
	flags = lock(queue);
	hlist_del_init(&sleeper.link);
	unlock(queue, flags);
	if (sleeper.waiter.task && error != -ETIMEDOUT)
		krts_ada_end_wait(&sleeper.waiter, error);
	return error;
}
