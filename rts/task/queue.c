// SPDX-License-Identifier: GPL-2.0
/* The ways in which an entry call can end other than well. */
#include "../core/exception.h"
#include "../core/last_chance.h"
#include "protected.h"
#include "queue.h"

/* The call that is being served gets Program_Error. */
void krts_call_fail(struct krts_protected *object, const char *why)
{
	struct krts_entry_call *call = object->serving;

	krts_occurrence_init(&call->raised, call->waiter.site, &krts_program_error);
	krts_occurrence_compose(&call->raised, __krts_pieces(why));
	krts_call_complete(object);
}

/* As krts_call_await(). @error is the wait's, and the call may have been served all the same. */
bool krts_call_end_badly(struct krts_entry_call *call, int error)
{
	if (error) {
		krts_protected_lock_again(call->object);
		if (!call->waiter.done) {
			krts_queue_remove(call->object, call->queue, call);
			call->result = error;
			return false;
		}
		krts_protected_unlock(call->object);
	}
	if (call->raised.id)
		krts_propagate(&call->raised);
	return true;
}

/* Every call gets Program_Error. */
void krts_queues_fail(struct krts_protected *object, const char *why)
{
	while (object->serving || object->waited_on) {
		krts_call_take(object, object->waited_on);
		krts_call_fail(object, why);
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
		call = list_prev_entry(queue->first, link);
		if (call->waiter.thread == current)
			return krts_queue_remove(object, queue, call);
	}
}
