// SPDX-License-Identifier: GPL-2.0
/* The files under krts/ in debugfs. */
#include <krts/text.h>
#include <linux/debugfs.h>

#include "client/client.h"
#include "client/runtime.h"
#include "debugfs.h"
#include "fault/report.h"
#include "stack/context.h"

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

static int contexts_show(struct seq_file *file, void *unused)
{
	struct krts_context_counts counts = krts_context_count();

	seq_printf(file, "static: %u\ntemporary: %u\n", counts.at_home, counts.displaced);
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(contexts);

void krts_debugfs_init(void)
{
	directory = debugfs_create_dir(KRTS_IS_PRIVATE ? "krts-" __stringify(KRTS_OWNER) : "krts",
				       NULL);
	debugfs_create_file("clients", 0400, directory, NULL, &clients_fops);
	debugfs_create_file("contexts", 0400, directory, NULL, &contexts_fops);
}

void krts_debugfs_uninit(void)
{
	debugfs_remove(directory);
}
