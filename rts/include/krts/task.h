/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Tasks and delays
 *
 * A task is a real-time kernel thread that a client owns. It is scheduled by SCHED_FIFO, and its
 * body runs inside a boundary. krts stops a client's tasks when the client faults or is unloaded.
 * It does so by making their delays and waits fail, so a task must return when one of those fails.
 */
#ifndef _KRTS_TASK_H
#define _KRTS_TASK_H

#include <krts/fault.h>
#include <krts/internal/task.h>
#include <krts/pin.h>
#include <linux/ktime.h>
#include <linux/mutex.h>

/**
 * define KRTS_MAX_PRIORITY - the highest priority below that of interrupts
 *
 * Priorities start at 0. The kernel's SCHED_FIFO priority is 1 more than krts's.
 */
#define KRTS_MAX_PRIORITY 97

/**
 * define KRTS_INTERRUPT_PRIORITY - the priority of interrupts and softirqs
 *
 * A protected object that interrupt handlers use needs this ceiling.
 */
#define KRTS_INTERRUPT_PRIORITY 98

/**
 * KRTS_CPU() - name a CPU for the cpu member of a struct krts_task
 * @number: the kernel's number for the CPU, which starts at 0
 */
#define KRTS_CPU(number) ((number) + 1)

/**
 * define KRTS_LATENESS_BUCKETS - the length of the histogram in struct krts_task_stats
 */
#define KRTS_LATENESS_BUCKETS 24

/**
 * enum krts_task_state - what a task is doing
 * @KRTS_TASK_UNSTARTED: It has not been started.
 * @KRTS_TASK_RUNNABLE: It is running, or is ready to run.
 * @KRTS_TASK_DELAYED: It is in a delay.
 * @KRTS_TASK_QUEUED: It is waiting at an entry of a protected object.
 * @KRTS_TASK_SUSPENDED: It is waiting for a suspension object, or in another of krts's waits.
 * @KRTS_TASK_TERMINATED: Its body has returned.
 * @KRTS_TASK_FAULTED: A fault ended it.
 */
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
 * struct krts_task_stats - how well a task keeps time
 * @releases: the number of releases
 * @deadline_misses: the number of runs that ended after the task's deadline or, if it has
 *	none, after its next release was due
 * @worst_lateness: the longest time from when a release was due until the task ran
 * @longest_run: the longest run, including any time for which the task was preempted
 * @lateness: a histogram of the releases; element n counts those that were less than 2^n
 *	microseconds late and fit no earlier element, and the last counts the rest
 *
 * A *release* is the end of a delay or a wait. A *run* lasts from then until the task next blocks.
 * Only the task itself writes these figures.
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
 * @name: the name of the thread, which also appears in reports and in debugfs
 * @body: the task's code; it runs inside a boundary, and must return when a delay or a wait fails
 * @argument: is passed to @body
 * @priority: from 0 to KRTS_INTERRUPT_PRIORITY; a higher one runs first
 * @cpu: KRTS_CPU() to keep the task on one CPU, or 0 to let it run on any
 * @stack_size: the size of its secondary stack in bytes, if it needs more than the client's
 * @deadline: how long after its release each run should end, or 0; it affects only @stats
 * @state: what the task is doing; read only
 * @stats: how well it keeps time; read only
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

/**
 * KRTS_TASK() - define a task
 * @task: the name of the variable, which is also the name of the task
 * @...: members of &struct krts_task, such as ``.body = poll, .priority = 20``
 */
#define KRTS_TASK(task, ...) struct krts_task task = { .name = #task, __VA_ARGS__ }

/**
 * KRTS_TASKS() - list the tasks for the tasks setting of KRTS_MODULE()
 * @...: pointers to the tasks
 */
#define KRTS_TASKS(...) ((struct krts_task *const[]){ __VA_ARGS__, NULL })

/**
 * krts_task_start() - start tasks together, and wait until each has begun
 * @...: pointers to the tasks, which must last until they are stopped or the client finishes
 *
 * Tasks that name the same CPU begin in order of priority, and equal ones in the order given. If
 * the call fails, none of the tasks runs.
 *
 * Context: Process context; may sleep.
 * Return: 0 or a negative errno. It is -EOPNOTSUPP if the kernel does not preempt its threads,
 * -EINVAL if a priority or a CPU does not exist, and -E2BIG if a stack size is too large. It is
 * -EBUSY if one of the tasks has been started and not stopped, and -ENOMEM or -EINTR if a thread
 * could not be made. If the client is stopping, it is an error of krts_delay_until().
 */
#define krts_task_start(...) \
	__krts_sleeping(krts_tasks_start(&krts_this_client.master, KRTS_TASKS(__VA_ARGS__)))

/**
 * krts_task_stop() - make a task's delays and waits fail, and wait until it returns
 * @task: points to the task; one that is not started is ignored
 *
 * The task may then be freed or started again. You need not stop a task at unload: krts stops them
 * all before the client's finalizers run.
 *
 * Context: Process context; may sleep.
 */
#define krts_task_stop(task) __krts_sleeping(__krts_task_stop(task))

/**
 * krts_current_task() - find the task that is running
 *
 * Context: Any.
 * Return: the task, or NULL in any other thread and in an interrupt.
 */
struct krts_task *krts_current_task(void);

/**
 * krts_task_should_stop() - tell whether the running task has been asked to stop
 *
 * A task that computes for a long time without blocking should call this now and then.
 *
 * Return: true if the task should return. It is false if the caller is not a task.
 */
static inline bool krts_task_should_stop(void)
{
	struct krts_task *task = krts_current_task();

	return task && READ_ONCE(task->stopping);
}

/**
 * krts_clock() - read the monotonic clock
 *
 * Context: Any, even an NMI.
 * Return: the time, as ktime_get() gives it.
 */
static inline ktime_t krts_clock(void)
{
	return in_nmi() ? ktime_get_mono_fast_ns() : ktime_get();
}

/**
 * krts_time_after() - compute a time in the future
 * @span: nanoseconds from now; a negative span counts as 0
 *
 * Context: Any.
 * Return: that time by krts_clock(), or the latest possible time if the sum would overflow.
 */
static inline ktime_t krts_time_after(ktime_t span)
{
	return ktime_add_safe(krts_clock(), max_t(ktime_t, span, 0));
}

/**
 * krts_delay_until() - sleep until a time, and never wake early
 * @time: a time by krts_clock()
 *
 * Context: Any thread that may sleep. A call from anywhere else raises Program_Error.
 * Return: 0 when the time has come. It is -ESHUTDOWN if the task or the client is being stopped,
 * and -EIO if a fault has stopped the client. A caller that is not a task gets -EINTR if it is
 * killed or told to stop.
 */
#define krts_delay_until(time) krts_delay_until_at(KRTS_HERE, time)

/**
 * krts_delay() - sleep for at least a span of time
 * @span: nanoseconds
 *
 * Context: Any thread that may sleep. A call from anywhere else raises Program_Error.
 * Return: the same as krts_delay_until().
 */
#define krts_delay(span) krts_delay_until(krts_time_after(span))

#endif
