// SPDX-License-Identifier: GPL-2.0
/* Blocking, for tasks and other threads alike, in a way that a stop can end. */
#include <krts/check.h>
#include <krts/protected.h>
#include <linux/export.h>
#include <linux/freezer.h>
#include <linux/kthread.h>
#include <linux/sched/signal.h>

#include "dispatch.h"
#include "../core/master.h"
#include "hooks.h"
#include "stats.h"
#include "wait.h"

#define TEARDOWN_PATIENCE (10 * HZ)

/* For a task that has been told to stop. */
int krts_waiter_stop_error(const struct krts_waiter *waiter)
{
	return krts_waiter_is_finalizing(waiter) ? 0 : krts_master_error(waiter->task->master);
}

/*
 * An outsider is a thread that waits in a master's code and is not one of that master's tasks.
 * A master can find its own tasks, so only outsiders are put on a list while they wait.
 */
static __always_inline bool is_outsider(const struct krts_waiter *waiter)
{
	return unlikely(!waiter->task || waiter->task->master != waiter->master);
}

/* What a wait is for. */
enum end { ON_RELEASE, ON_RELEASE_OR_TIME, ON_TIME };

/* A finalizer's delay runs its course. Its wait does not, since none is left to end it. */
static bool outlasts_stop(const struct krts_waiter *waiter, enum end end)
{
	if (end == ON_TIME && krts_waiter_is_finalizing(waiter))
		return true;
	if (krts_duty() != KRTS_TEARING_DOWN || READ_ONCE(waiter->master->client->refusal))
		return false;
	/* The device's handlers still run, but it may be waiting for a task that has stopped. */
	return end != ON_RELEASE || time_before(jiffies, waiter->began + TEARDOWN_PATIENCE);
}

static int interruption(const struct krts_waiter *waiter, enum end end)
{
	if (READ_ONCE(waiter->master->stopping) && !outlasts_stop(waiter, end))
		return krts_master_error(waiter->master);
	if (waiter->task)
		return READ_ONCE(waiter->task->stopping) ? krts_waiter_stop_error(waiter) : 0;
	if (krts_waiter_is_finalizing(waiter))
		return 0;
	if (READ_ONCE(waiter->is_evicted))
		return -ENODEV;
	if (current->flags & PF_KTHREAD ? kthread_should_stop() : fatal_signal_pending(current))
		return -EINTR;
	return 0;
}

/* Nothing wakes an outsider when its patience ends. */
static void sleep_as_outsider(const struct krts_waiter *waiter)
{
	schedule_timeout(READ_ONCE(waiter->master->stopping) ? HZ : MAX_SCHEDULE_TIMEOUT);
}

/* The wait may be long, so it neither counts as load nor holds up a system suspend. */
static __always_inline int prepare_to_sleep(const struct krts_waiter *waiter, bool outsider,
					    enum end end)
{
	if (outsider) {
		set_current_state(TASK_IDLE | TASK_FREEZABLE_UNSAFE |
				  (krts_waiter_is_finalizing(waiter) ? 0 : TASK_WAKEKILL));
		return interruption(waiter, end);
	}
	set_current_state(TASK_IDLE);
	return unlikely(READ_ONCE(waiter->task->stopping)) ? interruption(waiter, end) : 0;
}

static void add_outsider(struct krts_waiter *waiter)
{
	waiter->is_evicted = false;
	waiter->began = jiffies;
	if (!waiter->master->client)
		return;
	raw_spin_lock_irq(&waiter->master->lock);
	list_add(&waiter->link, &waiter->master->outsiders);
	raw_spin_unlock_irq(&waiter->master->lock);
}

static void remove_outsider(struct krts_waiter *waiter)
{
	if (!waiter->master->client)
		return;
	raw_spin_lock_irq(&waiter->master->lock);
	list_del(&waiter->link);
	raw_spin_unlock_irq(&waiter->master->lock);
}

void krts_outsiders_alert(struct krts_master *master)
{
	struct krts_waiter *waiter;

	list_for_each_entry(waiter, &master->outsiders, link)
		wake_up_process(waiter->thread);
}

/* Ends the thread's wait with -ENODEV, if it is in one. */
void krts_outsider_evict(struct krts_master *master, const struct task_struct *thread)
{
	struct krts_waiter *waiter;
	unsigned long flags;

	krts_for_each_master(each, master->client) {
		raw_spin_lock_irqsave(&each->lock, flags);
		list_for_each_entry(waiter, &each->outsiders, link) {
			if (waiter->thread != thread)
				continue;
			WRITE_ONCE(waiter->is_evicted, true);
			wake_up_process(waiter->thread);
		}
		raw_spin_unlock_irqrestore(&each->lock, flags);
	}
}

/* @task is the waiter's, or NULL. @next is when it is due to run again, if that is known. */
static __always_inline void begin_wait(struct krts_waiter *waiter, struct krts_task *task,
				       bool outsider, enum krts_task_state state, ktime_t now,
				       ktime_t next)
{
	if (outsider)
		add_outsider(waiter);
	if (!task)
		return;
	krts_stats_end_run(task, now, next);
	WRITE_ONCE(task->state, state);
	krts_dispatch_release(task);
}

static __always_inline int end_wait(struct krts_waiter *waiter, struct krts_task *task,
				    bool outsider, ktime_t due, int error)
{
	if (task) {
		krts_task_park_if_asked(task);
		krts_dispatch_hold(task);
		WRITE_ONCE(task->state, KRTS_TASK_RUNNABLE);
		if (likely(!error))
			krts_stats_begin_run(task, due);
	}
	if (outsider)
		remove_outsider(waiter);
	return error;
}

static __always_inline int block(struct krts_waiter *waiter, struct krts_task *task, bool outsider,
				 enum krts_task_state state)
{
	int error;

	begin_wait(waiter, task, outsider, state, task ? ktime_get() : 0, KTIME_MAX);
	do {
		error = prepare_to_sleep(waiter, outsider, ON_RELEASE);
		if (unlikely(error || krts_waiter_is_done(waiter))) {
			__set_current_state(TASK_RUNNING);
			break;
		}
		if (outsider)
			sleep_as_outsider(waiter);
		else
			schedule();
	} while (unlikely(!krts_waiter_is_done(waiter)));
	return end_wait(waiter, task, outsider, error ? 0 : waiter->due, error);
}

static noinline int block_as_outsider(struct krts_waiter *waiter, enum krts_task_state state)
{
	return block(waiter, waiter->task, true, state);
}

/* Waits for krts_waiter_release(). After an error, that may still be on its way. */
notrace int krts_waiter_block(struct krts_waiter *waiter, enum krts_task_state state)
{
	if (is_outsider(waiter))
		return block_as_outsider(waiter, state);
	return block(waiter, waiter->task, false, state);
}

struct awaited {
	struct krts_pin pin;
	const struct krts_waiter *waiter;
};

/* Whoever releases the waiter may free the object at once. */
static bool is_released(const struct krts_pin *pin)
{
	return krts_waiter_is_done(container_of(pin, const struct awaited, pin)->waiter);
}

int krts_waiter_block_pinned(struct krts_waiter *waiter, enum krts_task_state state,
			     const void *object)
{
	static const struct krts_pin_kind kind = {
		"an object that a thread waits for", KRTS_RANK_HELD, .is_over = is_released
	};
	struct awaited awaited = { .waiter = waiter };
	int error;

	__krts_pin(&awaited.pin, object, &kind);
	error = krts_waiter_block(waiter, state);
	__krts_unpin(&awaited.pin);
	return error;
}

/* The freezer signals a process, to have its call restarted. A load or an unload cannot be. */
static bool freezes_in_place(const struct krts_waiter *waiter)
{
	return freezing(current) && READ_ONCE(waiter->site->client->phase) != KRTS_RUNNING;
}

/* For a process that the freezer has signalled, in a wait that cannot end for that. */
void krts_freeze_in_place(void)
{
	struct sighand_struct *signals = rcu_dereference_protected(current->sighand, true);

	set_current_state(TASK_IDLE | TASK_FREEZABLE_UNSAFE);
	schedule_timeout(1);
	spin_lock_irq(&signals->siglock);
	recalc_sigpending();
	spin_unlock_irq(&signals->siglock);
}

/* As krts_waiter_block(), but any signal gives -ERESTARTSYS, and the deadline -ETIMEDOUT. */
int krts_waiter_block_interruptibly(struct krts_waiter *waiter, ktime_t deadline, bool is_delay)
{
	enum end end = is_delay ? ON_TIME : deadline == KTIME_MAX ? ON_RELEASE : ON_RELEASE_OR_TIME;
	int error;

	begin_wait(waiter, waiter->task, true, KRTS_TASK_SUSPENDED, ktime_get(), KTIME_MAX);
	do {
		while (freezes_in_place(waiter))
			krts_freeze_in_place();
		set_current_state(TASK_INTERRUPTIBLE);
		if (krts_waiter_is_done(waiter)) {
			error = 0;
			break;
		}
		error = interruption(waiter, end);
		if (!error && signal_pending(current) && !freezes_in_place(waiter))
			error = -ERESTARTSYS;
		if (!error && end == ON_RELEASE)
			sleep_as_outsider(waiter);
		else if (!error && !schedule_hrtimeout(&deadline, HRTIMER_MODE_ABS))
			error = -ETIMEDOUT;
	} while (!error);
	__set_current_state(TASK_RUNNING);
	return end_wait(waiter, waiter->task, true, error ? 0 : waiter->due, error);
}

/* A time that has passed still lets the task's equals run. */
static void give_way(const struct krts_waiter *waiter)
{
	if (waiter->task)
		yield();	/* checkpatch-except: YIELD */
	else
		cond_resched();
}

/* @clock is CLOCK_MONOTONIC or CLOCK_REALTIME. */
int krts_waiter_delay(struct krts_waiter *waiter, ktime_t time, clockid_t clock)
{
	ktime_t offset = clock == CLOCK_REALTIME ? ktime_mono_to_real(0) : 0;
	ktime_t due = max(time, offset) - offset, now = ktime_get();
	struct krts_task *task = waiter->task;
	bool outsider = is_outsider(waiter), has_passed = due <= now;
	int error;

	/* A time from before its last release only asks to run now. */
	if (task && due <= task->due)
		due = now;
	begin_wait(waiter, task, outsider, KRTS_TASK_DELAYED, now, due);
	do
		error = prepare_to_sleep(waiter, outsider, ON_TIME);
	while (!error && !has_passed &&
	       schedule_hrtimeout_range_clock(&time, 0, HRTIMER_MODE_ABS, clock));
	__set_current_state(TASK_RUNNING);
	if (has_passed)
		give_way(waiter);
	return end_wait(waiter, task, outsider, due, error);
}

int krts_delay_until_at(const struct krts_site *site, ktime_t time)
{
	struct krts_waiter waiter;

	krts_waiter_init_for_c(&waiter, site);
	return krts_waiter_delay(&waiter, time, CLOCK_MONOTONIC);
}
EXPORT_SYMBOL_GPL(krts_delay_until_at);
