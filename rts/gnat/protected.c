// SPDX-License-Identifier: GPL-2.0
/* Ada's protected objects. System.Tasking.Protected_Objects.Entries strings the steps together. */
#include <linux/export.h>

#include "../core/exception.h"
#include "../core/block.h"
#include "../task/queue.h"
#include "waits.h"

/* As rts/ada/tasking/s-taprob.ads and s-tpoben.ads have them. */
static_assert(sizeof(struct krts_protected) == 8 * 6);
static_assert(sizeof(struct krts_queue) == 8 * 3);

static_assert(sizeof(struct krts_entry_call) <= sizeof_field(struct krts_block, entry_call));

/* A negative ceiling is one that the source leaves unspecified. */
KRTS_FOR_ADA(void, protected_init, struct krts_protected *object, int ceiling)
{
	*object = (struct krts_protected){ ceiling < 0 ? KRTS_MAX_PRIORITY : ceiling, true };
}

KRTS_FOR_ADA(notrace void, protect, struct krts_protected *object)
{
	if (!krts_protected_lock_quickly(object))
		__krts_protected_lock(krts_ada_crossing()->site, object);
}

/* Needs no guard. Returns the object if krts_ada_protect() must be called after all. */
KRTS_FOR_ADA(notrace struct krts_protected *, protect_quickly, struct krts_protected *object)
{
	if (likely(krts_protected_lock_quickly(object)))
		return NULL;
	/* The preemption count that it records must not be that of a floating-point section. */
	return krts_ada_crossing()->fpu_on ? object : krts_protected_lock_or_refuse(object);
}

KRTS_FOR_ADA(notrace void, unprotect, struct krts_protected *object)
{
	krts_protected_unlock(object);
}

static __always_inline struct krts_queue *unlock_unless(struct krts_protected *object,
							struct krts_queue *called)
{
	if (!called)
		krts_protected_unlock(object);
	return called;
}

/* Returns the first entry that has calls, or else unlocks the object. */
KRTS_FOR_ADA(notrace struct krts_queue *, first_called, struct krts_protected *object)
{
	return unlock_unless(object, object->waited_on);
}

/* The same, for the entries after this one. */
KRTS_FOR_ADA(noinline notrace struct krts_queue *, next_called, struct krts_protected *object,
	     const struct krts_queue *queue)
{
	return unlock_unless(object, queue->next);
}

/* The same, once a body has returned. */
KRTS_FOR_ADA(notrace struct krts_queue *, call_complete, struct krts_protected *object)
{
	krts_call_complete(object);
	return unlock_unless(object, object->waited_on);
}

KRTS_FOR_ADA(notrace int, call_count, struct krts_protected *object, const struct krts_queue *queue)
{
	object->uses_counts = true;
	return queue->count;
}

/* In a frame of Ada's the call would be zeroed each time. A thread makes one at a time. */
KRTS_FOR_ADA(notrace struct krts_entry_call *, call_arrive, struct krts_protected *object,
	     struct krts_queue *queue, void *parameters)
{
	struct krts_entry_call *call = (void *)krts_block_of(krts_ada_own_stack(krts_ada_crossing()))->entry_call;

	krts_ada_waiter_init(&call->waiter);
	krts_ada_end_wait(&call->waiter, krts_call_arrive(call, object, queue, parameters));
	return call;
}

/* Returns as krts_ada_first_called() does. */
KRTS_FOR_ADA(notrace struct krts_queue *, call_enqueue, struct krts_entry_call *call, int max_length)
{
	return unlock_unless(call->object,
			     krts_call_enqueue(call, max_length) ? call->object->waited_on : NULL);
}

KRTS_FOR_ADA(notrace void *, call_take, struct krts_protected *object, struct krts_queue *queue)
{
	return krts_call_take(object, queue)->parameters;
}

/* From the handler that GNAT puts around each entry body. */
KRTS_FOR_ADA(void, call_raised, struct krts_protected *object)
{
	krts_occurrence_copy(&object->serving->raised, &krts_ada_crossing()->landed->occurrence);
}

KRTS_FOR_ADA(void, calls_fail, struct krts_protected *object)
{
	krts_queues_fail(object, "a barrier raised an exception");
}

KRTS_FOR_ADA(notrace bool, call_await, struct krts_entry_call *call)
{
	/* The profiles allow no protected object that could be freed. */
	return krts_call_await(call, true);
}

KRTS_FOR_ADA(void, call_give_up, const struct krts_entry_call *call)
{
	krts_ada_abort_wait(&call->waiter, call->result);
}
