/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_TASK_H
#define _KRTS_TASK_TASK_H

#include <krts/task.h>

extern struct mutex krts_tasks_lock;
extern struct list_head krts_all_tasks;

/* Of every client. The caller holds krts_tasks_lock. */
#define krts_for_each_task(task) list_for_each_entry(task, &krts_all_tasks, among_all)

void krts_task_activated(struct krts_task *task);
bool krts_task_await_end(struct krts_task *task);
void krts_visit_tasks(struct krts_client *client,
		      void (*visit)(const struct krts_task *task, void *data), void *data);

static inline bool krts_task_has_ended(const struct krts_task *task)
{
	/* Pairs with task_main(). */
	return smp_load_acquire(&task->state) >= KRTS_TASK_TERMINATED;
}

#endif
