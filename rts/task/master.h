/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_MASTER_H
#define _KRTS_TASK_MASTER_H

#include <krts/client.h>

void krts_masters_init(struct krts_client *client);
void krts_masters_alert(struct krts_client *client);
void krts_masters_stop(struct krts_client *client);
void krts_masters_uninit(struct krts_client *client);
void krts_master_stop(struct krts_master *master);
void krts_outsider_evict(struct krts_master *master, const struct task_struct *thread);

/* What a call gets that the master's stopping has cut short. */
static inline int krts_master_error(const struct krts_master *master)
{
	return READ_ONCE(master->client->refusal) ?: -ESHUTDOWN;
}

/* Why it takes on nothing more, or 0. */
static inline int krts_master_refusal(const struct krts_master *master)
{
	if (!master->client)
		return -ENXIO;
	return READ_ONCE(master->stopping) ? krts_master_error(master) : 0;
}

/* The other language's comes last, as its units finalize last. */
static inline struct krts_master *krts_next_master(struct krts_client *client,
						   const struct krts_master *master)
{
	return master == &client->master && client->prelude ? &client->prelude->master : NULL;
}

#define krts_for_each_master(each, client) \
	for (struct krts_master *each = &(client)->master; each; each = krts_next_master(client, each))

/* Each kind of thing that a master owns provides these. */
void krts_tasks_alert(struct krts_master *master);
void krts_tasks_join(struct krts_master *master);
void krts_outsiders_alert(struct krts_master *master);
void krts_events_init(struct krts_master *master);
void krts_events_close(struct krts_master *master);
void krts_interrupts_close(struct krts_master *master);

#endif
