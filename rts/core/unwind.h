/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_UNWIND_H
#define _KRTS_FAULT_UNWIND_H

#include <krts/boundary.h>

/* Inline, to see the tracer's stack as the frame that will be resumed does. */
static __always_inline void krts_unwind_prepare(struct krts_tracing *tracing)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	tracing->traced = krts_graph_stack();
	/* The tracer sets the indexes before it publishes the stack. */
	smp_rmb();
	tracing->index = current->curr_ret_stack;
	tracing->depth = current->curr_ret_depth;
#endif
}

#ifdef CONFIG_RETHOOK
#define krts_probed_calls (&current->rethooks)
#elif defined(CONFIG_KRETPROBES)
#define krts_probed_calls (&current->kretprobe_instances)
#endif

/* If not, krts_arch_resume() does all that krts_unwind() would. */
static __always_inline bool krts_frames_are_watched(void)
{
#ifdef krts_probed_calls
	if (krts_probed_calls->first)
		return true;
#endif
	return IS_ENABLED(CONFIG_KASAN) || krts_graph_stack();
}

void krts_unwind(const struct krts_jump *jump, long result, long second,
		 const struct krts_tracing *tracing);

#endif
