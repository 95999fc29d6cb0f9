// SPDX-License-Identifier: GPL-2.0
/* How the cost of each thing changes with how many there are. */
#include <linux/vmalloc.h>

#include "scale.h"

#define MOST_BLOCKS 1000000
#define MOST_CLIENTS 100
#define CALLS 1000

/* A prime, so that steps of it visit each block once, far from the last. */
#define STRIDE 7919

KRTS_CLIENT();

#define FILL_AND_EMPTY(blocks, count, allocate, free) do {	\
	for (size_t i = 0; i < count; i++)			\
		blocks[i] = allocate;				\
	for (size_t i = 0; i < count; i++)			\
		free(blocks[i * STRIDE % count]);		\
} while (0)

static int measure_heap(void **blocks, size_t count)
{
	s64 ours = S64_MAX, baseline = S64_MAX;

	for (int try = 0; try < 3; try++) {
		s64 cost = COST(count, FILL_AND_EMPTY(blocks, count, krts_alloc(32), krts_free));

		ours = min(ours, cost);
		cost = COST(count, FILL_AND_EMPTY(blocks, count, kmalloc(32, GFP_KERNEL_ACCOUNT), kfree));
		baseline = min(baseline, cost);
	}
	report_for("heap-live", count, ours, baseline, 0);
	return 0;
}

static noinline int nothing(void)
{
	barrier();
	return 0;
}

static void live_a_life(struct krts_client *client)
{
	WARN_ON(krts_client_start(client));
	for (int i = 0; i < CALLS; i++)
		WARN_ON(krts_call_in(client, nothing));
	krts_client_finish(client);
}

/* A client starts, is called and finishes among others. The baseline is to do so alone. */
static void measure_clients(struct krts_client *clients)
{
	s64 alone = 0;

	for (int i = 0; i < MOST_CLIENTS; i++)
		clients[i] = (struct krts_client){ .abi = KRTS_ABI, .name = "one", .module = THIS_MODULE };
	for (int count = 1, running = 1; count <= MOST_CLIENTS; count *= 10) {
		s64 cost = S64_MAX;

		for (; running < count; running++)
			WARN_ON(krts_client_start(&clients[running]));
		for (int try = 0; try < 5; try++) {
			s64 this = COST(1, live_a_life(clients));

			cost = min(cost, this);
		}
		alone = alone ?: cost;
		report_for("clients", count, cost, alone, 0);
	}
	for (int i = 0; i < MOST_CLIENTS; i++)
		krts_client_finish(&clients[i]);
}

static int __init scale_init(void)
{
	void *room = vzalloc(max(MOST_BLOCKS * sizeof(void *), MOST_CLIENTS * sizeof(struct krts_client)));
	int error = room ? krts_client_start(&krts_this_client) : -ENOMEM;

	for (size_t count = 10; !error && count <= MOST_BLOCKS; count *= count < 100000 ? 100 : 10)
		error = krts_call(measure_heap, room, count);
	if (!error)
		measure_clients(room);
	for (unsigned int count = 1; !error && count <= 1000; count *= 10)
		measure_tasks(count);
	krts_client_finish(&krts_this_client);
	vfree(room);
	return error;
}
module_init(scale_init);

static void __exit scale_exit(void)
{
}
module_exit(scale_exit);

MODULE_DESCRIPTION("krts with many blocks, clients and tasks");
MODULE_LICENSE("GPL");
