/* SPDX-License-Identifier: GPL-2.0 */
/* A timing event calls a handler at a set time, with no task. */
#ifndef _KRTS_EVENT_H
#define _KRTS_EVENT_H

#include <krts/task.h>

struct krts_event;

/* It runs inside a boundary, in the timer's interrupt, on PREEMPT_RT too. */
struct krts_event_handler {
	void *argument;
	void (*function)(void *argument, struct krts_event *event);
};

/* All zero is not set. */
struct krts_event {
	void *tag;		/* so that Ada's event has the same address */
	struct timerqueue_node node;
	ktime_t time;
	struct krts_event_handler handler;
	struct krts_master *master;
	struct krts_pin pin;
};

bool krts_event_change(const struct krts_site *site, struct krts_master *master,
		       struct krts_event *event, ktime_t time, struct krts_event_handler handler);
void krts_event_cancel_sync_in(struct krts_master *master, struct krts_event *event);

/* Sets it to call function(argument, event) once, in place of what it was set for. */
#define krts_event_set(event, time, function, argument)				\
	krts_event_change(KRTS_HERE, &krts_this_client.master, event, time,	\
			  (struct krts_event_handler){ argument, function })

/* Returns whether it was set. Its handler may be running on another CPU. */
#define krts_event_cancel(event) krts_event_set(event, 0, NULL, NULL)

#define krts_event_cancel_sync(event) \
	__krts_sleeping(krts_event_cancel_sync_in(&krts_this_client.master, event))

#endif
