/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/task.h> call. */
#ifndef _KRTS_INTERNAL_TASK_H
#define _KRTS_INTERNAL_TASK_H

#include <krts/internal/sleep.h>
#include <linux/ktime.h>

struct krts_task;

int krts_tasks_start(struct krts_master *master, struct krts_task *const *tasks);
void __krts_task_stop(struct krts_task *task);
int __must_check krts_delay_until_at(const struct krts_site *site, ktime_t time);

#endif
