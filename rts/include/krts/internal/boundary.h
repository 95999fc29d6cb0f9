/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A boundary is a record in its caller's frame. The compiler makes the call as the function's
 * prototype says, but to a stub of the architecture's, which saves the registers in the record
 * and jumps on. A fault restores them, so to the caller the function seems to return.
 */
#ifndef _KRTS_INTERNAL_BOUNDARY_H
#define _KRTS_INTERNAL_BOUNDARY_H

#include <krts/arch.h>
#include <krts/internal/arguments.h>
#include <krts/internal/result.h>
#include <krts/stack.h>
#include <linux/rcupdate.h>

/* What keeps code from sleeping. */
struct krts_atomicity {
	unsigned long irq_flags;
	int preempt_count;
	int rcu_depth;
};

/* How deep function_graph's own stack of return addresses is. */
struct krts_tracing {
	int index;
	int depth;
	bool traced;
};

/* What krts has called a client for, where that changes the rules. */
enum krts_duty {
	KRTS_SERVING,
	KRTS_CLOSING,	/* a file, for its process */
	KRTS_PROBING,
	KRTS_TEARING_DOWN,
};

/* All zero for a krts_call(). */
struct krts_terms {
	struct krts_occurrence *caught;
	u8 duty;
	bool is_forced;		/* it enters even a stopped client */
	bool is_last_chance;	/* it runs while a fault is handled */
};

/* Most boundaries have nothing to say here, so this is written only when one has. */
struct krts_notes {
	struct krts_terms terms;
	union krts_state state;	/* of the secondary stack, or zero if none was open */
	struct krts_tracing tracing;
	int error;
};

#define KRTS_HAS_NOTES 1

struct krts_boundary {
	struct krts_jump jump;
	unsigned long client;	/* its address, plus KRTS_HAS_NOTES */
	struct krts_anchor *anchor;
	struct krts_boundary *outer;
	struct krts_atomicity atomicity;
	unsigned int level;	/* only on PREEMPT_RT, where the count does not show a softirq */
	struct krts_notes notes;
};

/* Saves the registers in the newest boundary, and jumps to the address that its ip had. */
extern char krts_arch_stub[];

/* Makes the call return @result, with @second in the register for a second word of result. */
void krts_arch_resume(const struct krts_jump *jump, long result, long second);

int __krts_boundary_end(const struct krts_boundary *boundary);

static __always_inline void krts_note_atomicity(struct krts_atomicity *atomicity)
{
	WRITE_ONCE(atomicity->irq_flags, arch_local_save_flags());
	WRITE_ONCE(atomicity->preempt_count, preempt_count());
	WRITE_ONCE(atomicity->rcu_depth, rcu_preempt_depth());
}

static __always_inline unsigned long krts_graph_stack(void)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	return (unsigned long)current->ret_stack;
#else
	return 0;
#endif
}

/* Inline, to see the tracer's stack as the frame that will be resumed does. */
static __always_inline void krts_note_tracing(struct krts_tracing *tracing)
{
#ifdef CONFIG_FUNCTION_GRAPH_TRACER
	tracing->traced = krts_graph_stack();
	/* The tracer sets the indexes before it publishes the stack. */
	smp_rmb();
	tracing->index = current->curr_ret_stack;
	tracing->depth = current->curr_ret_depth;
#endif
}

/* Returns 0, or the errno of a refusal. */
static __always_inline int krts_boundary_open(struct krts_boundary *boundary,
					      struct krts_client *client, struct krts_terms terms)
{
	/* A call that races with a fault counts as before it. */
	unsigned int refusal = data_race(client->refusal);
	struct krts_anchor *anchor = krts_anchor();

	if (unlikely(refusal | (unsigned long)anchor->stack | krts_graph_stack()) ||
	    terms.caught || terms.duty || terms.is_last_chance) {
		struct krts_stack *stack;

		refusal = terms.is_forced ? 0 : READ_ONCE(client->refusal);
		if (refusal)
			return refusal;
		/* Looking again here spares the usual path a register. */
		barrier();
		stack = krts_stack_find();
		boundary->client = (unsigned long)client + KRTS_HAS_NOTES;
		boundary->notes.terms = terms;
		boundary->notes.state.word = stack ? krts_stack_nest(stack).word : 0;
		boundary->notes.error = 0;
		krts_note_tracing(&boundary->notes.tracing);
	} else {
		boundary->client = (unsigned long)client;
	}
	boundary->anchor = anchor;
	boundary->outer = anchor->boundary;
	krts_note_atomicity(&boundary->atomicity);
	if (IS_ENABLED(CONFIG_PREEMPT_RT))
		boundary->level = krts_level();
	krts_publish(anchor->boundary, boundary);
	return 0;
}

#define __krts_is_named(function) __same_type(function, *(function))

#ifdef __CHECKER__
#define __krts_pointer_for(function) __auto_type
#define krts_arch_call(jump, call) (call)
#else
/* Without "noreturn" or "const", which "&" would keep, and which are not true of the stub. */
#define __krts_pointer_for(function) \
	typeof(typeof(__builtin_choose_expr(__krts_is_named(function), function, *(function))) *)
#endif

/* The stub gets the boundary as its static chain, unless the architecture has another way. */
#ifndef krts_arch_call
#define krts_arch_call(jump, call) __builtin_call_with_static_chain(call, jump)
#endif

/* Only x86-64 needs more than this. */
#ifndef krts_arch_address_of
#define krts_arch_address_of(local) (&(local))
#define krts_arch_has_changed(local) barrier()
#define krts_arch_own_stub(pointer) __krts_shared_stub(pointer)
#endif

#define __krts_shared_stub(pointer) (__boundary->jump.ip = (unsigned long)(pointer), krts_arch_stub)

/*
 * @after_fault is an expression for the result of a call that failed, and may use __error.
 * checkpatch-except: VOLATILE
 */
#define __krts_cross(whose, terms, after_fault, function, ...) ({				\
	__krts_pointer_for(function) __function = &*(function);					\
	__krts_keep_all(0, ##__VA_ARGS__)							\
	static typeof(__krts_value_of(__function(__krts_kept_all(0, ##__VA_ARGS__))))		\
		__zeroes __maybe_unused;							\
	struct krts_boundary __record __attribute__((__uninitialized__));			\
	struct krts_boundary *__boundary = krts_arch_address_of(__record);			\
	typeof(__function) __stub = (void *)__builtin_choose_expr(__krts_is_named(function),	\
		krts_arch_own_stub(__function), __krts_shared_stub(__function));		\
	int __error = krts_boundary_open(__boundary, whose, terms);				\
												\
	__auto_type __outcome = unlikely(__error) ? (after_fault) : ({				\
		__auto_type __result = __krts_value_of(krts_arch_call(__boundary,		\
				__stub(__krts_kept_all(0, ##__VA_ARGS__))));			\
												\
		krts_arch_has_changed(__record);						\
		WRITE_ONCE(__record.anchor->boundary, __record.outer);				\
		likely(!(__record.client & KRTS_HAS_NOTES)) ? __result : ({			\
			/* Kept in the frame, or each call would save a register for it. */	\
			volatile typeof(__result) __kept = __result;				\
												\
			__error = __krts_boundary_end(krts_arch_address_of(__record));		\
			unlikely(__error) ? (after_fault) : __kept;				\
		});										\
	});											\
	/* "?:" has made an int of a bool. */							\
	typeof(__zeroes) __typed = __outcome;							\
	__typed;										\
})

#define __krts_safely __krts_after_fault(__function, __zeroes, __error)
#define __krts_terms(...) ((struct krts_terms){ __VA_ARGS__ })

/* krts_call() for any client, and with struct krts_terms. */
#define krts_call_on(terms, client, ...) __krts_cross(client, terms, __krts_safely, __VA_ARGS__)
#define krts_call_in(client, ...) krts_call_on(__krts_terms(), client, __VA_ARGS__)

#endif
