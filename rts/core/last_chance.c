// SPDX-License-Identifier: GPL-2.0
/* What happens between a raise and its handler, or the errno at its boundary. */
#include "anchor.h"
#include "block.h"
#include "boundary.h"
#include "charge.h"
#include "cleanup.h"
#include "exception.h"
#include "hooks.h"
#include "last_chance.h"
#include "master.h"
#include "report.h"
#include "unwind.h"

enum krts_on_fault krts_fault_policy;

/* Returns whether the client was taking calls until now. */
static bool stop(struct krts_client *client, const struct krts_fault *fault)
{
	krts_task_layer->note_fault(client, fault->error);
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
static bool in_last_chance(void)
{
	krts_for_each_boundary(boundary)
		if (krts_terms_of(boundary).is_last_chance)
			return true;
	return false;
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
	struct krts_atomicity now;

	krts_note_atomicity(&now);
	if (now.preempt_count != expected.preempt_count)
		give_up(site, "a spinlock is held, or preemption or softirqs are off");
	if (!irqs_disabled_flags(now.irq_flags) != !irqs_disabled_flags(expected.irq_flags))
		give_up(site, "interrupts are not as they were at the boundary");
	if (now.rcu_depth != expected.rcu_depth)
		give_up(site, IS_ENABLED(CONFIG_PREEMPT_RT) ?
			"a spinlock or the RCU read lock is held" : "the RCU read lock is held");
}

static void abandon_actions(struct krts_atomicity since)
{
	if (this_cpu_read(__krts_held))
		krts_task_layer->abandon_actions(since.preempt_count);
}

/* Runs the boundary's clean-ups that are newer than @last. */
void krts_clean_up(const struct krts_boundary *boundary, const struct krts_cleanup *last,
		   const struct krts_site *site)
{
	struct krts_cleanup *cleanup;

	while ((cleanup = krts_anchor()->cleanups) && cleanup != last && cleanup->boundary == boundary) {
		abandon_actions(cleanup->atomicity);
		/* It may sleep, if it was registered where it could. */
		require_atomicity(site, cleanup->atomicity);
		krts_cleanup_unlink(cleanup);
		krts_call_last_chance(krts_client_of(boundary), cleanup->action, cleanup->argument);
	}
}

static void report_as(struct krts_fault *fault, struct krts_boundary *boundary,
		      const struct krts_occurrence *occurrence)
{
	struct krts_client *client = occurrence->site.client, *caller = NULL;
	bool stopped;

	/* A client that called the faulty one directly loses its frames too. */
	if (boundary && krts_client_of(boundary) != client)
		caller = krts_client_of(boundary);

	krts_fault_describe(fault, occurrence);
	stopped = stop(client, fault);
	if (caller)
		stopped |= stop(caller, fault);
	krts_fault_report(fault, stopped || !boundary);

	if (!in_last_chance()) {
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
static void report(struct krts_boundary *boundary, const struct krts_occurrence *occurrence)
{
	struct krts_stack *stack = krts_stack_find();

	if (stack && boundary && !in_last_chance())
		report_as(&krts_block_of(stack)->fault, boundary, occurrence);
	else
		report_from_stack(boundary, occurrence);
}

/* Returns whether all the frames of other languages in the boundary have been left properly. */
bool krts_leave_foreign(const struct krts_boundary *boundary, struct krts_occurrence *occurrence)
{
	struct krts_anchor *anchor = krts_anchor();
	bool properly = true;

	for (; anchor->foreign && anchor->foreign->boundary == boundary;
	     anchor->foreign = anchor->foreign->outer)
		properly &= anchor->foreign->propagate(anchor->foreign, properly ? occurrence : NULL);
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
		krts_call_last_chance(krts_client_of(boundary), vacate, &frames);
}

/* Any user could otherwise stop a driver for all the others, by using up their own memory. */
static bool fails_only_its_call(const struct krts_occurrence *occurrence)
{
	return occurrence->is_shortage && krts_is_for_process() &&
	       (krts_duty() == KRTS_SERVING || krts_duty() == KRTS_CLOSING) &&
	       READ_ONCE(occurrence->site.client->phase) == KRTS_RUNNING;
}

/* Never returns. */
void krts_propagate(struct krts_occurrence *occurrence)
{
	struct krts_boundary *boundary = krts_innermost();
	bool is_cut_off = boundary && krts_other_copy_is_inside(boundary);
	bool catchable = boundary && !is_cut_off && krts_leave_foreign(boundary, occurrence);
	struct krts_notes *notes = boundary ? krts_notes_of(boundary) : NULL;

	if (!occurrence->error) {
		occurrence->error = krts_unknown_exception.error;
		occurrence->kind = krts_unknown_exception.kind;
	}
	if (catchable && notes->terms.caught)
		krts_occurrence_copy(notes->terms.caught, occurrence);
	else if (catchable && fails_only_its_call(occurrence))
		krts_shortage_report(occurrence);
	else if (!catchable || !occurrence->id->is_abort)
		report(boundary, occurrence);
	if (!boundary)
		give_up(&occurrence->site, "it is outside any boundary; see krts_call()");
	if (is_cut_off)
		give_up(&occurrence->site, "another copy of krts called it with no boundary; see krts_call()");

	krts_clean_up(boundary, NULL, &occurrence->site);
	abandon_actions(boundary->atomicity);
	/* A fault in a handler or clean-up returns to the handling of the first, which checks. */
	if (!notes->terms.is_last_chance) {
		require_atomicity(&occurrence->site, boundary->atomicity);
		if (krts_is_sleepable())
			vacate_frames(boundary, &occurrence->site);
	}
	notes->error = occurrence->error;
	krts_unwind(&boundary->jump, 0, 0, &notes->tracing);
}
