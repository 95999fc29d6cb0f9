/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_UNWIND_H
#define _KRTS_FAULT_UNWIND_H

#include <krts/boundary.h>

/* Inline, to see the tracer's stack as the frame that calls through the boundary does. */
static __always_inline void krts_unwind_prepare(struct krts_boundary *boundary)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	boundary->graph_traced = krts_graph_stack();
	/* The tracer sets the indexes before it publishes the stack. */
	smp_rmb();
	boundary->graph_index = current->curr_ret_stack;
	boundary->graph_depth = current->curr_ret_depth;
#endif
}

void krts_unwind(const struct krts_boundary *boundary, long result);

#endif
