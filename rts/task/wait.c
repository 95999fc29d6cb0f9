// SPDX-License-Identifier: GPL-2.0
/* Blocking, for tasks and other threads alike, in a way that a stop can end. */
#include <krts/check.h>
#include <krts/protected.h>
#include <linux/export.h>
#include <linux/kthread.h>
#include <linux/sched/signal.h>

#include "dispatch.h"
#include "master.h"
#include "stats.h"
#include "wait.h"

/* It is an error even when the call would not have blocked, so that it shows at once. */
void krts_require_sleepable(const struct krts_site *site)
{
	if (likely(!preempt_count() && !irqs_disabled() && !rcu_preempt_depth() && !softirq_count()))
		return;
	krts_fail_at(site, KRTS_PROGRAM_ERROR, this_cpu_read(__krts_held) ?
		     "a potentially blocking operation in a protected action" :
		     "a potentially blocking operation in atomic context");
}

void krts_waiter_init(struct krts_waiter *waiter, const struct krts_site *site,
		      struct krts_master *master, bool deferred)
{
	krts_require_sleepable(site);
	if (unlikely(!master->client))
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "the client is not running");
	waiter->site = site;
	waiter->master = master;
	waiter->thread = current;
	waiter->task = krts_current_task();
	waiter->deferred = deferred || READ_ONCE(master->closer) == current;
	waiter->done = false;
}

/* A task that is told to stop learns of it even from a call that would not block. */
int krts_waiter_stop_error(const struct krts_waiter *waiter)
{
	if (waiter->task && unlikely(READ_ONCE(waiter->task->stopping)) && !waiter->deferred)
		return krts_master_error(waiter->task->master);
	return 0;
}

static bool is_guest(const struct krts_waiter *waiter)
{
	return !waiter->task || waiter->task->master != waiter->master;
}

/* A finalizer's delay runs its course. Its wait does not, if none is left to end it. */
static int interruption(const struct krts_waiter *waiter, bool is_timed)
{
	if (unlikely(READ_ONCE(waiter->master->stopping)) && !(waiter->deferred && is_timed))
		return krts_master_error(waiter->master);
	if (waiter->task || waiter->deferred)
		return krts_waiter_stop_error(waiter);
	if (current->flags & PF_KTHREAD ? kthread_should_stop() : fatal_signal_pending(current))
		return -EINTR;
	return 0;
}

/* The wait may be long, so it neither counts as load nor holds up a system suspend. */
static unsigned int sleep_state(const struct krts_waiter *waiter)
{
	if (waiter->task)
		return TASK_IDLE;
	return TASK_IDLE | TASK_FREEZABLE_UNSAFE | (waiter->deferred ? 0 : TASK_WAKEKILL);
}

static void begin(struct krts_waiter *waiter, enum krts_task_state state, ktime_t next)
{
	if (is_guest(waiter)) {
		raw_spin_lock_irq(&waiter->master->lock);
		list_add(&waiter->link, &waiter->master->guests);
		raw_spin_unlock_irq(&waiter->master->lock);
	}
	if (waiter->task) {
		krts_stats_end_run(waiter->task, next);
		WRITE_ONCE(waiter->task->state, state);
		krts_dispatch_release(waiter->task);
	}
}

static int end(struct krts_waiter *waiter, int error)
{
	__set_current_state(TASK_RUNNING);
	if (waiter->task) {
		krts_dispatch_hold(waiter->task);
		WRITE_ONCE(waiter->task->state, KRTS_TASK_RUNNABLE);
		if (!error)
			krts_stats_begin_run(waiter->task, waiter->due);
	}
	if (is_guest(waiter)) {
		raw_spin_lock_irq(&waiter->master->lock);
		list_del(&waiter->link);
		raw_spin_unlock_irq(&waiter->master->lock);
	}
	return error;
}

void krts_guests_alert(struct krts_master *master)
{
	struct krts_waiter *waiter;

	list_for_each_entry(waiter, &master->guests, link)
		wake_up_process(waiter->thread);
}

/* Waits for krts_waiter_release(). After an error, that may still be on its way. */
int krts_waiter_block(struct krts_waiter *waiter, enum krts_task_state state)
{
	int error = 0;

	begin(waiter, state, KTIME_MAX);
	for (;;) {
		set_current_state(sleep_state(waiter));
		if (krts_waiter_is_done(waiter))
			break;
		error = interruption(waiter, false);
		if (error)
			break;
		schedule();
	}
	return end(waiter, error);
}

/* With preemption off, which keeps the thread from being freed if it leaves at once. */
void krts_waiter_release(struct krts_waiter *waiter)
{
	struct task_struct *thread = waiter->thread;

	if (waiter->task)
		waiter->due = ktime_get();
	/* Pairs with krts_waiter_is_done(). */
	smp_store_release(&waiter->done, true);
	wake_up_process(thread);
}

/* A time that has passed still lets the task's equals run. */
static void give_way(const struct krts_waiter *waiter)
{
	__set_current_state(TASK_RUNNING);
	if (waiter->task)
		yield();	/* checkpatch-except: YIELD */
	else
		cond_resched();
}

/* @clock is CLOCK_MONOTONIC or CLOCK_REALTIME. */
int krts_waiter_delay(struct krts_waiter *waiter, ktime_t time, clockid_t clock)
{
	ktime_t offset = clock == CLOCK_REALTIME ? ktime_mono_to_real(0) : 0;
	bool has_passed;
	int error;

	waiter->due = max(time, offset) - offset;
	has_passed = waiter->due <= ktime_get();
	begin(waiter, KRTS_TASK_DELAYED, waiter->due);
	do {
		set_current_state(sleep_state(waiter));
		error = interruption(waiter, true);
	} while (!error && !has_passed &&
		 schedule_hrtimeout_range_clock(&time, 0, HRTIMER_MODE_ABS, clock));
	if (has_passed)
		give_way(waiter);
	return end(waiter, error);
}

/**
 * krts_delay_until_at() - sleep until a time, and never less
 * @site: KRTS_HERE; krts_delay_until() supplies it
 * @time: as ktime_get() gives it
 *
 * Context: Any thread that may sleep. Anywhere else it is Program_Error.
 * Return: 0; -ESHUTDOWN if the task or the client is being stopped, or -EIO if that is
 * for a fault; or -EINTR if the thread is no task, and is killed or told to stop.
 */
int krts_delay_until_at(const struct krts_site *site, ktime_t time)
{
	struct krts_waiter waiter;

	krts_waiter_init(&waiter, site, &site->client->master, false);
	return krts_waiter_delay(&waiter, time, CLOCK_MONOTONIC);
}
EXPORT_SYMBOL_GPL(krts_delay_until_at);
