// SPDX-License-Identifier: GPL-2.0
/* Lets go of all that a thread has, when it dies inside a client. */
#include <linux/kdebug.h>
#include <linux/notifier.h>
#include <linux/ptrace.h>
#include <linux/tracepoint.h>

#include "boundary.h"
#include "last_chance.h"
#include "visitors.h"
#include "context.h"
#include "../task/protected.h"
#include "death.h"

static struct tracepoint *task_exit;

static struct krts_boundary *outer_of(struct krts_context *context, struct krts_boundary *boundary)
{
	if (boundary->outer || boundary == &context->outermost)
		return boundary->outer;
	return context->state.guarded ? &context->outermost : NULL;
}

#define for_each_boundary(each, context) \
	for (struct krts_boundary *each = krts_innermost(context); each; each = outer_of(context, each))

static void clean_up(struct krts_context *context)
{
	while (context->cleanups) {
		struct krts_cleanup *cleanup = context->cleanups;

		krts_cleanup_unlink(context, cleanup);
		if (cleanup->at_death)
			cleanup->action(cleanup->argument);
	}
}

static void abandon(struct krts_context *context)
{
	unsigned long flags;

	local_irq_save(flags);
	krts_protected_pin();
	for_each_boundary(boundary, context)
		krts_leave_bindings(boundary, NULL);
	krts_protected_abandon(0, true);
	clean_up(context);
	krts_visitors_forget_current();
	krts_context_reclaim(context);
	/* Releasing a lock may have turned them on. */
	local_irq_disable();
	krts_protected_unpin();
	local_irq_restore(flags);
}

/* Now, while its frames are whole: x86 reuses the stack for the exit. */
static int at_oops(struct notifier_block *block, unsigned long event, void *data)
{
	const struct die_args *oops = data;
	/* In an interrupt the kernel panics. */
	struct krts_context *context = event == DIE_OOPS && in_task() ? krts_context_find() : NULL;

	if (!context)
		return NOTIFY_DONE;
	for_each_boundary(boundary, context)
		krts_stop_for_oops(boundary->client, instruction_pointer(oops->regs));
	abandon(context);
	return NOTIFY_DONE;
}

/* Last, since a debugger may resume the thread. */
static struct notifier_block oopses = { .notifier_call = at_oops, .priority = INT_MIN };

static void at_exit(void *unused, struct task_struct *task)
{
	struct krts_context *context = krts_context_find();

	if (context)
		abandon(context);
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
