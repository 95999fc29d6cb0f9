/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Pools
 *
 * A pool holds blocks of one size that were set aside in advance. Taking or returning a block takes
 * no lock and never calls the kernel's allocator, so it works in any context, even an NMI. A pool
 * is a ``struct krts_pool *``, whose members are private.
 */
#ifndef _KRTS_POOL_H
#define _KRTS_POOL_H

#include <krts/internal/pool.h>

/**
 * krts_pool_create() - set aside blocks of one size
 * @size: the size of each block
 * @align: their alignment, a power of two up to KRTS_MAX_ALIGN
 * @count: the number of blocks
 *
 * The pool is one block of the client's heap, so it counts towards the client's quota and is freed
 * when the client finishes.
 *
 * Context: Process context; may sleep.
 * Return: the pool, or an ERR_PTR(). The error is -EINVAL for an argument of 0 or a bad @align, or
 * else one of those of krts_try_alloc().
 */
#define krts_pool_create(size, align, count) \
	krts_pool_create_for(&krts_this_client, size, align, count)

/**
 * krts_pool_try_alloc() - take a block from a pool, if it has one
 * @pool: the pool
 *
 * Return: a block, or NULL if none is free. It is zeroed if the kernel has init_on_alloc.
 */
static __always_inline void *krts_pool_try_alloc(struct krts_pool *pool)
{
	return __krts_pool_pop(pool);
}

/**
 * krts_pool_alloc() - take a block from a pool that must have one
 * @pool: the pool; an empty one raises Storage_Error
 *
 * Return: a block, never NULL.
 */
#define krts_pool_alloc(pool) ({						\
	void *__block = krts_pool_try_alloc(pool);				\
										\
	if (unlikely(!__block))							\
		__krts_never_returns(__krts_pool_fail_empty(KRTS_HERE, #pool));	\
	__block;								\
})

/**
 * krts_pool_free() - give a block back to its pool
 * @pool: the pool
 * @block: a block, or NULL; one that is already free or is not from @pool raises Program_Error
 *
 * Context: Any. But if the block holds something that krts still uses, such as a task or a work
 * item, that is removed first, as by krts_free(). The caller must then be able to sleep.
 */
#define krts_pool_free(pool, block) krts_pool_free_at(KRTS_HERE, pool, block)

/**
 * krts_pool_destroy() - free a pool and all its blocks before the client finishes
 * @pool: the pool
 */
#define krts_pool_destroy(pool) krts_free(pool)

#endif
