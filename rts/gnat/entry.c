// SPDX-License-Identifier: GPL-2.0
/* Puts a boundary and a stack limit around each call into Ada. */
#include <krts/check.h>
#include <linux/export.h>
#include <linux/ratelimit.h>

#include "../core/runtime.h"
#include "../core/boundary.h"
#include "../core/unwind.h"
#include "../core/context.h"
#include "entry.h"
#include "fpu.h"
#include "lock.h"
#include "propagate.h"

/*
 * Kernel stack that Ada may not use: for the C that it calls, and for reporting
 * that it ran out. Its last-chance handler runs down there, and gets a part.
 */
#define LAST_CHANCE_RESERVE (3584 << IS_ENABLED(CONFIG_KASAN))
#define STACK_RESERVE (LAST_CHANCE_RESERVE + (KRTS_ADA_HANDLER_STACK << IS_ENABLED(CONFIG_KASAN)))

static __always_inline void prepare(struct krts_ada_entry *entry, struct krts_ada_library *library,
				    struct krts_ada_call *call, enum krts_ada_purpose purpose)
{
	entry->limit = krts_arch_stack_bottom() +
		       (purpose == KRTS_ADA_LAST_CHANCE ? LAST_CHANCE_RESERVE : STACK_RESERVE);
	entry->usual_limit = entry->limit;
	entry->site = &library->site;
	entry->fpu_frame = 0;
	entry->guarded = 0;
	entry->flights = NULL;
	entry->preempt_count = preempt_count();
	entry->lock_depth = 0;
	entry->overflowed = false;
	entry->fpu_on = false;
	entry->grace = purpose == KRTS_ADA_LAST_CHANCE ? 0 : KRTS_ADA_HANDLER_STACK / 2;
	entry->library = library;
	entry->call = call;
	entry->context = purpose == KRTS_ADA_ELABORATION ? library->results : NULL;
	krts_line_init(&entry->line, library->site.client);
}

static bool propagate(struct krts_binding *binding, struct krts_occurrence *occurrence)
{
	struct krts_ada_entry *entry = container_of(binding, struct krts_ada_entry, binding);
	bool done = !entry->library->guard || (occurrence && krts_ada_offer(entry, occurrence));

	krts_ada_drop_lock(entry);
	krts_ada_end_section(entry);
	krts_ada_drop_flights(entry);
	krts_line_flush(&entry->line);
	return done;
}

static __always_inline long invoke_in(struct krts_ada_entry *entry, struct krts_context *context,
				      struct krts_boundary *boundary)
{
	long result;

	if (!entry->context)
		entry->context = context;
	entry->state = &context->state;
	entry->binding = (struct krts_binding){ propagate, boundary->binding, context->cleanups };
	entry->first_cleanups = context->cleanups;
	krts_unwind_prepare(&entry->tracing);

	boundary->binding = &entry->binding;
	result = entry->library->invoke(entry->call, entry);
	boundary->binding = entry->binding.outer;

	/* An occurrence that a finalizer replaced with its own is still here. */
	if (unlikely(entry->flights))
		krts_ada_drop_flights(entry);
	krts_line_flush(&entry->line);
	if (unlikely(context->cleanups != entry->first_cleanups))
		krts_fail_at(entry->site, KRTS_PROGRAM_ERROR, "a lock is still held at the return to C");
	return result;
}

/* Runs inside a boundary. */
static noinline notrace long invoke(struct krts_ada_entry *entry)
{
	struct krts_context *context = krts_context_find();

	return invoke_in(entry, context, krts_innermost(context));
}

/* The entry of the Ada library that made the call, if one did. */
static struct krts_ada_entry *ada_caller(const struct krts_ada_call *call,
					 const struct krts_boundary *boundary)
{
	struct krts_ada_entry *entry;

	if (!boundary || !boundary->binding)
		return NULL;
	entry = container_of(boundary->binding, struct krts_ada_entry, binding);
	if (call->return_address >= (unsigned long)entry->library->invoke &&
	    call->return_address < (unsigned long)entry->library->text_end)
		return entry;
	return NULL;
}

/* Whether a boundary made the call that is as good as a new one, or is to catch what it raises. */
static bool is_inside(const struct krts_ada_call *call, const struct krts_boundary *boundary,
		      const struct krts_client *client)
{
	if (!boundary)
		return false;
	if (call->return_address == boundary->jump.ip)
		return boundary->client == client || boundary->caught;
	return boundary->caught && within_module(call->return_address, boundary->client->module);
}

static __cold noinline long refuse(const struct krts_ada_call *call,
				   const struct krts_ada_library *library,
				   const struct krts_ada_entry *caller)
{
	const char *name = library->site.client->name, *why = "is stopped";

	if (library->state != KRTS_ADA_ELABORATED)
		why = library->state == KRTS_ADA_FRESH ? "is not elaborated" : "is finalized";
	if (caller)
		krts_raise_at(caller->site, KRTS_PROGRAM_ERROR, "call to ", name, ", which ", why);
	pr_err_ratelimited("%s: %ps was called, but its library %s\n", name, call->function, why);
	return -ENXIO;
}

/*
 * An Ada caller in another module gets no boundary of its own. It could not take
 * an errno for a result, and a result may be on the secondary stack. Nor does a C
 * caller that means to catch what is raised.
 */
static noinline long enter_from_anywhere(struct krts_ada_call *call,
					 struct krts_ada_library *library)
{
	struct krts_ada_entry entry __attribute__((__uninitialized__));
	bool elaborated = READ_ONCE(library->state) == KRTS_ADA_ELABORATED;
	/* A private copy serves one library, and has no contexts before that starts. */
	struct krts_boundary *boundary =
		KRTS_IS_PRIVATE && !elaborated ? NULL : krts_innermost(krts_context_find());
	struct krts_ada_entry *caller = KRTS_IS_PRIVATE ? NULL : ada_caller(call, boundary);
	struct krts_client *client = library->site.client;

	if (unlikely(!elaborated || (caller && READ_ONCE(client->refusal))))
		return refuse(call, library, caller);

	prepare(&entry, library, call, KRTS_ADA_PLAIN);
	if (caller) {
		krts_line_flush(&caller->line);
		entry.context = caller->context;
		return invoke(&entry);
	}
	if (is_inside(call, boundary, client))
		return READ_ONCE(client->refusal) ?: invoke(&entry);
	return krts_cross(client, invoke, true, (long)&entry, 0, 0, 0, 0, 0);
}

static noinline notrace long enter_from_home(struct krts_ada_call *call,
					     struct krts_ada_library *library,
					     struct krts_context *home)
{
	struct krts_ada_entry entry __attribute__((__uninitialized__));

	prepare(&entry, library, call, KRTS_ADA_PLAIN);
	return invoke_in(&entry, home, &home->outermost);
}

/* A callback is called by a task's outermost boundary, which has just seen the client running. */
notrace long krts_ada_enter(struct krts_ada_call *call, struct krts_ada_library *library)
{
	struct krts_context *home = krts_home();

	if (krts_at_home(home) && call->return_address == home->outermost.jump.ip &&
	    home->state.guarded && !home->nested && home->outermost.client == library->site.client &&
	    READ_ONCE(library->state) == KRTS_ADA_ELABORATED)
		return enter_from_home(call, library, home);
	return enter_from_anywhere(call, library);
}
EXPORT_SYMBOL_GPL(krts_ada_enter);

static int invoke_and_keep(struct krts_ada_entry *entry)
{
	entry->call->arguments[0] = invoke(entry);
	return 0;
}

/* Calls a function, if there is one, even in a stopped client. Returns 0 or a fault's errno. */
int krts_ada_run(struct krts_ada_library *library, enum krts_ada_purpose purpose, void *function,
		 long a, long b, int *result)
{
	struct krts_ada_call call = { .arguments = { a, b }, .function = function };
	struct krts_ada_entry entry;
	int error;

	if (!function)
		return 0;
	prepare(&entry, library, &call, purpose);
	error = krts_call_regardless(library->site.client, invoke_and_keep, &entry);
	if (!error && result)
		*result = call.arguments[0];
	return error;
}
