// SPDX-License-Identifier: GPL-2.0
/* Puts a boundary and a stack limit around each call into Ada. */
#include <krts/check.h>
#include <linux/export.h>
#include <linux/netdevice.h>
#include <linux/ratelimit.h>

#include "crossing.h"
#include "fpu.h"
#include "lock.h"
#include "propagate.h"

/*
 * Kernel stack that Ada may not use: for the C that it calls, and for reporting
 * that it ran out. Its last-chance handler runs down there, and gets a part.
 */
#define LAST_CHANCE_RESERVE (3584 << IS_ENABLED(CONFIG_KASAN))
#define STACK_RESERVE (LAST_CHANCE_RESERVE + (KRTS_ADA_HANDLER_STACK << IS_ENABLED(CONFIG_KASAN)))

static bool propagate(struct krts_foreign *foreign, struct krts_occurrence *occurrence)
{
	struct krts_ada_crossing *ada = container_of(foreign, struct krts_ada_crossing, foreign);
	bool done = !ada->library->guard || (occurrence && krts_ada_offer(ada, occurrence));

	krts_ada_drop_lock(ada);
	krts_ada_end_section(ada);
	krts_ada_drop_flights(ada);
	krts_line_flush(&ada->line);
	return done;
}

/* Runs inside a boundary. @results is the stack for Ada's results, if not the context's own. */
static notrace long invoke(struct krts_ada_arguments *arguments, struct krts_ada_library *library,
			   struct krts_stack *results, bool is_last_chance)
{
	struct krts_scope scope = krts_scope_open(&library->site);
	struct krts_ada_crossing ada __attribute__((__uninitialized__));
	struct krts_anchor *anchor = krts_anchor();
	long result;

	ada.limit = krts_arch_stack_bottom() + (is_last_chance ? LAST_CHANCE_RESERVE : STACK_RESERVE);
	ada.usual_limit = ada.limit;
	ada.site = &library->site;
	ada.fpu_frame = ada.guarded = 0;
	ada.callee = ada.flights = NULL;
	ada.state = &scope.stack->state;
	ada.stack = results ?: scope.stack;
	ada.library = library;
	ada.foreign = (struct krts_foreign){ propagate, anchor->foreign, anchor->boundary };
	ada.first_cleanups = ada.own_cleanups = anchor->cleanups;
	ada.preempt_count = preempt_count();
	ada.grace = is_last_chance ? 0 : KRTS_ADA_HANDLER_STACK / 2;
	ada.lock_depth = ada.overflowed = ada.fpu_on = 0;
	krts_note_tracing(&ada.tracing);
	krts_line_init(&ada.line, library->site.client);

	krts_publish(anchor->foreign, &ada.foreign);
	result = library->invoke(arguments, &ada);
	WRITE_ONCE(anchor->foreign, ada.foreign.outer);

	/* An occurrence that a finalizer replaced with its own is still here. */
	if (unlikely(ada.flights))
		krts_ada_drop_flights(&ada);
	krts_line_flush(&ada.line);
	if (unlikely(anchor->cleanups != ada.first_cleanups))
		krts_fail_at(ada.site, KRTS_PROGRAM_ERROR, "a lock is still held at the return to C");
	/* An Ada caller's scope releases the result. */
	if (results == scope.stack)
		scope.stack->state.scopes--;
	else
		krts_scope_close(&scope);
	return result;
}

/* If the Ada of another module made the call, it has said whom it calls. */
static struct krts_ada_crossing *ada_caller(const struct krts_ada_gate *gate,
					    const struct krts_boundary *boundary)
{
	struct krts_foreign *foreign = krts_anchor()->foreign;
	struct krts_ada_crossing *ada = container_of(foreign, struct krts_ada_crossing, foreign);

	return foreign && foreign->boundary == boundary &&
	       ada->callee == gate->body - KRTS_ADA_GATE_SIZE ? ada : NULL;
}

/* Whether the boundary itself made the call, or C that means to catch what is raised. */
static bool serves(const struct krts_boundary *boundary, unsigned long return_address,
		   const struct krts_client *client)
{
	if (return_address == boundary->jump.ip)
		return krts_client_of(boundary) == client || krts_terms_of(boundary).caught;
	return krts_terms_of(boundary).caught &&
	       within_module(return_address, krts_client_of(boundary)->module);
}

static __cold noinline long result_for(struct krts_ada_arguments *arguments, int error)
{
	const struct krts_ada_gate *gate = arguments->gate;
	long result = __krts_safe_result(gate->result, error, arguments->registers[1]);

	arguments->registers[KRTS_ADA_SECOND_RESULT] = 0;
	if (gate->result_bytes)
		return (long)memset((void *)arguments->registers[KRTS_ADA_RESULT_ADDRESS], 0,
				    gate->result_bytes);
	return gate->declared_result ? *gate->declared_result : result;
}

static __cold noinline long refuse(struct krts_ada_arguments *arguments,
				   const struct krts_ada_library *library,
				   const struct krts_ada_crossing *caller)
{
	const char *name = library->site.client->name, *why = "is stopped";

	if (library->state != KRTS_ADA_ELABORATED)
		why = library->state == KRTS_ADA_FRESH ? "is not elaborated" : "is finalized";
	if (caller)
		krts_raise_at(caller->site, KRTS_PROGRAM_ERROR, "call to ", name, ", which ", why);
	/* A poll that was not begun can be ended. Its whole budget would have it called for ever. */
	if (IS_ENABLED(CONFIG_NET) && arguments->gate->result == KRTS_WHOLE_BUDGET &&
	    !arguments->gate->declared_result && (int)arguments->registers[1]) {
		napi_complete((struct napi_struct *)arguments->registers[0]);
		return 0;
	}
	if (library->state == KRTS_ADA_ELABORATED)
		return result_for(arguments, READ_ONCE(library->site.client->refusal));
	pr_err_ratelimited("%s: %ps was called, but its library %s\n", name,
			   arguments->gate->body - KRTS_ADA_GATE_SIZE, why);
	return result_for(arguments, -ENXIO);
}

/*
 * An Ada caller in another module gets no boundary of its own. It could not take
 * an errno for a result, and a result may be on the secondary stack.
 */
notrace long krts_ada_enter(struct krts_ada_arguments *arguments, struct krts_ada_library *library)
{
	struct krts_boundary *boundary = krts_innermost();
	struct krts_ada_crossing *caller = ada_caller(arguments->gate, boundary);
	struct krts_client *client = library->site.client;

	if (unlikely(READ_ONCE(library->state) != KRTS_ADA_ELABORATED || READ_ONCE(client->refusal)))
		return refuse(arguments, library, caller);
	if (caller)
		krts_line_flush(&caller->line);
	if (caller || (boundary && serves(boundary, arguments->return_address, client)))
		return invoke(arguments, library, caller ? caller->stack : NULL, false);
	return __krts_cross(client, __krts_terms(), result_for(arguments, __error), invoke, arguments,
			    library, NULL, false);
}
EXPORT_SYMBOL_GPL(krts_ada_enter);

/* Calls a function, if there is one, even in a stopped client. Returns 0 or a fault's errno. */
int krts_ada_run(struct krts_ada_library *library, enum krts_ada_purpose purpose, void *function,
		 long a, long b, int *result)
{
	bool is_ada = function >= (void *)library->invoke && function < library->text_end;
	const struct krts_ada_gate gate = { function + (is_ada ? KRTS_ADA_GATE_SIZE : 0) };
	struct krts_ada_arguments arguments = { .registers = { a, b }, .gate = &gate };
	int error = 0, value;

	if (!function)
		return 0;
	value = __krts_cross(library->site.client, __krts_terms(.is_forced = true), (error = __error),
			     invoke, &arguments, library,
			     purpose == KRTS_ADA_ELABORATION ? library->results : NULL,
			     purpose == KRTS_ADA_LAST_CHANCE);
	if (!error && result)
		*result = value;
	return error;
}
