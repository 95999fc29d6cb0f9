/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_BOUNDARY_H
#define _KRTS_FAULT_BOUNDARY_H

#include <krts/boundary.h>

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

int krts_call_regardless(struct krts_client *client, void *function, const void *argument);
void krts_call_last_chance(struct krts_client *client, void *function, const void *argument);

#endif
