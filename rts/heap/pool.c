// SPDX-License-Identifier: GPL-2.0
/*
 * The free blocks form a stack of indexes that one compare-and-swap changes, so
 * no context waits for another. The links are kept apart from the blocks, where
 * a write after free cannot reach them.
 */
#include <krts/pool.h>
#include <linux/bitops.h>
#include <linux/err.h>
#include <linux/export.h>

#define NO_BLOCK U32_MAX
#define TAKEN (U32_MAX - 1)

struct krts_pool {
	/* The top index, under a count of allocations that exposes a stale read of its link. */
	u64 top;
	char *blocks;
	size_t size;
	size_t stride;
	size_t count;
	u64 inverse;		/* of the stride's odd part, modulo 2^64 */
	unsigned int shift;	/* the stride's factors of two */
	u32 next[];
};

/* Newton's iteration. An odd number is its own inverse to 3 bits; each step doubles that. */
static u64 inverse_of(u64 odd)
{
	u64 inverse = odd;

	while (inverse * odd != 1)
		inverse *= 2 - inverse * odd;
	return inverse;
}

/**
 * krts_pool_create_for() - set aside blocks of one size
 * @client: the owner; the pool is one block of its heap
 * @size: of each block
 * @align: a power of two, up to KRTS_MAX_ALIGN
 * @count: how many blocks
 *
 * Context: Process context; may sleep.
 * Return: the pool; ERR_PTR(-EINVAL) for a zero or a bad @align; or an error
 * from krts_heap_try_alloc().
 */
struct krts_pool *krts_pool_create_for(struct krts_client *client, size_t size, size_t align,
				       size_t count)
{
	struct krts_pool *pool;
	size_t stride, links;

	might_sleep();
	if (!size || !count || !krts_valid_align(align))
		return ERR_PTR(-EINVAL);
	if (size > KRTS_MAX_ALLOC || count > KRTS_MAX_ALLOC)
		return ERR_PTR(-E2BIG);

	align = max_t(size_t, align, KRTS_HEAP_ALIGN);
	stride = ALIGN(size, align);
	links = ALIGN(struct_size(pool, next, count), align);
	pool = krts_heap_try_alloc(client, links + stride * count, align, GFP_KERNEL);
	if (IS_ERR(pool))
		return pool;

	pool->top = 0;
	pool->blocks = (char *)pool + links;
	pool->size = size;
	pool->stride = stride;
	pool->count = count;
	pool->shift = __ffs(stride);
	pool->inverse = inverse_of(stride >> pool->shift);
	for (size_t i = 0; i < count; i++)
		pool->next[i] = i + 1 < count ? i + 1 : NO_BLOCK;
	krts_hide(pool->blocks, stride * count);
	return pool;
}
EXPORT_SYMBOL_GPL(krts_pool_create_for);

/**
 * krts_pool_try_alloc() - take a block from a pool
 * @pool: the pool
 *
 * Context: Any, NMI included.
 * Return: a block, zeroed if the kernel has init_on_alloc, or NULL if none is free.
 */
void *krts_pool_try_alloc(struct krts_pool *pool)
{
	/* Pairs with the exchange in krts_pool_free_at(), which publishes the link. */
	u64 top = smp_load_acquire(&pool->top);
	void *block;
	u32 index;

	do {
		index = top;
		if (unlikely(index == NO_BLOCK))
			return NULL;
	} while (!try_cmpxchg64(&pool->top, &top,
				(top | U32_MAX) + 1 + READ_ONCE(pool->next[index])));

	WRITE_ONCE(pool->next[index], TAKEN);
	block = pool->blocks + index * pool->stride;
	krts_expose(block, pool->size);
	if (want_init_on_alloc(GFP_KERNEL))
		return memset(block, 0, pool->size);
	return block;
}
EXPORT_SYMBOL_GPL(krts_pool_try_alloc);

static __cold noinline void refuse(const struct krts_site *site, void *block, bool in_pool)
{
	if (block)
		krts_fail_at(site, KRTS_PROGRAM_ERROR, in_pool ? "the block is already free" :
			     "the block is not from this pool");
}

/**
 * krts_pool_free_at() - give a block back to its pool
 * @site: KRTS_HERE
 * @pool: the pool
 * @block: a block or NULL; a free or foreign one is Program_Error
 *
 * Context: Any, NMI included.
 */
void krts_pool_free_at(const struct krts_site *site, struct krts_pool *pool, void *block)
{
	/* Exact division. Anything but a multiple of the stride comes out huge. */
	u64 index = ror64(((char *)block - pool->blocks) * pool->inverse, pool->shift);
	u64 top;

	if (unlikely(index >= pool->count))
		return refuse(site, block, false);
	if (unlikely(pool->next[index] != TAKEN))
		return refuse(site, block, true);

	krts_hide(block, pool->size);
	top = READ_ONCE(pool->top);
	do {
		WRITE_ONCE(pool->next[index], top);
	} while (!try_cmpxchg64(&pool->top, &top, top - (u32)top + index));
}
EXPORT_SYMBOL_GPL(krts_pool_free_at);
