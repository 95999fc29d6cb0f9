// SPDX-License-Identifier: GPL-2.0
/* The life of a task. */
#include <krts/check.h>
#include <linux/export.h>
#include <linux/kthread.h>
#include <linux/sched/debug.h>
#include <linux/sched/task.h>

#include "../core/block.h"
#include "../core/stack.h"
#include "dispatch.h"
#include "hotplug.h"
#include "../core/master.h"
#include "hooks.h"
#include "task.h"
#include "wait.h"

/* Covers each task's thread and, with the master's lock, the lists of tasks. */
DEFINE_MUTEX(krts_tasks_lock);
LIST_HEAD(krts_all_tasks);

/* For each task that is activated or ends. */
static DECLARE_WAIT_QUEUE_HEAD(progress);
static atomic_t endings;

void krts_task_activated(struct krts_task *task)
{
	/* Publishes the error to await_activation(). */
	smp_store_release(&task->activated, true);
	wake_up_all(&progress);
}

static int run(struct krts_task *task)
{
	krts_dispatch_hold(task);
	task->due = task->resumed = ktime_get();
	if (!task->has_activation) {
		/* In this order, or a driver that starts it as it resumes would wait for ever. */
		krts_task_activated(task);
		krts_task_park_if_asked(task);
	}
	task->body(task->argument);
	return 0;
}

/* It keeps one secondary stack for life, so that nothing it does later can fail for want of one. */
static int run_with_stack(struct krts_task *task)
{
	struct krts_client *client = task->master->client;
	struct krts_stack *stack = krts_scope_open(NULL).stack;
	int error;

	if (!stack)
		return -ENOMEM;
	stack->task = task;
	error = krts_stack_prepare(stack, client, task->stack_size) ?: krts_call_in(client, run, task);
	krts_anchor()->stack = NULL;
	krts_stack_destroy(stack);
	return error;
}

static int task_main(void *data)
{
	struct krts_task *task = data;
	int error = run_with_stack(task);
	bool faulted = task->error;

	task->error = task->error ?: error;
	/* Pairs with krts_task_has_ended(). */
	smp_store_release(&task->state, faulted ? KRTS_TASK_FAULTED : KRTS_TASK_TERMINATED);
	atomic_inc(&endings);
	wake_up_all(&progress);
	return 0;
}

struct krts_task *krts_current_task(void)
{
	return krts_find_task();
}
EXPORT_SYMBOL_GPL(krts_current_task);

/* A thread that was never woken ends without running. */
static void destroy_thread(struct krts_task *task)
{
	krts_unpin(&task->pin);
	list_del(&task->among_all);
	kthread_stop(task->thread);
	put_task_struct(task->thread);
	task->thread = NULL;
}

static void stop_pinned(const struct krts_site *site, struct krts_pin *pin)
{
	struct krts_task *task = container_of(pin, struct krts_task, pin);

	if (task == krts_current_task())
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "a task cannot free itself");
	__krts_task_stop(task);
}

static const struct krts_pin_kind started = { "a task", KRTS_RANK_TASK, stop_pinned };

static int create_thread(struct krts_master *master, struct krts_task *task)
{
	struct task_struct *thread;
	int error;

	if (task->thread)
		return -EBUSY;
	error = krts_dispatch_check(master->client, task) ?:
		krts_stack_check_size(master->client, task->stack_size);
	if (error)
		return error;
	thread = kthread_create(task_main, task, "%s", task->name);
	if (IS_ERR(thread))
		return PTR_ERR(thread);

	task->thread = get_task_struct(thread);
	list_add_tail(&task->among_all, &krts_all_tasks);
	krts_pin(&task->pin, master->client, task, &started);
	task->master = master;
	task->stats = (struct krts_task_stats){};
	task->error = 0;
	task->activated = task->stopping = false;
	krts_task_park_if_suspending(task);
	error = krts_dispatch_admit(task);
	if (error)
		destroy_thread(task);
	return error;
}

static int launch(struct krts_master *master, struct krts_task *const *tasks)
{
	int error;

	raw_spin_lock_irq(&master->lock);
	error = krts_master_refusal(master);
	for (size_t i = 0; !error && tasks[i]; i++) {
		list_add_tail(&tasks[i]->link, &master->tasks);
		WRITE_ONCE(tasks[i]->state, KRTS_TASK_RUNNABLE);
	}
	raw_spin_unlock_irq(&master->lock);
	if (!error)
		krts_dispatch_start(tasks);
	return error;
}

static int create_and_launch(struct krts_master *master, struct krts_task *const *tasks)
{
	size_t count = 0;
	int error = 0;

	for (size_t i = 0; !error && tasks[i]; i++)
		error = tasks[i]->cpu ? krts_hotplug_watch() : 0;
	mutex_lock(&krts_tasks_lock);
	while (!error && tasks[count]) {
		error = create_thread(master, tasks[count]);
		count += !error;
	}
	error = error ?: launch(master, tasks);
	while (error && count--)
		destroy_thread(tasks[count]);
	mutex_unlock(&krts_tasks_lock);
	return error;
}

/* An oops ends a thread without a word. */
static bool is_dead(const struct krts_task *task)
{
	return krts_task_has_ended(task) || READ_ONCE(task->thread->flags) & PF_EXITING;
}

/* Returns false if this thread is killed first. A main procedure may run through a suspend. */
static bool await(struct krts_task *task, bool (*has_happened)(const struct krts_task *task))
{
	DEFINE_WAIT(waiting);
	bool happened;

	for (;;) {
		prepare_to_wait(&progress, &waiting, TASK_IDLE | TASK_WAKEKILL | TASK_FREEZABLE_UNSAFE);
		happened = has_happened(task);
		if (happened || fatal_signal_pending(current))
			break;
		schedule_timeout(HZ);
	}
	finish_wait(&progress, &waiting);
	return happened;
}

static bool is_past_activation(const struct krts_task *task)
{
	/* Pairs with krts_task_activated(). */
	return smp_load_acquire(&task->activated) || krts_task_has_ended(task);
}

static int await_activation(struct krts_task *task)
{
	if (!await(task, is_past_activation))
		return -EINTR;
	return task->activated ? 0 : task->error ?: -ECANCELED;
}

bool krts_task_await_end(struct krts_task *task)
{
	return await(task, is_dead);
}

static void alert(struct krts_task *task)
{
	WRITE_ONCE(task->stopping, true);
	set_bit(KRTS_FOR_STOP, &task->parking);
	wake_up_process(task->thread);
}

void krts_tasks_alert(struct krts_master *master)
{
	struct krts_task *task;

	list_for_each_entry(task, &master->tasks, link)
		alert(task);
}

static void reap(struct krts_task *task)
{
	raw_spin_lock_irq(&task->master->lock);
	list_del(&task->link);
	raw_spin_unlock_irq(&task->master->lock);
	destroy_thread(task);
	if (!krts_task_has_ended(task))
		WRITE_ONCE(task->state, KRTS_TASK_FAULTED);
}

/* Returns whether none is left. Of the master's tasks, or just the @only one. */
static bool reap_dead(struct krts_master *master, struct krts_task *only)
{
	struct krts_task *task, *older;

	if (only) {
		if (only->thread && is_dead(only))
			reap(only);
		return !only->thread;
	}
	list_for_each_entry_safe_reverse(task, older, &master->tasks, link) {
		if (!is_dead(task))
			return false;
		reap(task);
	}
	return true;
}

static void name_stragglers(struct krts_master *master, const struct krts_task *only)
{
	struct krts_task *task;

	list_for_each_entry(task, &master->tasks, link) {
		if ((only && task != only) || is_dead(task))
			continue;
		pr_err("%s: still waiting for task %s[%d] to stop\n", master->client->name,
		       task->name, task->thread->pid);
		sched_show_task(task->thread);
		/* It may be what keeps the others, and the rest of the system, from running. */
		sched_set_normal(task->thread, 0);
	}
}

/* Waits for as long as it takes, since the alternative is to free code that runs. */
static void join(struct krts_master *master, struct krts_task *only)
{
	unsigned long began = jiffies, patience = HZ;

	for (;;) {
		int seen = atomic_read_acquire(&endings);
		bool done;

		mutex_lock(&krts_tasks_lock);
		done = reap_dead(master, only);
		if (!done && jiffies - began >= patience) {
			name_stragglers(master, only);
			patience *= 8;
		}
		mutex_unlock(&krts_tasks_lock);
		if (done)
			return;
		wait_event_timeout(progress, atomic_read(&endings) != seen, HZ / 4);
	}
}

void krts_tasks_join(struct krts_master *master)
{
	join(master, NULL);
}

void __krts_task_stop(struct krts_task *task)
{
	struct krts_master *master;

	mutex_lock(&krts_tasks_lock);
	master = task->thread ? task->master : NULL;
	if (master)
		alert(task);
	mutex_unlock(&krts_tasks_lock);
	if (master && task != krts_current_task())
		join(master, task);
}
EXPORT_SYMBOL_GPL(__krts_task_stop);

int krts_tasks_start(struct krts_master *master, struct krts_task *const *tasks)
{
	int error = krts_master_refusal(master) ?: create_and_launch(master, tasks);

	if (error)
		return error;
	for (size_t i = 0; !error && tasks[i]; i++)
		error = await_activation(tasks[i]);
	for (; error && *tasks; tasks++) {
		__krts_task_stop(*tasks);
		/* The others only saw the client stop. */
		if ((*tasks)->state == KRTS_TASK_FAULTED)
			error = (*tasks)->error ?: error;
	}
	return error;
}
EXPORT_SYMBOL_GPL(krts_tasks_start);

/* No task is reaped during a visit. */
void krts_visit_tasks(struct krts_client *client,
		      void (*visit)(const struct krts_task *task, void *data), void *data)
{
	struct krts_task *task;

	mutex_lock(&krts_tasks_lock);
	krts_for_each_master(master, client)
		list_for_each_entry(task, &master->tasks, link)
			visit(task, data);
	mutex_unlock(&krts_tasks_lock);
}
