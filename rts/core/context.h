/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_STACK_CONTEXT_H
#define _KRTS_STACK_CONTEXT_H

#include <krts/exception.h>

#include "stock.h"

#define KRTS_FLIGHTS 10

/* An occurrence that a language binding is propagating or handling. */
struct krts_flight {
	struct krts_occurrence occurrence;
	struct krts_flight *older;	/* or the next free one */
	unsigned long frame;	/* where it last landed */
	u32 pad;
	u16 handlers;		/* that are running for it */
	bool from_heap;
};

struct krts_live_mark {
	u64 serial;
	union krts_state before;
};

/* A context's static stack, at KRTS_MAX_ALIGN, and the bookkeeping that no fast path needs. */
struct krts_block {
	char stack[KRTS_STACK_SIZE * KRTS_STACK_SPREAD];
	char scratch[KRTS_IMAGE_SIZE];
	u64 next_serial;
	struct krts_live_mark marks[KRTS_MAX_MARKS];
	/* Larger stacks. An object that ends past the static one has its offset in one of these. */
	char *extensions[KRTS_STOCK_CLASSES];
	struct krts_fault fault;	/* that is being reported */
	struct krts_flight *free_flights;
	struct krts_flight flights[KRTS_FLIGHTS];
	u64 entry_call[52];		/* for a language binding */
};

static inline struct krts_block *krts_block_of(const struct krts_context *context)
{
	return (struct krts_block *)context->stack;
}

struct krts_context_counts {
	unsigned int at_home;
	unsigned int displaced;
};

/* Softirq, hardirq and NMI. */
#define KRTS_LEVELS 3

extern struct krts_context __percpu *krts_cpu_contexts;

struct krts_context *krts_context_find_displaced(void);
struct krts_context *krts_context_get_displaced(void);

/* On PREEMPT_RT a softirq is preemptible code that borrows a task. */
static __always_inline bool krts_in_cpu_context(void)
{
	return IS_ENABLED(CONFIG_PREEMPT_RT) ? in_nmi() || in_hardirq() : !in_task();
}

static __always_inline struct krts_context *krts_cpu_context(void)
{
	return this_cpu_ptr(krts_cpu_contexts) + (in_nmi() ? 2 : in_hardirq() ? 1 : 0);
}

/* Returns NULL if no scope, mark or boundary is open. */
static __always_inline struct krts_context *krts_context_find(void)
{
	struct krts_context *context;

	if (krts_in_cpu_context()) {
		context = krts_cpu_context();
		return context->state.word ? context : NULL;
	}
	context = krts_home();
	return krts_at_home(context) ? context : krts_context_find_displaced();
}

/* Returns NULL for want of memory. The caller must make the state nonzero. */
static __always_inline struct krts_context *krts_context_get(void)
{
	struct krts_context *home;

	if (krts_in_cpu_context())
		return krts_cpu_context();
	home = krts_home();
	return krts_enter_home(home) ? home : krts_context_get_displaced();
}

struct krts_context *krts_context_get_for_life(void);
struct krts_context *krts_context_create(void);
void krts_context_destroy(struct krts_context *context);
void krts_context_reclaim(struct krts_context *context);
struct krts_context_counts krts_context_count(void);
int krts_context_init(void);
void krts_context_uninit(void);

#endif
