// SPDX-License-Identifier: GPL-2.0
/* Puts a boundary and a stack limit around each call into Ada. */
#include <linux/export.h>
#include <linux/ratelimit.h>

#include "../client/runtime.h"
#include "../fault/boundary.h"
#include "../stack/context.h"
#include "entry.h"

/*
 * Kernel stack that Ada may not use: for the C that it calls, and for reporting
 * that it ran out. Its last-chance handler runs down there, and gets a part.
 */
#define LAST_CHANCE_RESERVE (3584 << IS_ENABLED(CONFIG_KASAN))
#define STACK_RESERVE (LAST_CHANCE_RESERVE + (KRTS_ADA_HANDLER_STACK << IS_ENABLED(CONFIG_KASAN)))

static void prepare(struct krts_ada_entry *entry, struct krts_ada_library *library,
		    struct krts_ada_call *call, enum krts_ada_purpose purpose)
{
	entry->limit = krts_arch_stack_bottom() +
		       (purpose == KRTS_ADA_LAST_CHANCE ? LAST_CHANCE_RESERVE : STACK_RESERVE);
	entry->site = &library->site;
	entry->library = library;
	entry->call = call;
	entry->context = purpose == KRTS_ADA_ELABORATION ? library->results : NULL;
	krts_line_init(&entry->line, library->site.client);
}

/* Runs inside a boundary. */
static long invoke(struct krts_ada_entry *entry)
{
	struct krts_context *context = krts_context_find();
	struct krts_boundary *boundary = krts_innermost(context);
	void *outer = boundary->binding;
	long result;

	if (!entry->context)
		entry->context = context;
	boundary->binding = entry;
	result = entry->library->invoke(entry->call, entry);
	boundary->binding = outer;
	return result;
}

/* The entry of the Ada library that made the call, if one did. */
static struct krts_ada_entry *ada_caller(const struct krts_ada_call *call)
{
	/* A private copy serves one library, and has no contexts before that starts. */
	struct krts_context *context = KRTS_IS_PRIVATE ? NULL : krts_context_find();
	struct krts_boundary *boundary = krts_innermost(context);
	struct krts_ada_entry *entry = boundary ? boundary->binding : NULL;

	if (entry && call->return_address >= (unsigned long)entry->library->invoke &&
	    call->return_address < (unsigned long)entry->library->text_end)
		return entry;
	return NULL;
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
 * an errno for a result, and a result may be on the secondary stack.
 */
long krts_ada_enter(struct krts_ada_call *call, struct krts_ada_library *library)
{
	struct krts_ada_entry entry __attribute__((__uninitialized__));
	struct krts_ada_entry *caller = ada_caller(call);
	struct krts_client *client = library->site.client;
	long result;

	if (unlikely(READ_ONCE(library->state) != KRTS_ADA_ELABORATED ||
		     (caller && READ_ONCE(client->refusal))))
		return refuse(call, library, caller);

	prepare(&entry, library, call, KRTS_ADA_PLAIN);
	if (caller) {
		krts_line_flush(&caller->line);
		entry.context = caller->context;
		result = invoke(&entry);
	} else {
		result = __krts_call((long)&entry, 0, 0, 0, 0, 0, client, invoke);
	}
	krts_line_flush(&entry.line);
	return result;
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
	krts_line_flush(&entry.line);
	if (!error && result)
		*result = call.arguments[0];
	return error;
}
