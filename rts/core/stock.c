// SPDX-License-Identifier: GPL-2.0
/*
 * Spare blocks for secondary stacks, and for their parts past the static size. Any
 * context can take and return one. The heap is used only when they run out.
 */
#include <linux/mutex.h>

#include "charge.h"
#include "memory.h"
#include "stock.h"

#define MAX_SPARE_BYTES SZ_64M

struct stock {
	unsigned int users;
	unsigned int capacity;
	void *spares[KRTS_MAX_SPARES];
};

static struct stock stocks[KRTS_STOCK_CLASSES];
static DEFINE_MUTEX(users_lock);
static atomic_long_t bytes_made;

static void *make(unsigned int class, gfp_t gfp)
{
	void *block = krts_memory_get(krts_stock_size(class), gfp);

	if (!block)
		return NULL;
	atomic_long_add(krts_stock_size(class), &bytes_made);
	krts_hide(block, krts_stock_size(class));
	return block;
}

void *krts_stock_make(unsigned int class)
{
	return make(class, GFP_KERNEL);
}

/* What is charged is held to the same limits as the heap. */
static void *make_here(unsigned int class, bool is_charged)
{
	size_t size = krts_stock_size(class);

	if (!krts_may_use_slab())
		return NULL;
	if (!is_charged)
		return make(class, krts_safe_gfp());
	return krts_machine_can_spare(size, atomic_long_read(&bytes_made)) ?
	       make(class, krts_gfp_for_context(size) | __GFP_ACCOUNT) : NULL;
}

static void discard(unsigned int class, void *block)
{
	krts_expose(block, krts_stock_size(class));
	atomic_long_sub(krts_stock_size(class), &bytes_made);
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
void *krts_stock_get(unsigned int class, bool is_charged)
{
	struct stock *stock = &stocks[class];
	unsigned int capacity = READ_ONCE(stock->capacity);
	void *block = take_spare(stock, capacity / 2, capacity);

	if (!block && krts_may_sleep())
		block = make_here(class, is_charged);
	if (!block)
		block = take_spare(stock, 0, capacity / 2);
	if (!block && !krts_may_sleep())
		block = make_here(class, is_charged);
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
	while ((block = take_spare(&stocks[class], 0, KRTS_MAX_SPARES)))
		discard(class, block);
}

static int fill(unsigned int class, size_t wanted)
{
	wanted = min3(wanted, (size_t)KRTS_MAX_SPARES, MAX_SPARE_BYTES / krts_stock_size(class));
	WRITE_ONCE(stocks[class].capacity, wanted);
	while (wanted--) {
		void *block = krts_stock_make(class);

		if (!block) {
			drain(class);
			return -ENOMEM;
		}
		krts_stock_put(class, block);
	}
	return 0;
}

int krts_stock_reserve(unsigned int class, unsigned int spares)
{
	int error = 0;

	mutex_lock(&users_lock);
	if (!stocks[class].users)
		error = fill(class, spares);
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
