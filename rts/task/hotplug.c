// SPDX-License-Identifier: GPL-2.0
/*
 * Keeps tasks on their CPUs through hotplug and suspend. Left to itself, the scheduler
 * lets a thread whose CPU has gone run anywhere, for good.
 */
#include <linux/cpuhotplug.h>
#include <linux/cpumask.h>

#include "hotplug.h"
#include "park.h"
#include "task.h"

/* The kernel has few of these to give out, so one is taken only when a task needs it. */
static int hotplug_state;
static DEFINE_MUTEX(state_lock);

/* The kernel changes one CPU at a time. */
static unsigned int leaving_cpu;

/* Those that shared a CPU share another meanwhile, so their priorities still order them. */
static unsigned int cpu_for(const struct krts_task *task)
{
	unsigned int cpu = task->cpu - 1;

	if (cpu == leaving_cpu || !cpu_online(cpu))
		for_each_online_cpu(cpu)
			if (cpu != leaving_cpu)
				break;
	return cpu;
}

static bool is_misplaced(struct krts_task *task)
{
	return task->cpu && !krts_task_has_ended(task) &&
	       !cpumask_equal(&task->thread->cpus_mask, cpumask_of(cpu_for(task)));
}

/* They are parked, or one that has moved could run beside one that has not. */
static int place_all(unsigned int leaving)
{
	struct krts_task *task;

	leaving_cpu = leaving;
	krts_tasks_park(KRTS_FOR_MOVE, is_misplaced);
	mutex_lock(&krts_tasks_lock);
	krts_for_each_task(task)
		if (is_misplaced(task))
			set_cpus_allowed_ptr(task->thread, cpumask_of(cpu_for(task)));
	mutex_unlock(&krts_tasks_lock);
	krts_tasks_unpark(KRTS_FOR_MOVE);
	return 0;
}

static int cpu_came(unsigned int cpu)
{
	return place_all(nr_cpu_ids);
}

/* Before a task that names a CPU is started. */
int krts_hotplug_watch(void)
{
	int state;

	mutex_lock(&state_lock);
	state = hotplug_state ?:
		cpuhp_setup_state_nocalls(CPUHP_AP_ONLINE_DYN, "krts:tasks", cpu_came, place_all);
	hotplug_state = max(state, 0);
	mutex_unlock(&state_lock);
	return min(state, 0);
}

void krts_hotplug_uninit(void)
{
	if (hotplug_state)
		cpuhp_remove_state_nocalls(hotplug_state);
	hotplug_state = 0;
}
