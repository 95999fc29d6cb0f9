/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_CROSSING_H
#define _KRTS_GNAT_CROSSING_H

#include <krts/internal/ada.h>

#include "../core/boundary.h"
#include "../task/protected.h"
#include "../core/log.h"

/* One call into an Ada library, from the gate until the return. */
struct krts_ada_crossing {
	unsigned long limit;		/* the stack pointer must stay above it */
	const struct krts_site *site;	/* the user's last call of library code */
	unsigned long fpu_frame;	/* where the floating-point section began, or 0 */
	const void *callee;		/* of its last call that may have left the library */

	/* The guard saves these before a call of C that may raise. */
	union krts_state *state;
	union krts_state guarded_state;
	unsigned long guarded;		/* not 0 until that call ends */
	struct krts_jump jump;

	struct krts_stack *stack;	/* for its results */
	struct krts_ada_library *library;
	struct krts_foreign foreign;
	struct krts_cleanup *first_cleanups;
	struct krts_cleanup *own_cleanups;	/* those, and the locks that Ada holds */
	struct krts_tracing tracing;
	struct krts_flight *flights;	/* the newest */
	struct krts_flight *landed;	/* the last to do so */
	unsigned long usual_limit;
	unsigned long lock_flags;
	int preempt_count;		/* as it came in */
	u16 grace;			/* bytes past the limit that it may be lent */
	u8 lock_depth;
	bool overflowed;
	bool fpu_on;
	struct krts_line line;
};

static_assert(offsetof(struct krts_ada_crossing, limit) == KRTS_ADA_LIMIT);
static_assert(offsetof(struct krts_ada_crossing, site) == KRTS_ADA_SITE);
static_assert(offsetof(struct krts_ada_crossing, fpu_frame) == KRTS_ADA_FPU_FRAME);
static_assert(offsetof(struct krts_ada_crossing, callee) == KRTS_ADA_CALLEE);
static_assert(offsetof(struct krts_ada_crossing, state) == KRTS_ADA_STATE);
static_assert(offsetof(struct krts_ada_crossing, guarded_state) == KRTS_ADA_GUARDED_STATE);
static_assert(offsetof(struct krts_ada_crossing, guarded) == KRTS_ADA_GUARDED);
static_assert(offsetof(struct krts_ada_crossing, jump) == KRTS_ADA_JUMP);
static_assert(offsetof(struct krts_ada_gate, stack_bytes) == KRTS_GATE_STACK_BYTES);

/* Finalizers that run after an overflow need some stack, and a lock's holder must not fail. */
static inline void krts_ada_set_limit(struct krts_ada_crossing *ada)
{
	ada->limit = ada->usual_limit - (ada->overflowed ? ada->grace : 0) -
		       (ada->lock_depth ? ada->grace / 2 : 0);
}

enum krts_ada_purpose {
	KRTS_ADA_PLAIN,
	KRTS_ADA_ELABORATION,
	KRTS_ADA_LAST_CHANCE,
};

int krts_ada_run(struct krts_ada_library *library, enum krts_ada_purpose purpose, void *function,
		 long a, long b, int *result);

/* An Ada String. It travels in two registers. */
struct ada_string {
	char *data;
	const struct ada_bounds {
		int first;
		int last;
	} *bounds;
};

static inline struct krts_string krts_from_ada(struct ada_string text)
{
	long length = (long)text.bounds->last - text.bounds->first + 1;

	return krts_bytes(text.data, max(length, 0L));
}

/* Room on the secondary stack for a String that a function returns. */
struct ada_string krts_ada_result(struct krts_ada_crossing *ada, size_t length);

static inline struct ada_string krts_ada_string(struct krts_ada_crossing *ada, struct krts_string text)
{
	struct ada_string copy = krts_ada_result(ada, text.length);

	memcpy(copy.data, text.data, text.length);
	return copy;
}

/*
 * The compiler does not expect an exception from the stack checks or the FPU, and may not
 * unlock a protected object for one. So it must be a fault, which does.
 */
static inline void krts_ada_fault_if_protected(struct krts_ada_crossing *ada)
{
	if (krts_protected_since(ada->preempt_count))
		ada->guarded = 0;
}

static __always_inline struct krts_ada_crossing *krts_ada_crossing(void)
{
	return krts_arch_ada_crossing();
}

/* The running thread's, even while elaboration has a secondary stack of its own. */
static __always_inline struct krts_stack *krts_ada_own_stack(const struct krts_ada_crossing *ada)
{
	return container_of(ada->state, struct krts_stack, state);
}

/*
 * Defines a function that only Ada calls, so that no header declares it.
 * checkpatch-except: EXPORT_SYMBOL,MULTISTATEMENT_MACRO_USE_DO_WHILE
 */
#define KRTS_FOR_ADA(type, name, ...)			\
	type krts_ada_##name(__VA_ARGS__);		\
	EXPORT_SYMBOL_GPL(krts_ada_##name);		\
	type krts_ada_##name(__VA_ARGS__)

#endif
