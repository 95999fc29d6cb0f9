/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_POWER_H
#define _KRTS_TASK_POWER_H

#include <krts/task.h>

extern bool krts_tasks_are_parking;

__cold void krts_task_park(struct krts_task *task);
void krts_power_init(void);
void krts_power_uninit(void);

/* For the running task, where it may sleep. */
static __always_inline void krts_task_heed_suspend(struct krts_task *task)
{
	if (unlikely(data_race(krts_tasks_are_parking)))
		krts_task_park(task);
}

#endif
