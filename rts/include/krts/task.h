/* SPDX-License-Identifier: GPL-2.0 */
/* Real-time tasks, on SCHED_FIFO kernel threads, and their delays. */
#ifndef _KRTS_TASK_H
#define _KRTS_TASK_H

#include <krts/fault.h>
#include <krts/pin.h>
#include <linux/ktime.h>
#include <linux/mutex.h>
#include <linux/rcupdate.h>

/* Priorities start at 0. SCHED_FIFO's is 1 more. */
#define KRTS_MAX_PRIORITY 97
#define KRTS_INTERRUPT_PRIORITY 98

/* For krts_task.cpu, where 0 is any. */
#define KRTS_CPU(number) ((number) + 1)

#define KRTS_LATENESS_BUCKETS 24

enum krts_task_state {
	KRTS_TASK_UNSTARTED,
	KRTS_TASK_RUNNABLE,
	KRTS_TASK_DELAYED,
	KRTS_TASK_QUEUED,
	KRTS_TASK_SUSPENDED,
	KRTS_TASK_TERMINATED,
	KRTS_TASK_FAULTED,
};

/**
 * struct krts_task_stats - how well a task keeps time; only the task writes these
 * @releases: how often a delay or a wait has ended
 * @deadline_misses: runs that outlasted the deadline or, with none, the next release time
 * @worst_lateness: the longest from when a release was due until the task ran
 * @longest_run: the longest from then until it next blocked, preemption included
 * @lateness: releases by lateness; bucket n has those under 2 ** n us, and the last the rest
 */
struct krts_task_stats {
	u64 releases;
	u64 deadline_misses;
	ktime_t worst_lateness;
	ktime_t longest_run;
	u64 lateness[KRTS_LATENESS_BUCKETS];
};

/**
 * struct krts_task - a thread that a client owns
 * @name: for the thread, reports and debugfs
 * @body: runs inside a boundary; it must return when a delay or a wait fails
 * @argument: for @body
 * @priority: 0 to KRTS_INTERRUPT_PRIORITY; the higher runs first
 * @cpu: KRTS_CPU() to keep it on one
 * @stack_size: bytes of secondary stack, if it needs more than the client's
 * @deadline: how long after its release each run should end, or 0; only for @stats
 * @state: to read
 * @stats: to read
 */
struct krts_task {
	const char *name;
	void (*body)(void *argument);
	void *argument;
	int priority;
	unsigned int cpu;
	size_t stack_size;
	ktime_t deadline;
	enum krts_task_state state;
	struct krts_task_stats stats;

	/* private: */
	struct krts_master *master;
	struct task_struct *thread;
	struct list_head link;
	struct list_head among_all;
	struct mutex priority_lock;
	struct krts_pin pin;
	ktime_t due;
	ktime_t resumed;
	unsigned long parking;	/* why it is to stay at its next wait */
	int error;		/* that ended it */
	bool has_activation;	/* its body says when that is over */
	bool keeps_cpu;		/* it must be kept from being preempted by the others */
	bool is_at_top;		/* and is being so; under the priority lock */
	bool activated;
	bool stopping;
};

/* Defines a task. The arguments are designated initializers. */
#define KRTS_TASK(task, ...) struct krts_task task = { .name = #task, __VA_ARGS__ }

#define KRTS_TASKS(...) ((struct krts_task *const[]){ __VA_ARGS__, NULL })

int krts_tasks_start(struct krts_master *master, struct krts_task *const *tasks);
void __krts_task_stop(struct krts_task *task);
struct krts_task *krts_current_task(void);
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

/* Starts these tasks together. They are pointers; see krts_tasks_start(). */
#define krts_task_start(...) \
	__krts_sleeping(krts_tasks_start(&krts_this_client.master, KRTS_TASKS(__VA_ARGS__)))

#define krts_task_stop(task) __krts_sleeping(__krts_task_stop(task))

/* The time is krts_clock()'s. */
#define krts_delay_until(time) krts_delay_until_at(KRTS_HERE, time)
#define krts_delay(span) krts_delay_until(krts_time_after(span))

/* As ktime_get(), but in any context. */
static inline ktime_t krts_clock(void)
{
	return in_nmi() ? ktime_get_mono_fast_ns() : ktime_get();
}

/* The time that is @span from now, or the last one that there is. */
static inline ktime_t krts_time_after(ktime_t span)
{
	return ktime_add_safe(krts_clock(), max_t(ktime_t, span, 0));
}

/* For a task that works long without blocking. */
static inline bool krts_task_should_stop(void)
{
	struct krts_task *task = krts_current_task();

	return task && READ_ONCE(task->stopping);
}

#endif
