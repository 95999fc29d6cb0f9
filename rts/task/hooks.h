/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_HOOKS_H
#define _KRTS_TASK_HOOKS_H

#include "../core/hooks.h"

void krts_tasking_init(void);
void krts_tasking_uninit(void);

/* Each kind of thing that a master owns provides its part of struct krts_task_hooks. */
void krts_tasks_alert(struct krts_master *master);
void krts_tasks_join(struct krts_master *master);
void krts_outsiders_alert(struct krts_master *master);
void krts_outsider_evict(struct krts_master *master, const struct task_struct *thread);
void krts_events_init(struct krts_master *master);
void krts_events_close(struct krts_master *master);
void krts_interrupts_close(struct krts_master *master);

#endif
