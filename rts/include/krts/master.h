/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A master owns tasks, timing events, interrupt handlers and other resources. A
 * client has one, and its Ada library has another. Clients use none of it directly.
 */
#ifndef _KRTS_MASTER_H
#define _KRTS_MASTER_H

#include <linux/hrtimer.h>
#include <linux/irq_work.h>

/* See pin.h. All zero is not pinned. */
struct krts_pin {
	const struct krts_pin_kind *kind;
	const void *address;
	struct hlist_node link;
};

struct krts_master {
	struct krts_client *client;
	raw_spinlock_t lock;		/* covers the lists and the events */
	bool stopping;			/* nothing may start, or wait */
	bool closed;			/* nor may an event be set */
	struct task_struct *closer;	/* goes on to run the finalizers */
	struct irq_work alarm;
	struct list_head tasks;
	struct list_head outsiders;	/* the waiters that are not its tasks */
	struct list_head interrupts;
	struct list_head resources;
	struct timerqueue_head events;
	struct hrtimer timer;
	struct krts_event *firing;
	struct krts_pin firing_pin;	/* not in the event, which its handler may free */
	int firing_cpu;
};

#endif
