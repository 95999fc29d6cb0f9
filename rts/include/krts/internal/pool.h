/* SPDX-License-Identifier: GPL-2.0 */
/* The layout of a pool, and the inline paths that take and return a block. */
#ifndef _KRTS_INTERNAL_POOL_H
#define _KRTS_INTERNAL_POOL_H

#include <krts/check.h>
#include <krts/heap.h>
#include <krts/pin.h>
#include <linux/bitops.h>

#define KRTS_POOL_END U32_MAX
#define KRTS_POOL_TAKEN (U32_MAX - 1)

/*
 * The free blocks form a stack of indexes that one compare-and-swap changes, so
 * no context waits for another. The links are kept apart from the blocks, where
 * a write after free cannot reach them.
 */
struct krts_pool {
	/* The top index, under a count of allocations that exposes a stale read of its link. */
	u64 top;
	char *blocks;
	size_t size;
	size_t stride;
	size_t count;
	unsigned long needs_care;	/* its blocks are cleared, or too large for a quick look at pins */
	u64 inverse;		/* of the stride's odd part, modulo 2^64 */
	unsigned int shift;	/* the stride's factors of two */
	u32 next[];
};

struct krts_pool *krts_pool_create_for(struct krts_client *client, size_t size, size_t align,
				       size_t count);
__cold void __krts_pool_refuse(const struct krts_site *site, void *block, bool in_pool);
__cold void __krts_pool_fail_empty(const struct krts_site *site, const char *name);
void __krts_pool_free_with_care(const struct krts_site *site, struct krts_pool *pool, u64 index);

static __always_inline void *__krts_pool_pop(struct krts_pool *pool)
{
	/* Pairs with the exchange in __krts_pool_push(), which publishes the link. */
	u64 top = smp_load_acquire(&pool->top);
	void *block;
	u32 index;

	do {
		index = top;
		if (unlikely(index == KRTS_POOL_END))
			return NULL;
	} while (!try_cmpxchg64(&pool->top, &top,
				(top | U32_MAX) + 1 + READ_ONCE(pool->next[index])));

	WRITE_ONCE(pool->next[index], KRTS_POOL_TAKEN);
	block = pool->blocks + index * pool->stride;
	krts_expose(block, pool->size);
	if (want_init_on_alloc(GFP_KERNEL))
		return memset(block, 0, pool->size);
	return block;
}

static __always_inline void __krts_pool_push(struct krts_pool *pool, void *block, u64 index)
{
	u64 top = READ_ONCE(pool->top);

	krts_hide(block, pool->size);
	do {
		WRITE_ONCE(pool->next[index], top);
	} while (!try_cmpxchg64(&pool->top, &top, top - (u32)top + index));
}

static __always_inline void krts_pool_free_at(const struct krts_site *site,
					      struct krts_pool *pool, void *block)
{
	/* Exact division. Anything but a multiple of the stride comes out huge. */
	u64 index = ror64(((char *)block - pool->blocks) * pool->inverse, pool->shift);

	if (unlikely(index >= pool->count))
		return __krts_pool_refuse(site, block, false);
	if (unlikely(pool->next[index] != KRTS_POOL_TAKEN))
		return __krts_pool_refuse(site, block, true);
	if (unlikely(pool->needs_care | krts_may_be_pinned(block)))
		return __krts_pool_free_with_care(site, pool, index);
	__krts_pool_push(pool, block, index);
}

#endif
