// SPDX-License-Identifier: GPL-2.0
/* Discards frames, and what the kernel's tools remember about them. */
#include <linux/llist.h>
#include <linux/rethook.h>

#include "unwind.h"

/* function_graph keeps the real return addresses on a stack of its own. */
static __always_inline void forget_traced_calls(const struct krts_boundary *boundary)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	/* Where the stack is of words, the index counts them; else it names the top entry. */
	const int empty = __same_type(*current->ret_stack, unsigned long) ? 0 : -1;

	if (!krts_graph_stack())
		return;
	WRITE_ONCE(current->curr_ret_depth, boundary->graph_traced ? boundary->graph_depth : -1);
	WRITE_ONCE(current->curr_ret_stack, boundary->graph_traced ? boundary->graph_index : empty);
#endif
}

/*
 * So do kretprobes. Nothing to free an entry is exported, so the dead ones go
 * under the live ones, where the kernel collects them when the task exits.
 */
static __always_inline void forget_probed_calls(unsigned long low, unsigned long high)
{
#ifdef CONFIG_RETHOOK
	struct llist_node *dead = current->rethooks.first, *last = NULL, *node, **tail;

	for (node = dead; node; last = node, node = node->next) {
		unsigned long frame = container_of(node, struct rethook_node, llist)->frame;

		if (frame < low || frame >= high)
			break;
	}
	if (!last)
		return;

	WRITE_ONCE(current->rethooks.first, node);
	WRITE_ONCE(last->next, NULL);
	for (tail = &current->rethooks.first; *tail; tail = &(*tail)->next)
		;
	WRITE_ONCE(*tail, dead);
#endif
}

/* Makes the call through @boundary return @result. */
void krts_unwind(const struct krts_boundary *boundary, long result)
{
	unsigned long low = current_stack_pointer, high = boundary->jump.sp;

	/* The discarded frames will never remove their red zones. */
	if (IS_ENABLED(CONFIG_KASAN_GENERIC) && IS_ENABLED(CONFIG_KASAN_STACK))
		__krts_shadow((void *)low, high - low, true);
	forget_probed_calls(low, high);
	forget_traced_calls(boundary);
	krts_arch_resume(&boundary->jump, result);
}
