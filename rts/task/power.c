// SPDX-License-Identifier: GPL-2.0
/*
 * Stops tasks for system suspend. They are not the freezer's: one that computes, or that
 * sleeps in the kernel's own functions, would make the suspend fail, and a frozen one could
 * not be told to stop. One thread stands in for them all, and parks them while it is frozen.
 */
#include <linux/freezer.h>
#include <linux/kthread.h>
#include <linux/suspend.h>

#include "park.h"
#include "power.h"

static struct task_struct *attendant;

/* Kernel threads freeze after processes, which may need the tasks until then. */
static int attend(void *is_ready)
{
	static DECLARE_WAIT_QUEUE_HEAD(nowhere);

	set_freezable();
	complete(is_ready);
	for (;;) {
		wait_event_idle(nowhere, freezing(current) || kthread_should_stop());
		if (!freezing(current))
			return 0;
		krts_tasks_park(KRTS_FOR_SUSPEND, NULL);
		try_to_freeze();
		krts_tasks_unpark(KRTS_FOR_SUSPEND);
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
