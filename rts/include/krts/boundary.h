/* SPDX-License-Identifier: GPL-2.0 */
/* A boundary is a call into a client that a fault returns from, with an errno. */
#ifndef _KRTS_BOUNDARY_H
#define _KRTS_BOUNDARY_H

#include <krts/context.h>
#include <linux/rcupdate.h>

long __krts_call(long a, long b, long c, long d, long e, long f, struct krts_client *client,
		 void *function);
long __krts_close_and_return(long result, struct krts_context *context);

static __always_inline unsigned long krts_graph_stack(void)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	return (unsigned long)current->ret_stack;
#else
	return 0;
#endif
}

static __always_inline u32 krts_obstacles(struct krts_client *client, struct krts_context *home)
{
	/* A call that races with a fault counts as before it; only this task displaces itself. */
	u32 shared = data_race(client->refusal | home->displaced.counter);

	return shared | preempt_count() | rcu_preempt_depth();
}

/*
 * The usual entry is by a task that holds nothing and is not traced. There is no
 * state to record for it but the registers, and those go in its home.
 */
static __always_inline long krts_cross(struct krts_client *client, void *function, bool by_name,
				       long a, long b, long c, long d, long e, long f)
{
	const union krts_state guarded = { .guarded = true };
	struct krts_context *home = krts_home();
	long result;

	/* The preemption count shows every interrupt but a softirq on PREEMPT_RT. */
	if (!by_name || (IS_ENABLED(CONFIG_PREEMPT_RT) && !in_task()) ||
	    unlikely(krts_graph_stack()) || unlikely(irqs_disabled()) ||
	    unlikely(!krts_claim(home, krts_obstacles(client, home))))
		return __krts_call(a, b, c, d, e, f, client, function);

	home->state.word = guarded.word;
	home->outermost.client = client;
	result = krts_arch_call_by_name(&home->outermost.jump, function, a, b, c, d, e, f);
	if (unlikely(home->borrowed))
		return __krts_close_and_return(result, home);
	home->state.word = 0;
	krts_context_leave(home);
	return result;
}

/* Declarations only. checkpatch-except: MULTISTATEMENT_MACRO_USE_DO_WHILE */
#define __krts_declare_call(result, words, function, ...)			\
	typeof((function)(__VA_ARGS__)) result;					\
	_Static_assert(__same_type(result, int) || __same_type(result, long),	\
		       "the function must return an int or a long, to hold an errno"); \
	_Static_assert(__krts_count(0, ##__VA_ARGS__) <= 7, "more than six arguments"); \
	krts_arch_declare_words(words, function, ##__VA_ARGS__)

/**
 * krts_call() - call a function inside a boundary
 * @function: returns an int or a long
 * @...: up to six integers or pointers; give a bool parameter a bool
 *
 * Every way from the kernel into a client needs one. The boundary is also a
 * scope of the secondary stack.
 *
 * Context: Any.
 * Return: what @function returns; the errno of a fault in it; -EIO if the client
 * is stopped; -ENXIO if it is not running; or -ENOMEM if no context can be had.
 */
#define krts_call(function, ...) ({						\
	__krts_declare_call(__result, __words, function, ##__VA_ARGS__);	\
										\
	__result = krts_cross(&krts_this_client, function, __same_type(function, *(function)), \
			      __words[0], __words[1], __words[2], __words[3], __words[4], \
			      __words[5]);					\
	__result;								\
})

#endif
