/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/event.h> call. */
#ifndef _KRTS_INTERNAL_EVENT_H
#define _KRTS_INTERNAL_EVENT_H

#include <krts/task.h>

struct krts_event;

/* It runs inside a boundary, in the timer's interrupt, on PREEMPT_RT too. */
struct krts_event_handler {
	void *argument;
	void (*function)(void *argument, struct krts_event *event);
};

bool krts_event_change(const struct krts_site *site, struct krts_master *master,
		       struct krts_event *event, ktime_t time, struct krts_event_handler handler);
void krts_event_cancel_sync_in(struct krts_master *master, struct krts_event *event);

#endif
