// SPDX-License-Identifier: GPL-2.0
/*
 * Stops tasks for system suspend. They are not the freezer's: one that computes, or that
 * sleeps in the kernel's own functions, would make the suspend fail, and a frozen one could
 * not be told to stop. One thread stands in for them all, and parks them while it is frozen.
 */
#include <linux/freezer.h>
#include <linux/kthread.h>
#include <linux/suspend.h>
#include <trace/events/power.h>

#include "park.h"
#include "power.h"

/* How long one pass over the devices may take before it is held to be waiting for a task. */
#define STALL (10 * HZ)

static struct task_struct *attendant;

static void relent(struct work_struct *unused)
{
	pr_warn("a device may be waiting for a task, or for a lock that one holds, so tasks run again\n");
	krts_tasks_unpark(KRTS_FOR_SUSPEND);
}

static DECLARE_DELAYED_WORK(stall, relent);

/* Only those passes are timed, since the clock may also run while the system sleeps. */
static void time_phase(void *unused, const char *phase, int value, bool begins)
{
	if (!strstarts(phase, "dpm_"))
		return;
	if (begins)
		mod_delayed_work(system_unbound_wq, &stall, STALL);
	else
		cancel_delayed_work(&stall);
}

static void park_while_frozen(void)
{
	/* Without memory for that, a stall is only not noticed. */
	bool is_timed = !register_trace_suspend_resume(time_phase, NULL);

	krts_tasks_park(KRTS_FOR_SUSPEND, NULL);
	try_to_freeze();
	krts_tasks_unpark(KRTS_FOR_SUSPEND);
	if (is_timed)
		unregister_trace_suspend_resume(time_phase, NULL);
	tracepoint_synchronize_unregister();
	cancel_delayed_work_sync(&stall);
}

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
		park_while_frozen();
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
