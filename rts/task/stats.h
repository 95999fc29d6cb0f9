/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_STATS_H
#define _KRTS_TASK_STATS_H

#include <krts/task.h>

void krts_stats_begin_run(struct krts_task *task, ktime_t due);
void krts_stats_end_run(struct krts_task *task, ktime_t next);

#endif
