/* SPDX-License-Identifier: GPL-2.0 */
/* Measures each run of a task, from its release until it next blocks. */
#ifndef _KRTS_TASK_STATS_H
#define _KRTS_TASK_STATS_H

#include <krts/task.h>

#include "trace.h"

static __always_inline void krts_stats_begin_run(struct krts_task *task, ktime_t due)
{
	struct krts_task_stats *stats = &task->stats;
	ktime_t now = ktime_get();
	u64 lateness = max_t(ktime_t, now - due, 0);

	task->due = due;
	task->resumed = now;
	stats->releases++;
	stats->lateness[min(fls64(lateness / NSEC_PER_USEC), KRTS_LATENESS_BUCKETS - 1)]++;
	if (unlikely(lateness > stats->worst_lateness))
		stats->worst_lateness = lateness;
	trace_krts_release(task, lateness);
}

/* @next is when it is to be released again, or KTIME_MAX if that is not known. */
static __always_inline void krts_stats_end_run(struct krts_task *task, ktime_t now, ktime_t next)
{
	struct krts_task_stats *stats = &task->stats;

	if (unlikely(now - task->resumed > stats->longest_run))
		stats->longest_run = now - task->resumed;
	if (task->deadline ? now - task->due > task->deadline : next < now && stats->releases)
		stats->deadline_misses++;
}

#endif
