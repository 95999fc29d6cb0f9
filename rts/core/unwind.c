// SPDX-License-Identifier: GPL-2.0
/* Discards frames, and what the kernel's tools remember about them. */
#include <linux/kprobes.h>
#include <linux/llist.h>
#include <linux/rethook.h>

#include "unwind.h"

/* function_graph keeps the real return addresses on a stack of its own. */
static __always_inline void forget_traced_calls(const struct krts_tracing *tracing)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	/* Where the stack is of words, the index counts them; else it names the top entry. */
	const int empty = __same_type(*current->ret_stack, unsigned long) ? 0 : -1;

	if (!krts_graph_stack())
		return;
	WRITE_ONCE(current->curr_ret_depth, tracing->traced ? tracing->depth : -1);
	WRITE_ONCE(current->curr_ret_stack, tracing->traced ? tracing->index : empty);
#endif
}

#ifdef CONFIG_RETHOOK
#define frame_of(node) container_of(node, struct rethook_node, llist)->frame
#elif defined(CONFIG_KRETPROBES)
#define frame_of(node) ((unsigned long)container_of(node, struct kretprobe_instance, llist)->fp)
#endif

/*
 * So do kretprobes. Nothing to free an entry is exported, so the dead ones go
 * under the live ones, where the kernel collects them when the task exits.
 */
static __always_inline void forget_probed_calls(unsigned long low, unsigned long high)
{
#ifdef krts_probed_calls
	struct llist_node *dead = krts_probed_calls->first, *last = NULL, *node, **tail;

	for (node = dead; node; last = node, node = node->next)
		if (frame_of(node) < low || frame_of(node) > high)
			break;
	if (!last)
		return;

	WRITE_ONCE(krts_probed_calls->first, node);
	WRITE_ONCE(last->next, NULL);
	for (tail = &krts_probed_calls->first; *tail; tail = &(*tail)->next)
		;
	WRITE_ONCE(*tail, dead);
#endif
}

/* As krts_arch_resume(). */
void krts_unwind(const struct krts_jump *jump, long result, long second,
		 const struct krts_tracing *tracing)
{
	unsigned long low = current_stack_pointer;

	/* The discarded frames will never remove their red zones. */
	if (IS_ENABLED(CONFIG_KASAN_GENERIC) && IS_ENABLED(CONFIG_KASAN_STACK))
		__krts_shadow((void *)low, jump->sp - low, true);
	forget_probed_calls(low, krts_arch_probed_frame(jump));
	forget_traced_calls(tracing);
	krts_arch_resume(jump, result, second);
}
