/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The steps of an entry call. Each language strings them together, since only it can
 * call its barriers and bodies. The object is locked from a call's arrival until its wait.
 */
#ifndef _KRTS_TASK_QUEUE_H
#define _KRTS_TASK_QUEUE_H

#include "call.h"
#include "trace.h"

void krts_call_fail(struct krts_protected *object, const char *why);
bool krts_call_end_badly(struct krts_entry_call *call, int error);
void krts_queues_fail(struct krts_protected *object, const char *why);
void krts_queues_forget_current(struct krts_protected *object);

static __always_inline struct krts_queue **krts_queue_place(struct krts_protected *object,
							    const struct krts_queue *queue)
{
	struct krts_queue **place = &object->waited_on;

	while (*place && unlikely(*place < queue))
		place = &(*place)->next;
	return place;
}

static __always_inline void krts_queue_add(struct krts_protected *object, struct krts_queue *queue,
					   struct krts_entry_call *call)
{
	struct krts_queue **place;

	if (unlikely(queue->count++))
		return list_add_tail(&call->link, &queue->first->link);
	INIT_LIST_HEAD(&call->link);
	queue->first = call;
	place = krts_queue_place(object, queue);
	queue->next = *place;
	*place = queue;
}

static __always_inline void krts_queue_remove(struct krts_protected *object, struct krts_queue *queue,
					      struct krts_entry_call *call)
{
	if (unlikely(--queue->count)) {
		if (queue->first == call)
			queue->first = list_next_entry(call, link);
		list_del(&call->link);
	} else {
		*krts_queue_place(object, queue) = queue->next;
		queue->next = NULL;
	}
}

/* Its waiter is ready. Unless this fails, the object is locked, and is serving the call. */
static __always_inline int krts_call_arrive(struct krts_entry_call *call,
					    struct krts_protected *object, struct krts_queue *queue,
					    void *parameters)
{
	int error = krts_waiter_check(&call->waiter);

	if (unlikely(error))
		return error;
	call->object = object;
	call->queue = queue;
	call->parameters = parameters;
	call->result = 0;
	call->is_queued = false;
	call->raised.id = NULL;
	krts_protected_begin(call->waiter.site, object);
	object->serving = call;
	return 0;
}

/*
 * For a call that has arrived at a closed barrier, unless that failed it. Returns whether
 * other barriers may have opened, which they can only if one has read a count.
 */
static __always_inline bool krts_call_enqueue(struct krts_entry_call *call, unsigned int max_length)
{
	struct krts_protected *object = call->object;

	if (unlikely(call->waiter.done))
		return false;
	if (unlikely(call->queue->count >= max_length) && max_length) {
		krts_call_fail(object, "the entry's queue is full");
		return false;
	}
	object->serving = NULL;
	call->is_queued = true;
	krts_queue_add(object, call->queue, call);
	trace_krts_entry_queue(call);
	return object->uses_counts;
}

/* Begins to serve the call that has just arrived, or else the queue's oldest. */
static __always_inline struct krts_entry_call *krts_call_take(struct krts_protected *object,
							      struct krts_queue *queue)
{
	struct krts_entry_call *call = object->serving;

	if (!call) {
		call = object->serving = queue->first;
		krts_queue_remove(object, queue, call);
	}
	trace_krts_entry_serve(call);
	return call;
}

/* The call that is being served is over. */
static __always_inline void krts_call_complete(struct krts_protected *object)
{
	struct krts_entry_call *call = object->serving;

	object->serving = NULL;
	if (call->is_queued)
		krts_waiter_release(&call->waiter);
	else
		call->waiter.done = true;
}

/*
 * Returns true when the call is over, or raises what its body did. Otherwise it has been
 * withdrawn, with an errno for its result, and the object is locked: a count has changed.
 */
static __always_inline bool krts_call_await(struct krts_entry_call *call, bool is_static)
{
	int error = 0;

	if (call->is_queued)
		error = is_static ? krts_waiter_block(&call->waiter, KRTS_TASK_QUEUED) :
				    krts_waiter_block_at(&call->waiter, KRTS_TASK_QUEUED, call->object);
	return likely(!error && !call->raised.id) || krts_call_end_badly(call, error);
}

#endif
