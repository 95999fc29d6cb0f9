/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The state of one thread of execution: a task, or a CPU's softirq, hardirq or NMI.
 * It is here for the inline fast paths. Clients use none of it directly.
 *
 * A task has a context only while it has a scope, mark or boundary open. It
 * tries the static one that its address hashes to, its home, and borrows a
 * temporary one if another task is there.
 */
#ifndef _KRTS_CONTEXT_H
#define _KRTS_CONTEXT_H

#include <krts/fault.h>
#include <krts/jump.h>
#include <krts/shadow.h>
#include <linux/hash.h>
#include <linux/mm.h>
#include <linux/preempt.h>

#define KRTS_HOME_BITS 6

/* All zero exactly when nothing is open. Restoring it releases everything since. */
union krts_state {
	struct {
		bool guarded;	/* the context's outermost boundary is open */
		u8 marks;
		u16 scopes;
		u32 used;	/* bytes of secondary stack */
	};
	u64 word;
};

/* What keeps a context from sleeping. */
struct krts_atomicity {
	int preempt_count;
	u16 rcu_depth;
	bool irqs_off;
};

/* How deep function_graph's own stack of return addresses is. */
struct krts_tracing {
	int index;
	int depth;
	bool traced;
};

/* Frames of another language inside a boundary, which may have handlers and finalizers. */
struct krts_binding {
	/*
	 * Offers the frames an occurrence, or with NULL only lets go of them. It returns
	 * if they do not handle it, and says whether their finalizers have all run.
	 */
	bool (*propagate)(struct krts_binding *binding, struct krts_occurrence *occurrence);
	struct krts_binding *outer;
	struct krts_cleanup *cleanups;	/* those from before the frames */
};

/* All zero describes a boundary that a plain task entered with nothing else open. */
struct krts_boundary {
	struct krts_jump jump;
	struct krts_client *client;
	struct krts_boundary *outer;
	struct krts_cleanup *cleanups;
	struct krts_binding *binding;
	struct krts_occurrence *caught;	/* for krts_try() */
	struct krts_atomicity atomicity;
	struct krts_tracing tracing;
	bool in_last_chance;
};

/* What krts has called a client for, where that changes the rules. */
enum krts_duty {
	KRTS_SERVING,
	KRTS_CLOSING,	/* a file, for its process */
	KRTS_PROBING,
	KRTS_TEARING_DOWN,
};

struct krts_context {
	unsigned long owner;
	union krts_state state;
	char *stack;
	unsigned long borrowed;	/* a bit for each thing that closing must do */
	atomic_t displaced;	/* tasks that belong here, but have a temporary context */
	enum krts_duty duty;
	struct krts_boundary outermost;
	struct krts_boundary *nested;
	struct krts_cleanup *cleanups;
	struct krts_task *task;	/* that has it for life */
} __aligned(256);

extern struct krts_context krts_homes[1 << KRTS_HOME_BITS];

struct krts_context *__krts_context_open(const struct krts_site *site);
void __krts_context_close(struct krts_context *context);
void __krts_stack_discard_above(struct krts_context *context, u32 used);

static __always_inline struct krts_context *krts_home(void)
{
	struct krts_context *home = &krts_homes[hash_32((unsigned long)current, KRTS_HOME_BITS)];

	/* Keeps one pointer in a register instead of an index and several sums. */
	asm("" : "+r"(home));
	return home;
}

static __always_inline bool krts_at_home(const struct krts_context *home)
{
	/* Only this task ever stores or removes its own address. */
	return likely(in_task()) && data_race(home->owner) == (unsigned long)current;
}

/* Fails if the home is taken, and also if @obstacle is not 0, since no task is there. */
static __always_inline bool krts_claim(struct krts_context *home, u32 obstacle)
{
	unsigned long nobody = obstacle;

	return try_cmpxchg_acquire(&home->owner, &nobody, (unsigned long)current);
}

/* A displaced task must keep to its temporary context, even if its home is now free. */
static __always_inline bool krts_enter_home(struct krts_context *home)
{
	return likely(in_task()) &&
	       (krts_at_home(home) || likely(krts_claim(home, atomic_read(&home->displaced))));
}

/* The caller must make the state nonzero. */
static __always_inline struct krts_context *krts_context_open(const struct krts_site *site)
{
	struct krts_context *context = krts_home();

	if (unlikely(!krts_enter_home(context)))
		context = __krts_context_open(site);
	return context;
}

/* Opens a scope, and returns the state that closes it. */
static __always_inline union krts_state krts_context_nest(struct krts_context *context)
{
	union krts_state before = { .word = context->state.word };

	context->state.scopes++;
	return before;
}

static __always_inline void krts_context_rewind(struct krts_context *context,
						union krts_state state)
{
	if (KRTS_SHADOW || want_init_on_free())
		__krts_stack_discard_above(context, state.used);
	context->state.word = state.word;
}

/* For one whose state is zero, and that has nothing borrowed. */
static __always_inline void krts_context_leave(struct krts_context *context)
{
	/* Pairs with krts_claim(). */
	smp_store_release(&context->owner, 0);
}

/* Also gives the context up, if nothing stays open. */
static __always_inline void krts_context_restore(struct krts_context *context,
						 union krts_state state)
{
	krts_context_rewind(context, state);
	if (state.word)
		return;
	if (unlikely(context->borrowed))
		__krts_context_close(context);
	else
		krts_context_leave(context);
}

#endif
