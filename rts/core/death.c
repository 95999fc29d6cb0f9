// SPDX-License-Identifier: GPL-2.0
/* Lets go of all that a thread has, when it dies inside a client. */
#include <linux/kdebug.h>
#include <linux/notifier.h>
#include <linux/ptrace.h>
#include <linux/tracepoint.h>

#include "block.h"
#include "boundary.h"
#include "cleanup.h"
#include "death.h"
#include "hooks.h"
#include "last_chance.h"
#include "visitors.h"

static struct tracepoint *task_exit;

static void clean_up(struct krts_anchor *anchor)
{
	while (anchor->cleanups) {
		struct krts_cleanup *cleanup = anchor->cleanups;

		krts_cleanup_unlink(cleanup);
		if (cleanup->at_death)
			cleanup->action(cleanup->argument);
	}
}

static void abandon(struct krts_anchor *anchor)
{
	unsigned long flags;

	if (!anchor->boundary && !anchor->stack)
		return;
	local_irq_save(flags);
	krts_preempt_off();
	krts_for_each_boundary(boundary)
		krts_leave_foreign(boundary, NULL);
	krts_task_layer->abandon_actions(0);
	clean_up(anchor);
	krts_visitors_forget_current();
	anchor->boundary = NULL;
	if (anchor->stack)
		krts_stack_destroy(xchg(&anchor->stack, NULL));
	/* Releasing a lock may have turned them on. */
	local_irq_disable();
	krts_preempt_on();
	local_irq_restore(flags);
}

/* Now, while its frames are whole: x86 reuses the stack for the exit. */
static int at_oops(struct notifier_block *block, unsigned long event, void *data)
{
	const struct die_args *oops = data;

	/* In an interrupt the kernel panics. */
	if (event != DIE_OOPS || !in_task())
		return NOTIFY_DONE;
	krts_for_each_boundary(boundary)
		krts_stop_for_oops(krts_client_of(boundary), instruction_pointer(oops->regs));
	abandon(krts_anchor());
	return NOTIFY_DONE;
}

/* Last, since a debugger may resume the thread. */
static struct notifier_block oopses = { .notifier_call = at_oops, .priority = INT_MIN };

static void at_exit(void *unused, struct task_struct *task)
{
	abandon(krts_anchor());
}

static void match_task_exit(struct tracepoint *tracepoint, void *unused)
{
	if (!strcmp(tracepoint->name, "sched_process_exit"))
		task_exit = tracepoint;
}

int krts_deaths_watch(void)
{
	for_each_kernel_tracepoint(match_task_exit, NULL);
	if (!task_exit)
		return -ENOENT;
	return tracepoint_probe_register(task_exit, at_exit, NULL) ?: register_die_notifier(&oopses);
}

void krts_deaths_unwatch(void)
{
	unregister_die_notifier(&oopses);
	tracepoint_probe_unregister(task_exit, at_exit, NULL);
	tracepoint_synchronize_unregister();
}
