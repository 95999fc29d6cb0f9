/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_PARK_H
#define _KRTS_TASK_PARK_H

#include <krts/task.h>

/* The numbers of bits in krts_task.parking. A stop only passes through, so a wait has one test. */
enum krts_parking { KRTS_FOR_SUSPEND, KRTS_FOR_MOVE, KRTS_FOR_STOP };

__cold void krts_task_park(struct krts_task *task);
void krts_tasks_park(enum krts_parking reason, bool (*which)(struct krts_task *task));
void krts_tasks_unpark(enum krts_parking reason);
void krts_task_park_if_suspending(struct krts_task *task);

/* For the running task, where it may sleep. */
static __always_inline void krts_task_park_if_asked(struct krts_task *task)
{
	if (unlikely(READ_ONCE(task->parking)))
		krts_task_park(task);
}

#endif
