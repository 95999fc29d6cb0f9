/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Timing events
 *
 * A timing event calls a function at a set time, without a task. The function runs inside a
 * boundary. It runs in the timer's interrupt, even on PREEMPT_RT, so it must not sleep.
 */
#ifndef _KRTS_EVENT_H
#define _KRTS_EVENT_H

#include <krts/internal/event.h>

/**
 * struct krts_event - a timing event
 *
 * Its members are private. An event that is all zeroes is not set.
 */
struct krts_event {
	/* private: */
	void *tag;		/* so that Ada's event has the same address */
	struct timerqueue_node node;
	ktime_t time;
	struct krts_event_handler handler;
	struct krts_master *master;
	struct krts_pin pin;
};

/**
 * krts_event_set() - have a function called once, at a set time
 * @event: points to the event, which must last while it is set and while @function runs
 * @time: a time by krts_clock(); events for the same time fire in the order in which they were set
 * @function: a ``void (void *argument, struct krts_event *event)``
 * @argument: is passed to @function
 *
 * This replaces whatever the event was set for. Once the client has begun to finalize, its events
 * can only be cancelled.
 *
 * Context: Any but an NMI.
 * Return: true if the event was already set.
 */
#define krts_event_set(event, time, function, argument)				\
	krts_event_change(KRTS_HERE, &krts_this_client.master, event, time,	\
			  (struct krts_event_handler){ argument, function })

/**
 * krts_event_cancel() - cancel a timing event
 * @event: points to the event
 *
 * Its function may still be running on another CPU when this returns.
 *
 * Context: Any but an NMI.
 * Return: true if the event was set.
 */
#define krts_event_cancel(event) krts_event_set(event, 0, NULL, NULL)

/**
 * krts_event_cancel_sync() - cancel a timing event, and wait until its function has returned
 * @event: points to the event, which may then be freed
 *
 * Context: Process context; may sleep.
 */
#define krts_event_cancel_sync(event) \
	__krts_sleeping(krts_event_cancel_sync_in(&krts_this_client.master, event))

#endif
