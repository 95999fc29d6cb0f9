// SPDX-License-Identifier: GPL-2.0
/* Holds tasks at their next wait, while the system changes under them. */
#include <linux/delay.h>

#include "../core/cleanup.h"
#include "park.h"
#include "task.h"

/* How long they have to get there. */
#define PATIENCE (5 * HZ)

static bool is_suspending;
static DECLARE_WAIT_QUEUE_HEAD(parked);

void krts_task_park(struct krts_task *task)
{
	/* Another task, or a driver's suspend callback, may need it. */
	if (krts_holds_a_lock())
		return;
	wait_event_idle(parked, !READ_ONCE(task->parking) || READ_ONCE(task->stopping));
}

/* For one that is being started, under krts_tasks_lock. */
void krts_task_park_if_suspending(struct krts_task *task)
{
	task->parking = is_suspending ? BIT(KRTS_FOR_SUSPEND) : 0;
}

/* An uninterruptible sleep, as for a lock or a device, is part of a run. */
static bool is_late(const struct krts_task *task, enum krts_parking reason)
{
	return test_bit(reason, &task->parking) &&
	       !(READ_ONCE(task->thread->__state) & (TASK_INTERRUPTIBLE | TASK_NOLOAD | TASK_DEAD));
}

static unsigned int count_late(enum krts_parking reason, bool names_them)
{
	struct krts_task *task;
	unsigned int count = 0;

	mutex_lock(&krts_tasks_lock);
	krts_for_each_task(task) {
		if (!is_late(task, reason))
			continue;
		count++;
		if (names_them)
			pr_warn("%s: task %s has not come to a wait, so it runs on through the %s\n",
				task->master->client->name, task->name,
				reason == KRTS_FOR_SUSPEND ? "suspend" : "change of CPUs");
	}
	mutex_unlock(&krts_tasks_lock);
	return count;
}

/* Returns when each of them, or with NULL every task, is at a wait or has had its time. */
void krts_tasks_park(enum krts_parking reason, bool (*which)(struct krts_task *task))
{
	unsigned long deadline = jiffies + PATIENCE;
	struct krts_task *task;

	mutex_lock(&krts_tasks_lock);
	is_suspending |= reason == KRTS_FOR_SUSPEND;
	krts_for_each_task(task)
		if (!which || which(task))
			set_bit(reason, &task->parking);
	mutex_unlock(&krts_tasks_lock);
	/* Pairs with the barrier in waking a task, which is then either seen late or sees the bit. */
	smp_mb();
	while (count_late(reason, false) && time_before(jiffies, deadline))
		fsleep(2 * USEC_PER_MSEC);
	count_late(reason, true);
}

void krts_tasks_unpark(enum krts_parking reason)
{
	struct krts_task *task;

	mutex_lock(&krts_tasks_lock);
	is_suspending &= reason != KRTS_FOR_SUSPEND;
	krts_for_each_task(task)
		clear_bit(reason, &task->parking);
	mutex_unlock(&krts_tasks_lock);
	wake_up_all(&parked);
}
