// SPDX-License-Identifier: GPL-2.0
/* The files under krts/ in debugfs. */
#include <krts/text.h>
#include <linux/debugfs.h>

#include "core/client.h"
#include "debugfs.h"
#include "core/report.h"
#include "core/anchor.h"
#include "task/task.h"

static struct dentry *directory;

static const char *state_of(const struct krts_client *client)
{
	static const char * const phases[] = {
		[KRTS_NOT_RUNNING] = "not running",
		[KRTS_ELABORATING] = "elaborating",
		[KRTS_RUNNING] = "running",
		[KRTS_FINALIZING] = "finalizing",
	};

	return READ_ONCE(client->refusal) == -EIO ? "stopped" : phases[READ_ONCE(client->phase)];
}

static void show_client(struct krts_client *client, void *file)
{
	struct krts_usage usage = krts_client_usage(client);
	char last[sizeof(client->faults.last)];

	krts_fault_log_read(&client->faults, last);
	seq_printf(file, "%s\n", client->name);
	seq_printf(file, "  state: %s\n", state_of(client));
	seq_printf(file, "  stack_size: %u\n", client->stack_limit);
	seq_printf(file, "  stack_high_water: %zu\n", usage.stack_high_water);
	seq_printf(file, "  heap_bytes: %zu\n", usage.heap_bytes);
	seq_printf(file, "  heap_peak: %zu\n", usage.heap_peak);
	if (client->heap_quota)
		seq_printf(file, "  heap_quota: %zu\n", client->heap_quota);
	seq_printf(file, "  faults: %u\n", usage.faults);
	if (*last)
		seq_printf(file, "  last_fault: %s\n", last);
}

static int clients_show(struct seq_file *file, void *unused)
{
	krts_visit_clients(show_client, file);
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(clients);

static void show_lateness(struct seq_file *file, const struct krts_task_stats *stats)
{
	for (int i = 0; i < KRTS_LATENESS_BUCKETS; i++) {
		bool is_last = i == KRTS_LATENESS_BUCKETS - 1;
		u64 count = READ_ONCE(stats->lateness[i]);

		if (count)
			seq_printf(file, "  lateness_%s_%lu_us: %llu\n", is_last ? "from" : "under",
				   BIT(i - is_last), count);
	}
}

static void show_task(const struct krts_task *task, void *file)
{
	static const char * const states[] = {
		[KRTS_TASK_UNSTARTED] = "unstarted",
		[KRTS_TASK_RUNNABLE] = "runnable",
		[KRTS_TASK_DELAYED] = "delayed",
		[KRTS_TASK_QUEUED] = "queued",
		[KRTS_TASK_SUSPENDED] = "suspended",
		[KRTS_TASK_TERMINATED] = "terminated",
		[KRTS_TASK_FAULTED] = "faulted",
	};
	const struct krts_task_stats *stats = &task->stats;

	seq_printf(file, "%s/%s\n", task->master->client->name, task->name);
	seq_printf(file, "  state: %s\n", states[READ_ONCE(task->state)]);
	seq_printf(file, "  pid: %d\n", task->thread->pid);
	seq_printf(file, "  priority: %d\n", task->priority);
	if (task->cpu)
		seq_printf(file, "  cpu: %u\n", task->cpu - 1);
	seq_printf(file, "  releases: %llu\n", READ_ONCE(stats->releases));
	seq_printf(file, "  deadline_misses: %llu\n", READ_ONCE(stats->deadline_misses));
	seq_printf(file, "  longest_run_ns: %lld\n", READ_ONCE(stats->longest_run));
	seq_printf(file, "  worst_lateness_ns: %lld\n", READ_ONCE(stats->worst_lateness));
	show_lateness(file, stats);
}

static void show_tasks_of(struct krts_client *client, void *file)
{
	krts_visit_tasks(client, show_task, file);
}

static int tasks_show(struct seq_file *file, void *unused)
{
	krts_visit_clients(show_tasks_of, file);
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(tasks);

static int contexts_show(struct seq_file *file, void *unused)
{
	seq_printf(file, "threads: %u\n", krts_threads_inside());
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(contexts);

void krts_debugfs_init(void)
{
	directory = debugfs_create_dir(__is_defined(KRTS_ENCAPSULATED) ?
				       "krts-" __stringify(KRTS_OWNER) : "krts", NULL);
	debugfs_create_file("clients", 0400, directory, NULL, &clients_fops);
	debugfs_create_file("contexts", 0400, directory, NULL, &contexts_fops);
	debugfs_create_file("tasks", 0400, directory, NULL, &tasks_fops);
}

void krts_debugfs_uninit(void)
{
	debugfs_remove(directory);
}
