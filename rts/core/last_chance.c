// SPDX-License-Identifier: GPL-2.0
/* What happens between a raise and its handler, or the errno at its boundary. */
#include <krts/cleanup.h>

#include "charge.h"
#include "context.h"
#include "../task/master.h"
#include "../task/protected.h"
#include "boundary.h"
#include "exception.h"
#include "last_chance.h"
#include "report.h"
#include "unwind.h"

enum krts_on_fault krts_fault_policy;

/* Returns whether the client was taking calls until now. */
static bool stop(struct krts_client *client, const struct krts_fault *fault)
{
	struct krts_task *task = krts_current_task();

	if (task && task->master->client == client && !task->error)
		task->error = fault->error;
	krts_fault_log_add(&client->faults, fault);
	if (cmpxchg(&client->refusal, 0, -EIO))
		return false;
	krts_masters_alert(client);
	return true;
}

/* For an oops. The kernel has reported it, and the thread is in no state to run handlers. */
void krts_stop_for_oops(struct krts_client *client, unsigned long address)
{
	const struct krts_site site = { client, "oops", 0 };
	struct krts_occurrence occurrence;
	struct krts_fault fault;

	krts_occurrence_init(&occurrence, &site, &krts_program_error);
	krts_occurrence_end(&occurrence, snprintf(occurrence.message, sizeof(occurrence.message),
						  "the thread died at %pS", (void *)address));
	krts_fault_describe(&fault, &occurrence);
	if (stop(client, &fault))
		pr_err("%s is stopped, since a thread died inside it\n", client->name);
}

/* Code that a handler or clean-up calls is part of it. */
static bool in_last_chance(const struct krts_boundary *boundary)
{
	while (boundary && !boundary->in_last_chance)
		boundary = boundary->outer;
	return boundary;
}

static void tell(struct krts_client *client, const struct krts_fault *fault)
{
	if (client->last_chance)
		krts_call_last_chance(client, client->last_chance, fault);
	if (client->prelude)
		krts_call_last_chance(client, client->prelude->last_chance, fault);
}

static __noreturn void give_up(const struct krts_site *site, const char *why)
{
	pr_crit("%s cannot recover from the fault at %s:%u: %s\n", site->client->name, site->file,
		site->line, why);
	BUG();
}

static void require_atomicity(const struct krts_site *site, struct krts_atomicity expected)
{
	struct krts_atomicity now = krts_atomicity();

	if (now.preempt_count != expected.preempt_count)
		give_up(site, "a spinlock is held, or preemption or softirqs are off");
	if (now.irqs_off != expected.irqs_off)
		give_up(site, "interrupts are not as they were at the boundary");
	if (now.rcu_depth != expected.rcu_depth)
		give_up(site, IS_ENABLED(CONFIG_PREEMPT_RT) ?
			"a spinlock or the RCU read lock is held" : "the RCU read lock is held");
}

/* Runs the clean-ups that are newer than @last. */
void krts_clean_up(struct krts_context *context, const struct krts_cleanup *last,
		   const struct krts_site *site)
{
	while (context->cleanups != last) {
		struct krts_cleanup *cleanup = context->cleanups;

		krts_protected_abandon(cleanup->atomicity.preempt_count, true);
		/* It may sleep, if it was registered where it could. */
		require_atomicity(site, cleanup->atomicity);
		krts_cleanup_unlink(context, cleanup);
		krts_call_last_chance(krts_innermost(context)->client, cleanup->action,
				      cleanup->argument);
	}
}

static void report_as(struct krts_fault *fault, struct krts_boundary *boundary,
		      const struct krts_occurrence *occurrence)
{
	struct krts_client *client = occurrence->site.client, *caller = NULL;
	bool stopped;

	/* A client that called the faulty one directly loses its frames too. */
	if (boundary && boundary->client != client)
		caller = boundary->client;

	krts_fault_describe(fault, occurrence);
	stopped = stop(client, fault);
	if (caller)
		stopped |= stop(caller, fault);
	krts_fault_report(fault, stopped || !boundary);

	if (!in_last_chance(boundary)) {
		tell(client, fault);
		if (caller)
			tell(caller, fault);
	}
	if (READ_ONCE(krts_fault_policy) == KRTS_PANIC)
		panic("krts: fault in %s: " KRTS_FAULT_FORMAT, client->name, KRTS_FAULT_ARGS(fault));
}

static noinline void report_from_stack(struct krts_boundary *boundary,
				       const struct krts_occurrence *occurrence)
{
	struct krts_fault fault;

	report_as(&fault, boundary, occurrence);
}

/* The kernel stack may be nearly full, and the handlers need what is left of it. */
static void report(struct krts_context *context, const struct krts_occurrence *occurrence)
{
	struct krts_boundary *boundary = krts_innermost(context);

	if (boundary && !in_last_chance(boundary))
		report_as(&krts_block_of(context)->fault, boundary, occurrence);
	else
		report_from_stack(boundary, occurrence);
}

/* Returns whether all the frames of other languages in the boundary have been left properly. */
bool krts_leave_bindings(struct krts_boundary *boundary, struct krts_occurrence *occurrence)
{
	bool properly = true;

	for (; boundary && boundary->binding; boundary->binding = boundary->binding->outer)
		properly &= boundary->binding->propagate(boundary->binding,
							 properly ? occurrence : NULL);
	return properly;
}

struct frames {
	const struct krts_site *site;
	void *low, *high;
};

static void vacate(const struct frames *frames)
{
	krts_vacate(frames->site, frames->low, frames->high - frames->low);
}

/* A task or a timing event may be a local variable. */
static void vacate_frames(const struct krts_boundary *boundary, const struct krts_site *site)
{
	const struct frames frames = { site, (void *)current_stack_pointer, (void *)boundary->jump.sp };

	if (krts_needs_vacating(frames.low, frames.high - frames.low))
		krts_call_last_chance(boundary->client, vacate, &frames);
}

/* Any user could otherwise stop a driver for all the others, by using up their own memory. */
static bool fails_only_its_call(const struct krts_context *context,
				const struct krts_occurrence *occurrence)
{
	return occurrence->is_shortage && krts_is_for_process() &&
	       (context->duty == KRTS_SERVING || context->duty == KRTS_CLOSING) &&
	       READ_ONCE(occurrence->site.client->phase) == KRTS_RUNNING;
}

/* Never returns. */
void krts_propagate(struct krts_occurrence *occurrence)
{
	struct krts_context *context = krts_context_find();
	struct krts_boundary *boundary = krts_innermost(context);
	bool catchable = krts_leave_bindings(boundary, occurrence);

	if (!occurrence->error) {
		occurrence->error = krts_unknown_exception.error;
		occurrence->kind = krts_unknown_exception.kind;
	}
	if (catchable && boundary && boundary->caught)
		krts_occurrence_copy(boundary->caught, occurrence);
	else if (catchable && boundary && fails_only_its_call(context, occurrence))
		krts_shortage_report(occurrence);
	else if (!catchable || !boundary || !occurrence->id->is_abort)
		report(context, occurrence);
	if (!boundary)
		give_up(&occurrence->site, "it is outside any boundary; see krts_call()");

	krts_clean_up(context, boundary->cleanups, &occurrence->site);
	krts_protected_abandon(boundary->atomicity.preempt_count, true);
	/* A fault in a handler or clean-up returns to the handling of the first, which checks. */
	if (!boundary->in_last_chance)
		require_atomicity(&occurrence->site, boundary->atomicity);
	if (!boundary->in_last_chance && krts_is_sleepable())
		vacate_frames(boundary, &occurrence->site);
	krts_unwind(&boundary->jump, occurrence->error, 0, &boundary->tracing);
}
