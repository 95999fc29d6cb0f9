// SPDX-License-Identifier: GPL-2.0
/* Entries in C. */
#include <linux/export.h>

#include "queue.h"

/* What the body raises is for its caller, who may be another thread. */
static __always_inline void serve(struct krts_entry *entry)
{
	struct krts_entry_call *call = krts_call_take(entry->object, &entry->queue);

	call->result = krts_call_on(__krts_catching(&call->raised), call->waiter.site->client,
				    entry->body, entry, call->parameters);
	krts_call_complete(entry->object);
}

/* Until no barrier with a call is open. */
void __krts_protected_serve(struct krts_protected *object)
{
	for (struct krts_queue *queue = object->waited_on; queue;) {
		struct krts_entry *entry = container_of(queue, struct krts_entry, queue);

		if (entry->when(entry)) {
			serve(entry);
			queue = object->waited_on;
		} else {
			queue = queue->next;
		}
	}
}
EXPORT_SYMBOL_GPL(__krts_protected_serve);

int krts_entry_call_at(const struct krts_site *site, struct krts_entry *entry, void *parameters)
{
	struct krts_entry_call call __attribute__((__uninitialized__));
	int error;

	krts_waiter_init_for_c(&call.waiter, site);
	error = krts_call_arrive(&call, entry->object, &entry->queue, parameters);
	if (error)
		return error;
	if (entry->when(entry)) {
		serve(entry);
		krts_protected_end(&entry->object);
	} else if (krts_call_enqueue(&call, entry->max_queue_length)) {
		krts_protected_end(&entry->object);
	} else {
		krts_protected_unlock(entry->object);
	}
	if (!krts_call_await(&call, false))
		krts_protected_end(&entry->object);
	return call.result;
}
EXPORT_SYMBOL_GPL(krts_entry_call_at);
