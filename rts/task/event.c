// SPDX-License-Identifier: GPL-2.0
/* Timing events. A master has one timer for them all, so an event that is not set is only data. */
#include <krts/boundary.h>
#include <linux/export.h>

#include "event.h"
#include "../core/master.h"
#include "hooks.h"
#include "wait.h"

static struct krts_event *first_event(struct krts_master *master)
{
	struct timerqueue_node *node = timerqueue_getnext(&master->events);

	return node ? container_of(node, struct krts_event, node) : NULL;
}

static struct krts_event_handler clear(struct krts_master *master, struct krts_event *event)
{
	struct krts_event_handler handler = event->handler;

	if (handler.function)
		timerqueue_del(&master->events, &event->node);
	krts_unpin(&event->pin);
	event->handler = (struct krts_event_handler){};
	return handler;
}

static void cancel_pinned(const struct krts_site *site, struct krts_pin *pin)
{
	struct krts_event *event = container_of(pin, struct krts_event, pin);

	krts_event_cancel_sync_in(event->master, event);
}

static const struct krts_pin_kind set = { "a timing event", KRTS_RANK_HANDLER, cancel_pinned };

/* The free looks again, until the handler has returned or has set the event anew. */
static void await_handler(const struct krts_site *site, struct krts_pin *pin)
{
	cpu_relax();
}

static bool is_own_handler(const struct krts_pin *pin)
{
	return container_of(pin, const struct krts_master, firing_pin)->firing_cpu == smp_processor_id();
}

static const struct krts_pin_kind firing = {
	"a timing event", KRTS_RANK_HANDLER, await_handler, is_own_handler
};

static void arm(struct krts_master *master)
{
	hrtimer_start(&master->timer, first_event(master)->node.expires, HRTIMER_MODE_ABS_HARD);
}

static enum hrtimer_restart fire(struct hrtimer *timer)
{
	struct krts_master *master = container_of(timer, struct krts_master, timer);
	ktime_t now = ktime_get();
	struct krts_event *event;

	raw_spin_lock(&master->lock);
	while ((event = first_event(master)) && event->node.expires <= now) {
		struct krts_event_handler handler;

		master->firing = event;
		master->firing_cpu = smp_processor_id();
		krts_pin(&master->firing_pin, master->client, event, &firing);
		handler = clear(master, event);
		raw_spin_unlock(&master->lock);
		krts_call_in(master->client, handler.function, handler.argument, event);
		raw_spin_lock(&master->lock);
		krts_unpin(&master->firing_pin);
	}
	master->firing = NULL;
	if (event)
		arm(master);
	raw_spin_unlock(&master->lock);
	return HRTIMER_NORESTART;
}

bool krts_event_change(const struct krts_site *site, struct krts_master *master,
		       struct krts_event *event, ktime_t time, struct krts_event_handler handler)
{
	unsigned long flags;
	bool was_set;

	krts_require_waker(site);
	if (!master->client)
		return false;
	raw_spin_lock_irqsave(&master->lock, flags);
	was_set = clear(master, event).function;
	if (handler.function && !READ_ONCE(master->closed)) {
		event->handler = handler;
		event->time = time;
		event->master = master;
		krts_pin(&event->pin, master->client, event, &set);
		/* Or a handler that sets a past time would never let its interrupt end. */
		event->node.expires = max(time, ktime_get() + 1);
		timerqueue_init(&event->node);
		if (timerqueue_add(&master->events, &event->node))
			arm(master);
	}
	raw_spin_unlock_irqrestore(&master->lock, flags);
	return was_set;
}
EXPORT_SYMBOL_GPL(krts_event_change);

void krts_event_cancel_sync_in(struct krts_master *master, struct krts_event *event)
{
	bool is_firing = master->client;

	while (is_firing) {
		raw_spin_lock_irq(&master->lock);
		clear(master, event);
		is_firing = master->firing == event;
		raw_spin_unlock_irq(&master->lock);
		cpu_relax();
	}
}
EXPORT_SYMBOL_GPL(krts_event_cancel_sync_in);

struct krts_event_handler krts_event_read(const struct krts_site *site, struct krts_master *master,
					  const struct krts_event *event, ktime_t *time)
{
	struct krts_event_handler handler;
	unsigned long flags;

	krts_require_waker(site);
	raw_spin_lock_irqsave(&master->lock, flags);
	handler = event->handler;
	*time = event->time;
	raw_spin_unlock_irqrestore(&master->lock, flags);
	return handler;
}

void krts_events_init(struct krts_master *master)
{
	timerqueue_init_head(&master->events);
	hrtimer_init(&master->timer, CLOCK_MONOTONIC, HRTIMER_MODE_ABS_HARD);
	master->timer.function = fire;
}

void krts_events_close(struct krts_master *master)
{
	struct krts_event *event;

	raw_spin_lock_irq(&master->lock);
	while ((event = first_event(master)))
		clear(master, event);
	raw_spin_unlock_irq(&master->lock);
	hrtimer_cancel(&master->timer);
}
