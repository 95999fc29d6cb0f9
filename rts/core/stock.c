// SPDX-License-Identifier: GPL-2.0
/*
 * Spare blocks for stacks that are temporary or larger than the static ones.
 * Any context can take and return one. The heap is used only when they run out.
 */
#include <linux/cpumask.h>
#include <linux/mutex.h>

#include "memory.h"
#include "stock.h"

#define MAX_SPARES 64
#define MAX_SPARE_BYTES SZ_64M

struct stock {
	unsigned int users;
	unsigned int capacity;
	void *spares[MAX_SPARES];
};

static struct stock stocks[KRTS_STOCK_CLASSES];
static DEFINE_MUTEX(users_lock);

static void *make(unsigned int class, gfp_t gfp)
{
	void *block = krts_memory_get(krts_stock_size(class), gfp);

	if (block)
		krts_hide(block, krts_stock_size(class));
	return block;
}

static void discard(unsigned int class, void *block)
{
	krts_expose(block, krts_stock_size(class));
	krts_memory_put(block);
}

static void *take_spare(struct stock *stock, unsigned int first, unsigned int end)
{
	while (end-- > first) {
		void *block = READ_ONCE(stock->spares[end]);

		if (block && try_cmpxchg(&stock->spares[end], &block, NULL))
			return block;
	}
	return NULL;
}

/* The lower half of the spares is kept for contexts that cannot wait for memory. */
void *krts_stock_get(unsigned int class, gfp_t account)
{
	struct stock *stock = &stocks[class];
	unsigned int capacity = READ_ONCE(stock->capacity);
	void *block = take_spare(stock, capacity / 2, capacity);

	if (!block && krts_may_sleep())
		block = make(class, GFP_NOIO | account);
	if (!block)
		block = take_spare(stock, 0, capacity / 2);
	if (!block && !krts_may_sleep() && krts_may_use_slab())
		block = make(class, GFP_ATOMIC | account);
	return block;
}

void krts_stock_put(unsigned int class, void *block)
{
	struct stock *stock = &stocks[class];

	for (unsigned int i = 0; i < READ_ONCE(stock->capacity); i++)
		if (!READ_ONCE(stock->spares[i]) && !cmpxchg(&stock->spares[i], NULL, block))
			return;
	discard(class, block);
}

/* A block that is put back meanwhile may stay, until the next time. */
static void drain(unsigned int class)
{
	void *block;

	WRITE_ONCE(stocks[class].capacity, 0);
	while ((block = take_spare(&stocks[class], 0, MAX_SPARES)))
		discard(class, block);
}

static int fill(unsigned int class)
{
	size_t wanted = min_t(size_t, 8 + 2 * num_possible_cpus(), MAX_SPARES);

	wanted = min(wanted, MAX_SPARE_BYTES / krts_stock_size(class));
	WRITE_ONCE(stocks[class].capacity, wanted);
	while (wanted--) {
		void *block = make(class, GFP_KERNEL);

		if (!block) {
			drain(class);
			return -ENOMEM;
		}
		krts_stock_put(class, block);
	}
	return 0;
}

int krts_stock_reserve(unsigned int class)
{
	int error = 0;

	mutex_lock(&users_lock);
	if (!stocks[class].users)
		error = fill(class);
	if (!error)
		stocks[class].users++;
	mutex_unlock(&users_lock);
	return error;
}

void krts_stock_unreserve(unsigned int class)
{
	mutex_lock(&users_lock);
	if (!--stocks[class].users)
		drain(class);
	mutex_unlock(&users_lock);
}

void krts_stock_uninit(void)
{
	for (unsigned int class = 0; class < KRTS_STOCK_CLASSES; class++) {
		stocks[class].users = 0;
		drain(class);
	}
}
