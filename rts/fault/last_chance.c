// SPDX-License-Identifier: GPL-2.0
/* What happens between a fault and the errno at its boundary. */
#include <krts/cleanup.h>
#include <linux/export.h>

#include "../stack/context.h"
#include "boundary.h"
#include "last_chance.h"
#include "report.h"
#include "unwind.h"

enum krts_on_fault krts_fault_policy;

/* Returns whether the client was taking calls until now. */
static bool stop(struct krts_client *client, const struct krts_fault *fault)
{
	krts_fault_log_add(&client->faults, fault);
	return !cmpxchg(&client->refusal, 0, -EIO);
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

static __noreturn void give_up(const struct krts_fault *fault, const char *why)
{
	pr_crit("%s cannot recover from the fault at %s:%u: %s\n", fault->site.client->name,
		fault->site.file, fault->site.line, why);
	BUG();
}

static void require_atomicity(const struct krts_fault *fault, struct krts_atomicity expected)
{
	struct krts_atomicity now = krts_atomicity();

	if (now.preempt_count != expected.preempt_count)
		give_up(fault, "a spinlock is held, or preemption or softirqs are off");
	if (now.irqs_off != expected.irqs_off)
		give_up(fault, "interrupts are not as they were at the boundary");
	if (now.rcu_depth != expected.rcu_depth)
		give_up(fault, IS_ENABLED(CONFIG_PREEMPT_RT) ?
			"a spinlock or the RCU read lock is held" : "the RCU read lock is held");
}

/*
 * A fault in a handler or clean-up skips the last check: it returns to the
 * handling of the first fault, which makes it.
 */
static void clean_up(struct krts_context *context, const struct krts_boundary *boundary,
		     const struct krts_fault *fault)
{
	while (context->cleanups != boundary->cleanups) {
		struct krts_cleanup *cleanup = context->cleanups;

		/* It may sleep, if it was registered where it could. */
		require_atomicity(fault, cleanup->atomicity);
		context->cleanups = cleanup->outer;
		krts_call_last_chance(boundary->client, cleanup->action, cleanup->argument);
	}
	if (!boundary->in_last_chance)
		require_atomicity(fault, boundary->atomicity);
}

void __krts_raise(const struct krts_site *site, enum krts_fault_kind kind,
		  const struct krts_piece *pieces, size_t count)
{
	struct krts_context *context = krts_context_find();
	struct krts_boundary *boundary = krts_innermost(context);
	struct krts_client *caller = NULL;
	struct krts_fault fault;
	bool stopped;

	/* A client that called the faulty one directly loses its frames too. */
	if (boundary && boundary->client != site->client)
		caller = boundary->client;

	krts_fault_describe(&fault, site, kind, pieces, count);
	stopped = stop(site->client, &fault);
	if (caller)
		stopped |= stop(caller, &fault);
	krts_fault_report(&fault, stopped || !boundary);

	if (!in_last_chance(boundary)) {
		tell(site->client, &fault);
		if (caller)
			tell(caller, &fault);
	}
	if (READ_ONCE(krts_fault_policy) == KRTS_PANIC)
		panic("krts: fault in %s: " KRTS_FAULT_FORMAT, site->client->name,
		      KRTS_FAULT_ARGS(&fault));
	if (!boundary)
		give_up(&fault, "it is outside any boundary; see krts_call()");

	clean_up(context, boundary, &fault);
	krts_unwind(boundary, fault.error);
}
EXPORT_SYMBOL_GPL(__krts_raise);
