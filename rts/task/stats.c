// SPDX-License-Identifier: GPL-2.0
/* Measures each run of a task, from its release until it next blocks. */
#include "stats.h"

#define CREATE_TRACE_POINTS
#include "trace.h"

static void count(u64 *counter)
{
	WRITE_ONCE(*counter, *counter + 1);
}

void krts_stats_begin_run(struct krts_task *task, ktime_t due)
{
	struct krts_task_stats *stats = &task->stats;
	ktime_t now = ktime_get(), lateness;

	/* A time from before its last release only asks to run now. */
	if (due < task->due)
		due = now;
	lateness = max_t(ktime_t, now - due, 0);
	task->due = due;
	task->resumed = now;
	count(&stats->releases);
	count(&stats->lateness[min(fls64((u64)lateness / NSEC_PER_USEC), KRTS_LATENESS_BUCKETS - 1)]);
	if (lateness > stats->worst_lateness)
		WRITE_ONCE(stats->worst_lateness, lateness);
	trace_krts_release(task, lateness);
}

/* @next is when it is to be released again, or KTIME_MAX if that is not known. */
void krts_stats_end_run(struct krts_task *task, ktime_t next)
{
	struct krts_task_stats *stats = &task->stats;
	ktime_t now = ktime_get();

	if (now - task->resumed > stats->longest_run)
		WRITE_ONCE(stats->longest_run, now - task->resumed);
	if (task->deadline ? now - task->due > task->deadline :
			     stats->releases && next > task->due && next < now)
		count(&stats->deadline_misses);
}
