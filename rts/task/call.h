/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_CALL_H
#define _KRTS_TASK_CALL_H

#include <krts/exception.h>
#include <krts/protected.h>

#include "wait.h"

/* It lives in the caller's frame or, for Ada, in its context. */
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

#endif
