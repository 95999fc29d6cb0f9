/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_BOUNDARY_H
#define _KRTS_FAULT_BOUNDARY_H

#include <krts/boundary.h>
#include <krts/cleanup.h>

#include "pin.h"

static inline struct krts_boundary *krts_innermost(struct krts_context *context)
{
	if (!context)
		return NULL;
	return context->nested ?: context->state.guarded ? &context->outermost : NULL;
}

static inline struct krts_atomicity krts_atomicity(void)
{
	return (struct krts_atomicity){ preempt_count(), rcu_preempt_depth(), irqs_disabled() };
}

/* A declaration, for a block that raises nothing. The action runs if the thread dies in it. */
#define krts_at_death(action, argument) __krts_cleanup(action, argument, .at_death = true)

/* For the context's newest. */
static inline void krts_cleanup_unlink(struct krts_context *context, struct krts_cleanup *cleanup)
{
	context->cleanups = cleanup->outer;
	krts_unpin_lock(&cleanup->pin);
}

bool krts_holds_a_lock(void);
long krts_call_for(enum krts_duty duty, struct krts_client *client, void *function, void *a, void *b);
int krts_call_regardless(struct krts_client *client, void *function, const void *argument);
void krts_call_last_chance(struct krts_client *client, void *function, const void *argument);

#endif
