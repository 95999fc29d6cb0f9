/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_QUEUE_H
#define _KRTS_TASK_QUEUE_H

#include <krts/exception.h>
#include <krts/protected.h>

#include "wait.h"

/* It lives in the caller's frame. */
struct krts_entry_call {
	struct krts_waiter waiter;
	struct list_head link;
	struct krts_protected *object;
	struct krts_queue *queue;
	void *parameters;
	int result;
	bool is_queued;
	struct krts_occurrence raised;	/* for the caller to raise again, if it has an id */
};

static inline struct krts_entry_call *krts_queue_first(const struct krts_queue *queue)
{
	return list_first_entry(&queue->calls, struct krts_entry_call, link);
}

int krts_call_arrive(struct krts_entry_call *call, struct krts_protected *object,
		     struct krts_queue *queue, void *parameters);
void krts_call_enqueue(struct krts_entry_call *call, unsigned int max_length);
struct krts_entry_call *krts_call_take(struct krts_protected *object, struct krts_queue *queue);
void krts_call_complete(struct krts_protected *object);
bool krts_call_await(struct krts_entry_call *call);
void krts_queues_fail(struct krts_protected *object, const char *why);
void krts_queues_forget_current(struct krts_protected *object);

#endif
