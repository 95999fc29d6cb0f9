/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Work items and timers
 *
 * A work item has a function called later, inside a boundary. The caller is either a work queue or
 * a kernel timer.
 */
#ifndef _KRTS_WORK_H
#define _KRTS_WORK_H

#include <krts/internal/work.h>
#include <krts/owner.h>
#include <linux/workqueue.h>

/**
 * enum krts_work_kind - where the function of a work item runs
 * @KRTS_IN_THREAD: In a thread of a work queue, where it may sleep.
 * @KRTS_IN_SOFTIRQ: In the softirq of a kernel timer, where it must not sleep.
 */
enum krts_work_kind {
	KRTS_IN_THREAD,
	KRTS_IN_SOFTIRQ,
};

/**
 * struct krts_work - a work item or a timer
 *
 * Its members are private. krts_work_add() sets it up, and krts_remove() removes it early.
 */
struct krts_work {
	/* private: */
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

/**
 * krts_work_add() - make a work item ready to be scheduled
 * @owner: the result of krts_owner()
 * @work: the work item, which must last until it is removed
 * @kind: where @function is to run
 * @function: the function to call; two calls of it for one item never overlap
 * @data: is passed to @function
 *
 * Context: Process context; may sleep.
 * Return: 0, -EBUSY if @work is already in use, or -ENOMEM.
 */
int krts_work_add(const struct krts_owner *owner, struct krts_work *work, enum krts_work_kind kind,
		  void (*function)(void *data), void *data);

/**
 * krts_work_schedule() - have a work item's function called once
 * @work: points to the work item; one that is not in use is ignored
 * @delay: the least time until the call, in nanoseconds
 *
 * This replaces any call that is pending.
 *
 * Context: Any but an NMI.
 */
#define krts_work_schedule(work, delay) krts_work_schedule_at(KRTS_HERE, work, delay)

/**
 * krts_work_cancel() - cancel the pending call of a work item's function
 * @work: points to the work item; one that is not in use is ignored
 *
 * A call that has begun goes on. krts_remove() also waits for that call.
 *
 * Context: Any but an NMI.
 */
#define krts_work_cancel(work) krts_work_schedule(work, KTIME_MAX)

#endif
