// SPDX-License-Identifier: GPL-2.0
/* Stops what a client has running, at a fault and at unload. */
#include <linux/debugfs.h>

#include "../core/owner.h"
#include "master.h"

static void alert(struct krts_master *master)
{
	unsigned long flags;

	raw_spin_lock_irqsave(&master->lock, flags);
	WRITE_ONCE(master->stopping, true);
	krts_tasks_alert(master);
	krts_outsiders_alert(master);
	raw_spin_unlock_irqrestore(&master->lock, flags);
}

static void ring(struct irq_work *alarm)
{
	alert(container_of(alarm, struct krts_master, alarm));
}

void krts_masters_init(struct krts_client *client)
{
	client->top_priority = 0;
	krts_for_each_master(master, client) {
		*master = (struct krts_master){ .client = client, .alarm = IRQ_WORK_INIT_HARD(ring) };
		raw_spin_lock_init(&master->lock);
		INIT_LIST_HEAD(&master->tasks);
		INIT_LIST_HEAD(&master->outsiders);
		INIT_LIST_HEAD(&master->interrupts);
		INIT_LIST_HEAD(&master->resources);
		krts_events_init(master);
	}
}

/* For the fault that stops a client, which may be in an NMI. */
void krts_masters_alert(struct krts_client *client)
{
	krts_for_each_master(master, client)
		irq_work_queue(&master->alarm);
}

static void stop_tasks(struct krts_master *master)
{
	WRITE_ONCE(master->closer, current);
	alert(master);
	krts_tasks_join(master);
}

static void stop_callbacks(struct krts_master *master)
{
	krts_release_rank(master, NULL, KRTS_RANK_ENTRANCE);
	krts_release_rank(master, NULL, KRTS_RANK_DRIVER);
	WRITE_ONCE(master->closed, true);
	krts_events_close(master);
	krts_interrupts_close(master);
}

/* Tasks go first, so that one can quiet a device that still has its handler. */
void krts_master_stop(struct krts_master *master)
{
	stop_tasks(master);
	stop_callbacks(master);
}

void krts_masters_stop(struct krts_client *client)
{
	/* A task of one may be waiting in the other. */
	krts_for_each_master(master, client)
		alert(master);
	krts_for_each_master(master, client)
		stop_tasks(master);
	krts_for_each_master(master, client)
		stop_callbacks(master);
}

/* After the finalizers, once no fault can stop the client any more. */
void krts_masters_uninit(struct krts_client *client)
{
	krts_for_each_master(master, client) {
		krts_release_rank(master, NULL, KRTS_RANK_PASSIVE);
		irq_work_sync(&master->alarm);
	}
	debugfs_remove(client->debugfs);
	client->debugfs = NULL;
}
