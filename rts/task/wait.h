/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_WAIT_H
#define _KRTS_TASK_WAIT_H

#include <krts/check.h>
#include <krts/task.h>

#include "../core/context.h"
#include "park.h"

/* A thread in a potentially blocking operation. */
struct krts_waiter {
	const struct krts_site *site;
	struct krts_master *master;	/* of the code that it is in */
	struct task_struct *thread;
	struct krts_task *task;		/* if it is one */
	struct list_head link;
	ktime_t due;
	unsigned long began;		/* in jiffies; only for an outsider */
	bool is_aborting;		/* and so is running finalizers */
	bool is_evicted;		/* what it came in by is closing; only for an outsider */
	bool done;
};

int krts_waiter_stop_error(const struct krts_waiter *waiter);
int krts_waiter_block(struct krts_waiter *waiter, enum krts_task_state state);
int krts_waiter_block_pinned(struct krts_waiter *waiter, enum krts_task_state state,
			     const void *object);
int krts_waiter_block_interruptibly(struct krts_waiter *waiter, ktime_t deadline, bool is_delay);
void krts_freeze_in_place(void);
int krts_waiter_delay(struct krts_waiter *waiter, ktime_t time, clockid_t clock);

static __always_inline struct krts_task *krts_find_task(void)
{
	struct krts_context *context = krts_context_find();

	return context ? context->task : NULL;
}

/* An NMI may have interrupted the holder of any lock of the scheduler's. */
static __always_inline void krts_require_waker(const struct krts_site *site)
{
	if (unlikely(in_nmi()))
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "an NMI cannot release a task or use an event");
}

static __always_inline void krts_waiter_init(struct krts_waiter *waiter, const struct krts_site *site,
					     struct krts_master *master, struct krts_task *task,
					     bool is_aborting)
{
	krts_require_sleepable(site);
	waiter->site = site;
	waiter->master = master;
	waiter->thread = current;
	waiter->task = task;
	waiter->is_aborting = is_aborting;
	waiter->done = false;
}

static __always_inline void krts_waiter_init_for_c(struct krts_waiter *waiter,
						   const struct krts_site *site)
{
	krts_waiter_init(waiter, site, &site->client->master, krts_find_task(), false);
}

/* A task learns of a stop, or that it is to park, even from a call that would not block. */
static __always_inline int krts_waiter_check(const struct krts_waiter *waiter)
{
	if (!waiter->task || likely(!READ_ONCE(waiter->task->parking)))
		return 0;
	krts_task_park(waiter->task);
	return READ_ONCE(waiter->task->stopping) ? krts_waiter_stop_error(waiter) : 0;
}

/* As krts_waiter_block(), at an object that must not be freed meanwhile. */
static __always_inline int krts_waiter_block_at(struct krts_waiter *waiter, enum krts_task_state state,
						const void *object)
{
	if (krts_is_static(waiter->site->client, object))
		return krts_waiter_block(waiter, state);
	return krts_waiter_block_pinned(waiter, state, object);
}

static inline bool krts_waiter_is_finalizing(const struct krts_waiter *waiter)
{
	return waiter->is_aborting || READ_ONCE(waiter->master->closer) == current;
}

static __always_inline bool krts_waiter_is_done(const struct krts_waiter *waiter)
{
	/* Pairs with krts_waiter_release(). */
	return smp_load_acquire(&waiter->done);
}

/* With preemption off, which keeps the thread from being freed if it leaves at once. */
static __always_inline void krts_waiter_release(struct krts_waiter *waiter)
{
	struct task_struct *thread = waiter->thread;

	waiter->due = ktime_get();
	/* Pairs with krts_waiter_is_done(). */
	smp_store_release(&waiter->done, true);
	wake_up_process(thread);
}

#endif
