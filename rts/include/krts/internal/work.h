/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/work.h> call. */
#ifndef _KRTS_INTERNAL_WORK_H
#define _KRTS_INTERNAL_WORK_H

#include <krts/task.h>

struct krts_work;

void krts_work_schedule_at(const struct krts_site *site, struct krts_work *work, ktime_t delay);

#endif
