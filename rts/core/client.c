// SPDX-License-Identifier: GPL-2.0
/* The life of a client. */
#include <linux/delay.h>
#include <linux/export.h>
#include <linux/mutex.h>
#include <linux/sched/signal.h>

#include "client.h"
#include "elaborate.h"
#include "heap.h"
#include "hooks.h"
#include "master.h"
#include "report.h"
#include "stack.h"

bool krts_hold_clients;

static LIST_HEAD(clients);
static DEFINE_MUTEX(clients_lock);

static void release_runtime(const struct krts_client *client)
{
	if (client->runtime)
		client->runtime->stop();
}

static void find_data(struct krts_client *client, const struct module *module)
{
#ifdef for_each_mod_mem_type
	const struct module_memory *data = &module->mem[MOD_DATA];
#else
	const struct module_layout *data = &module->core_layout;
#endif

	client->data_start = data->base;
	client->data_size = data->size;
}

int krts_client_start(struct krts_client *client)
{
	int error;

	if (client->abi != KRTS_ABI) {
		pr_err("%ps was built for another version of krts; rebuild its module\n", client);
		return -ENOEXEC;
	}
	if (client->phase != KRTS_NOT_RUNNING)
		return -EBUSY;
	while (READ_ONCE(krts_hold_clients) && !fatal_signal_pending(current))
		msleep(20);
	error = client->runtime ? client->runtime->start() : 0;
	if (error)
		return error;
	error = krts_stack_client_init(client);
	if (error) {
		release_runtime(client);
		return error;
	}
	if (client->module)
		find_data(client, client->module);
	krts_heap_open(&client->heap, client->heap_quota);
	krts_fault_log_init(&client->faults);
	krts_masters_init(client);
	WRITE_ONCE(client->phase, KRTS_ELABORATING);
	WRITE_ONCE(client->refusal, 0);

	mutex_lock(&clients_lock);
	list_add_tail(&client->link, &clients);
	mutex_unlock(&clients_lock);

	error = krts_elaborate(client);
	if (client->allocate_only_in_elaboration)
		krts_heap_close(&client->heap);
	if (!error && client->tasks)
		error = krts_task_layer->start(&client->master, client->tasks);
	if (error)
		krts_client_finish(client);
	else
		WRITE_ONCE(client->phase, KRTS_RUNNING);
	return error;
}
EXPORT_SYMBOL_GPL(krts_client_start);

void krts_client_finish(struct krts_client *client)
{
	if (client->phase == KRTS_NOT_RUNNING)
		return;
	WRITE_ONCE(client->phase, KRTS_FINALIZING);
	krts_masters_stop(client);
	krts_finalize(client);

	mutex_lock(&clients_lock);
	list_del(&client->link);
	mutex_unlock(&clients_lock);

	WRITE_ONCE(client->refusal, -ENXIO);
	WRITE_ONCE(client->phase, KRTS_NOT_RUNNING);
	krts_masters_uninit(client);
	krts_heap_empty(&client->heap);
	krts_stack_client_uninit(client);
	release_runtime(client);
}
EXPORT_SYMBOL_GPL(krts_client_finish);

struct krts_usage krts_client_usage(const struct krts_client *client)
{
	struct krts_usage usage;

	usage.stack_high_water = READ_ONCE(client->stack_high_water);
	usage.heap_bytes = READ_ONCE(client->heap.bytes);
	usage.heap_peak = READ_ONCE(client->heap.peak);
	usage.faults = atomic_read(&client->faults.count);
	return usage;
}
EXPORT_SYMBOL_GPL(krts_client_usage);

/* No client finishes during a visit. */
void krts_visit_clients(void (*visit)(struct krts_client *client, void *data), void *data)
{
	struct krts_client *client;

	mutex_lock(&clients_lock);
	list_for_each_entry(client, &clients, link)
		visit(client, data);
	mutex_unlock(&clients_lock);
}
