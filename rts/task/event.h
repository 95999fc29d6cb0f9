/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_EVENT_H
#define _KRTS_TASK_EVENT_H

#include <krts/event.h>

struct krts_event_handler krts_event_read(const struct krts_site *site, struct krts_master *master,
					  const struct krts_event *event, ktime_t *time);

#endif
