// SPDX-License-Identifier: GPL-2.0
/* Tells the core about tasks, and about what goes with them. */
#include "hooks.h"
#include "hotplug.h"
#include "power.h"
#include "protected.h"
#include "wait.h"

static void alert(struct krts_master *master)
{
	krts_tasks_alert(master);
	krts_outsiders_alert(master);
}

static void close(struct krts_master *master)
{
	krts_events_close(master);
	krts_interrupts_close(master);
}

static void note_fault(const struct krts_client *client, int error)
{
	struct krts_task *task = krts_find_task();

	if (task && task->master->client == client && !task->error)
		task->error = error;
}

static void abandon_actions(int depth)
{
	krts_protected_abandon(depth, true);
}

static bool holds_object_in(const void *start, size_t size)
{
	for (struct krts_protected *held = this_cpu_read(__krts_held); held; held = held->outer)
		if (krts_is_within(held, start, size))
			return true;
	return false;
}

void krts_tasking_init(void)
{
	static const struct krts_task_hooks hooks = {
		.init = krts_events_init,
		.start = krts_tasks_start,
		.alert = alert,
		.evict = krts_outsider_evict,
		.join = krts_tasks_join,
		.close = close,
		.note_fault = note_fault,
		.abandon_actions = abandon_actions,
		.holds_object_in = holds_object_in,
	};

	krts_task_layer = &hooks;
	krts_power_init();
}

void krts_tasking_uninit(void)
{
	krts_power_uninit();
	krts_hotplug_uninit();
}
