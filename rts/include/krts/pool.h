/* SPDX-License-Identifier: GPL-2.0 */
/* Blocks of one size, set aside in advance, so that taking one never calls the kernel. */
#ifndef _KRTS_POOL_H
#define _KRTS_POOL_H

#include <krts/check.h>
#include <krts/heap.h>

struct krts_pool;

struct krts_pool *krts_pool_create_for(struct krts_client *client, size_t size, size_t align,
				       size_t count);
void *krts_pool_try_alloc(struct krts_pool *pool);
void krts_pool_free_at(const struct krts_site *site, struct krts_pool *pool, void *block);

#define krts_pool_create(size, align, count) \
	krts_pool_create_for(&krts_this_client, size, align, count)

/* Never NULL: an empty pool is Storage_Error. */
#define krts_pool_alloc(pool) ({						\
	void *__block = krts_pool_try_alloc(pool);				\
										\
	__krts_check(__block, KRTS_STORAGE_ERROR, "pool " #pool " is empty");	\
	__block;								\
})

#define krts_pool_free(pool, block) krts_pool_free_at(KRTS_HERE, pool, block)

/* Frees the pool and every block of it before the client finishes. */
#define krts_pool_destroy(pool) krts_free(pool)

#endif
