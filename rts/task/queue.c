// SPDX-License-Identifier: GPL-2.0
/*
 * The steps of an entry call. Each language strings them together, since only it can
 * call its barriers and bodies. The object is locked between a call's arrival and its wait.
 */
#include "../fault/exception.h"
#include "../fault/last_chance.h"
#include "protected.h"
#include "queue.h"
#include "trace.h"

/* Its waiter is ready. Unless this fails, the object is locked, and is serving the call. */
int krts_call_arrive(struct krts_entry_call *call, struct krts_protected *object,
		     struct krts_queue *queue, void *parameters)
{
	int error = krts_waiter_stop_error(&call->waiter);

	if (error)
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

static struct krts_queue **place_of(struct krts_protected *object, const struct krts_queue *queue)
{
	struct krts_queue **place = &object->waited_on;

	while (*place && *place < queue)
		place = &(*place)->next;
	return place;
}

static void add(struct krts_entry_call *call)
{
	struct krts_queue *queue = call->queue;

	if (!queue->count++) {
		struct krts_queue **place = place_of(call->object, queue);

		INIT_LIST_HEAD(&queue->calls);
		queue->next = *place;
		*place = queue;
	}
	list_add_tail(&call->link, &queue->calls);
	call->is_queued = true;
}

static void remove(struct krts_entry_call *call)
{
	struct krts_queue *queue = call->queue;

	list_del(&call->link);
	if (!--queue->count) {
		*place_of(call->object, queue) = queue->next;
		queue->next = NULL;
	}
}

/* The call that is being served is over. */
void krts_call_complete(struct krts_protected *object)
{
	struct krts_entry_call *call = object->serving;

	object->serving = NULL;
	if (call->is_queued)
		krts_waiter_release(&call->waiter);
	else
		call->waiter.done = true;
}

static void fail(struct krts_protected *object, const char *why)
{
	struct krts_entry_call *call = object->serving;

	krts_occurrence_init(&call->raised, call->waiter.site, &krts_program_error);
	krts_occurrence_compose(&call->raised, __krts_pieces(why));
	krts_call_complete(object);
}

/* For a call that has arrived at a closed barrier, unless that failed it. */
void krts_call_enqueue(struct krts_entry_call *call, unsigned int max_length)
{
	if (unlikely(call->waiter.done))
		return;
	if (unlikely(max_length && call->queue->count >= max_length))
		return fail(call->object, "the entry's queue is full");
	call->object->serving = NULL;
	add(call);
	trace_krts_entry_queue(call);
}

/* Begins to serve the call that has just arrived, or else the queue's oldest. */
struct krts_entry_call *krts_call_take(struct krts_protected *object, struct krts_queue *queue)
{
	if (!object->serving) {
		object->serving = krts_queue_first(queue);
		remove(object->serving);
	}
	trace_krts_entry_serve(object->serving);
	return object->serving;
}

/*
 * Returns true when the call is over, or raises what its body did. Otherwise it has been
 * withdrawn, with an errno for its result, and the object is locked: a count has changed.
 */
bool krts_call_await(struct krts_entry_call *call)
{
	int error = call->is_queued ? krts_waiter_block(&call->waiter, KRTS_TASK_QUEUED) : 0;

	if (unlikely(error)) {
		krts_protected_lock_again(call->object);
		if (!call->waiter.done) {
			remove(call);
			call->result = error;
			return false;
		}
		krts_protected_unlock(call->object);
	}
	if (unlikely(call->raised.id))
		krts_propagate(&call->raised);
	return true;
}

/* Every call gets Program_Error. */
void krts_queues_fail(struct krts_protected *object, const char *why)
{
	while (object->serving || object->waited_on) {
		krts_call_take(object, object->waited_on);
		fail(object, why);
	}
}

/* The action is being abandoned, and the frame of any call of this thread's own with it. */
void krts_queues_forget_current(struct krts_protected *object)
{
	struct krts_entry_call *call = object->serving;

	if (call) {
		call->result = -EIO;
		krts_call_complete(object);
	}
	for (struct krts_queue *queue = object->waited_on; queue && in_task(); queue = queue->next) {
		/* It came last. */
		call = list_last_entry(&queue->calls, struct krts_entry_call, link);
		if (call->waiter.thread == current)
			return remove(call);
	}
}
