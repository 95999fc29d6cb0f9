/* SPDX-License-Identifier: GPL-2.0 */
/* A function to be called later, inside a boundary: by a work queue, or by a kernel timer. */
#ifndef _KRTS_WORK_H
#define _KRTS_WORK_H

#include <krts/owner.h>
#include <linux/workqueue.h>

enum krts_work_kind {
	KRTS_IN_THREAD,		/* it may sleep */
	KRTS_IN_SOFTIRQ,
};

struct krts_work {
	struct krts_resource resource;
	struct krts_visitors visitors;
	enum krts_work_kind kind;
	bool is_open;
	void (*function)(void *data);
	void *data;
	union {
		struct krts_job *job;
		struct timer_list timer;
	};
};

int krts_work_add(const struct krts_owner *owner, struct krts_work *work, enum krts_work_kind kind,
		  void (*function)(void *data), void *data);
void krts_work_schedule_at(const struct krts_site *site, struct krts_work *work, ktime_t delay);

#define krts_work_schedule(work, delay) krts_work_schedule_at(KRTS_HERE, work, delay)
#define krts_work_cancel(work) krts_work_schedule(work, KTIME_MAX)

#endif
