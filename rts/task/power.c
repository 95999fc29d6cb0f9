// SPDX-License-Identifier: GPL-2.0
/*
 * Stops tasks for system suspend. They are not the freezer's: one that computes, or that
 * sleeps in the kernel's own functions, would make the suspend fail, and a frozen one could
 * not be told to stop. One thread stands in for them all, and parks them while it is frozen.
 */
#include <linux/delay.h>
#include <linux/freezer.h>
#include <linux/kthread.h>
#include <linux/suspend.h>

#include "power.h"
#include "task.h"

/* How long a suspend waits for the tasks to come to their next wait. */
#define PATIENCE (5 * HZ)

bool krts_tasks_are_parking;

static DECLARE_WAIT_QUEUE_HEAD(parked);
static struct task_struct *attendant;

void krts_task_park(struct krts_task *task)
{
	wait_event_idle(parked, !READ_ONCE(krts_tasks_are_parking) || READ_ONCE(task->stopping));
}

/* An uninterruptible sleep, as for a lock or a device, is part of a run. */
static bool is_busy(struct krts_task *task)
{
	return !(READ_ONCE(task->thread->__state) & (TASK_INTERRUPTIBLE | TASK_NOLOAD | TASK_DEAD));
}

static bool name_if_busy(struct krts_task *task)
{
	if (is_busy(task))
		pr_warn("%s: task %s has not come to a wait, so the suspend goes on without it\n",
			task->master->client->name, task->name);
	return false;
}

static void park_until_thawed(void)
{
	unsigned long deadline = jiffies + PATIENCE;

	/* Pairs with the barrier in waking a task, which is then either seen busy or sees this. */
	smp_store_mb(krts_tasks_are_parking, true);
	while (krts_any_task(is_busy) && freezing(current)) {
		if (time_after(jiffies, deadline)) {
			krts_any_task(name_if_busy);
			break;
		}
		fsleep(2 * USEC_PER_MSEC);
	}
	try_to_freeze();
	WRITE_ONCE(krts_tasks_are_parking, false);
	wake_up_all(&parked);
}

/* Kernel threads freeze after processes, which may need the tasks until then. */
static int attend(void *is_ready)
{
	set_freezable();
	complete(is_ready);
	for (;;) {
		wait_event_idle(parked, freezing(current) || kthread_should_stop());
		if (!freezing(current))
			return 0;
		park_until_thawed();
	}
}

static int hire_attendant(void)
{
	DECLARE_COMPLETION_ONSTACK(is_ready);
	struct task_struct *thread = kthread_run(attend, &is_ready, "krts_suspend");

	if (IS_ERR(thread))
		return PTR_ERR(thread);
	wait_for_completion(&is_ready);
	attendant = thread;
	return 0;
}

static void dismiss_attendant(void)
{
	if (attendant)
		kthread_stop(attendant);
	attendant = NULL;
}

static int follow_transition(struct notifier_block *block, unsigned long event, void *unused)
{
	dismiss_attendant();
	if (event == PM_SUSPEND_PREPARE || event == PM_HIBERNATION_PREPARE ||
	    event == PM_RESTORE_PREPARE)
		return notifier_from_errno(hire_attendant());
	return NOTIFY_OK;
}

static struct notifier_block transitions = { .notifier_call = follow_transition };

void krts_power_init(void)
{
	register_pm_notifier(&transitions);
}

void krts_power_uninit(void)
{
	unregister_pm_notifier(&transitions);
	dismiss_attendant();
}
