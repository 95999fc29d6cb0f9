// SPDX-License-Identifier: GPL-2.0
/*
 * Wait queues. The kernel's cannot be woken from a protected action on PREEMPT_RT, and
 * would not let their sleepers go at a fault.
 */
#include <linux/export.h>

#include "../../core/lockdep.h"
#include "../waits.h"
#include "objects.h"

struct sleeper {
	struct krts_waiter waiter;
	struct hlist_node link;
};

/* Ada makes a queue by zeroing it, which would not do for a raw_spinlock_t. */
KRTS_LOCK_CLASS(wait_queue_lock, LD_WAIT_SPIN);

static unsigned long lock(struct ada_wait_queue *queue)
{
	unsigned long flags;

	preempt_disable();
	local_irq_save(flags);
	spin_acquire(&wait_queue_lock, 0, 0, _RET_IP_);
	arch_spin_lock(&queue->lock);
	return flags;
}

static void unlock(struct ada_wait_queue *queue, unsigned long flags)
{
	spin_release(&wait_queue_lock, _RET_IP_);
	arch_spin_unlock(&queue->lock);
	local_irq_restore(flags);
	preempt_enable();
}

KRTS_FOR_ADA(long, wakings, const struct ada_wait_queue *queue)
{
	krts_require_sleepable(krts_ada_crossing()->site);
	return atomic_long_read_acquire(&queue->wakings);
}

/* A completion is counted under the lock, since whoever takes it may then free the queue. */
static void wake(struct ada_wait_queue *queue, unsigned long completions)
{
	struct sleeper *sleeper;
	struct hlist_node *next;
	unsigned long flags;

	krts_require_waker(krts_ada_crossing()->site);
	flags = lock(queue);
	queue->completions += completions;
	atomic_long_inc_return(&queue->wakings);
	hlist_for_each_entry_safe(sleeper, next, &queue->sleepers, link) {
		hlist_del_init(&sleeper->link);
		krts_waiter_release(&sleeper->waiter);
	}
	unlock(queue, flags);
}

KRTS_FOR_ADA(void, wake_all, struct ada_wait_queue *queue)
{
	wake(queue, 0);
}

KRTS_FOR_ADA(void, complete, struct ada_wait_queue *queue)
{
	wake(queue, 1);
}

/* Returns whether there was any. */
KRTS_FOR_ADA(bool, take_completions, struct ada_wait_queue *queue, long most)
{
	unsigned long flags, taken;

	krts_require_waker(krts_ada_crossing()->site);
	flags = lock(queue);
	taken = min_t(unsigned long, queue->completions, most);
	queue->completions -= taken;
	unlock(queue, flags);
	return taken;
}

KRTS_FOR_ADA(ktime_t, time_after, ktime_t span)
{
	return krts_time_after(span);
}

/* A task is aborted instead. */
static int end_wait(const struct krts_waiter *waiter, int error)
{
	if (waiter->task && error != -ETIMEDOUT)
		krts_ada_end_wait(waiter, error);
	return error;
}

/* Returns 0 once there have been more than @seen wakings, or an errno. */
KRTS_FOR_ADA(int, await_waking, struct ada_wait_queue *queue, long seen, ktime_t deadline)
{
	static const struct krts_pin_kind awaited = { "a queue that a thread waits on", KRTS_RANK_HELD };
	struct krts_pin pin = {};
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

	krts_pin(&pin, sleeper.waiter.site->client, queue, &awaited);
	error = krts_waiter_block_interruptibly(&sleeper.waiter, deadline, false);
	flags = lock(queue);
	hlist_del_init(&sleeper.link);
	unlock(queue, flags);
	krts_unpin(&pin);
	return end_wait(&sleeper.waiter, error);
}

KRTS_FOR_ADA(int, sleep, ktime_t span)
{
	struct krts_waiter waiter;
	int error;

	krts_ada_waiter_init(&waiter);
	error = end_wait(&waiter, krts_waiter_block_interruptibly(&waiter, krts_time_after(span), true));
	return error == -ETIMEDOUT ? 0 : error;
}
