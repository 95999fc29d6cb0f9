// SPDX-License-Identifier: GPL-2.0
/* Boundaries that have state to record: nested, atomic, traced or in an interrupt. */
#include <krts/cleanup.h>
#include <krts/exception.h>
#include <linux/delay.h>
#include <linux/export.h>

#include "context.h"
#include "boundary.h"
#include "unwind.h"

static __always_inline long cross(long a, long b, long c, long d, long e, long f,
				  struct krts_client *client, void *function,
				  struct krts_occurrence *caught, bool in_last_chance)
{
	struct krts_boundary boundary __attribute__((__uninitialized__));
	struct krts_context *context = krts_context_get();
	union krts_state state;
	long result;

	if (unlikely(!context))
		return -ENOMEM;

	state = krts_context_nest(context);
	boundary.client = client;
	boundary.outer = context->nested;
	boundary.cleanups = context->cleanups;
	boundary.binding = NULL;
	boundary.caught = caught;
	boundary.atomicity = krts_atomicity();
	boundary.in_last_chance = in_last_chance;
	krts_unwind_prepare(&boundary.tracing);

	context->nested = &boundary;
	result = krts_arch_call(a, b, c, d, e, f, &boundary.jump, function);
	context->nested = boundary.outer;

	krts_context_restore(context, state);
	return result;
}

long __krts_call(long a, long b, long c, long d, long e, long f, struct krts_client *client,
		 void *function)
{
	return READ_ONCE(client->refusal) ?: cross(a, b, c, d, e, f, client, function, NULL, false);
}
EXPORT_SYMBOL_GPL(__krts_call);

long __krts_try(long a, long b, long c, long d, long e, long f, struct krts_client *client,
		void *function, struct krts_occurrence *caught)
{
	caught->id = NULL;
	return READ_ONCE(client->refusal) ?: cross(a, b, c, d, e, f, client, function, caught, false);
}
EXPORT_SYMBOL_GPL(__krts_try);

/* Passing the result through spares the inline path a place to keep it. */
long __krts_close_and_return(long result, struct krts_context *context)
{
	krts_context_restore(context, (union krts_state){ .word = 0 });
	return result;
}
EXPORT_SYMBOL_GPL(__krts_close_and_return);

static noinline long cross_with(struct krts_client *client, void *function,
				const void *argument, bool in_last_chance)
{
	return cross((long)argument, 0, 0, 0, 0, 0, client, function, NULL, in_last_chance);
}

/* May sleep. It waits for memory, since a device must not be left as it is for want of that. */
long krts_call_for(enum krts_duty duty, struct krts_client *client, void *function, void *a, void *b)
{
	struct krts_context *context;
	union krts_state state;
	long result;

	while (!(context = krts_context_get()))
		msleep(20);
	state = krts_context_nest(context);
	swap(context->duty, duty);
	result = __krts_call((long)a, (long)b, 0, 0, 0, 0, client, function);
	context->duty = duty;
	krts_context_restore(context, state);
	return result;
}

/* Enters even a stopped client. */
int krts_call_regardless(struct krts_client *client, void *function, const void *argument)
{
	return cross_with(client, function, argument, false);
}

/* For code that runs while a fault is handled, so that a fault in it ends only it. */
void krts_call_last_chance(struct krts_client *client, void *function, const void *argument)
{
	cross_with(client, function, argument, true);
}

/* Of those that krts can see. */
bool krts_holds_a_lock(void)
{
	const struct krts_context *context = krts_context_find();
	const struct krts_cleanup *cleanup = context ? context->cleanups : NULL;

	while (cleanup && !cleanup->is_lock)
		cleanup = cleanup->outer;
	return cleanup;
}

struct krts_cleanup *__krts_cleanup_push(struct krts_cleanup *cleanup)
{
	struct krts_context *context = krts_context_find();
	struct krts_boundary *boundary = krts_innermost(context);

	/* Without a boundary nothing unwinds, and the context may close before the block ends. */
	if (boundary) {
		cleanup->atomicity = krts_atomicity();
		cleanup->context = context;
		cleanup->outer = context->cleanups;
		context->cleanups = cleanup;
		if (cleanup->is_lock && !in_nmi() && !krts_is_static(boundary->client, cleanup->argument))
			krts_pin_lock(&cleanup->pin, cleanup->argument);
	}
	return cleanup;
}
EXPORT_SYMBOL_GPL(__krts_cleanup_push);

void __krts_cleanup_pop(struct krts_cleanup **variable)
{
	struct krts_cleanup *cleanup = *variable;

	if (cleanup->context)
		krts_cleanup_unlink(cleanup->context, cleanup);
	if (cleanup->always)
		cleanup->action(cleanup->argument);
}
EXPORT_SYMBOL_GPL(__krts_cleanup_pop);
