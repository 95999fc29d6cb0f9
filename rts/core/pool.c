// SPDX-License-Identifier: GPL-2.0
/* Sets pools up. Taking and returning blocks is inline. */
#include <krts/pool.h>
#include <linux/err.h>
#include <linux/export.h>

#include "exception.h"
#include "pin.h"

/* Newton's iteration. An odd number is its own inverse to 3 bits; each step doubles that. */
static u64 inverse_of(u64 odd)
{
	u64 inverse = odd;

	while (inverse * odd != 1)
		inverse *= 2 - inverse * odd;
	return inverse;
}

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
	pool->needs_care = size > PAGE_SIZE || want_init_on_free();
	pool->shift = __ffs(stride);
	pool->inverse = inverse_of(stride >> pool->shift);
	for (size_t i = 0; i < count; i++)
		pool->next[i] = i + 1 < count ? i + 1 : KRTS_POOL_END;
	krts_hide(pool->blocks, stride * count);
	return pool;
}
EXPORT_SYMBOL_GPL(krts_pool_create_for);

void __krts_pool_free_with_care(const struct krts_site *site, struct krts_pool *pool, u64 index)
{
	void *block = pool->blocks + index * pool->stride;

	krts_vacate(site, block, pool->size);
	if (want_init_on_free())
		memset(block, 0, pool->size);
	__krts_pool_push(pool, block, index);
}
EXPORT_SYMBOL_GPL(__krts_pool_free_with_care);

void __krts_pool_fail_empty(const struct krts_site *site, const char *name)
{
	krts_run_short(site, "pool ", name, " is empty");
}
EXPORT_SYMBOL_GPL(__krts_pool_fail_empty);

void __krts_pool_refuse(const struct krts_site *site, void *block, bool in_pool)
{
	if (block)
		krts_fail_at(site, KRTS_PROGRAM_ERROR, in_pool ? "the block is already free" :
			     "the block is not from this pool");
}
EXPORT_SYMBOL_GPL(__krts_pool_refuse);
