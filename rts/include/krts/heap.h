/* SPDX-License-Identifier: GPL-2.0 */
/* Memory from kmalloc() that belongs to a client, and is given back when it finishes. */
#ifndef _KRTS_HEAP_H
#define _KRTS_HEAP_H

#include <krts/stack.h>
#include <linux/slab.h>

#define KRTS_MAX_ALLOC SZ_1G
#define KRTS_HEAP_ALIGN 8

/* Sleep only where the kernel can show that it is safe. */
#define KRTS_GFP_AUTO ((__force gfp_t)0)

void *krts_heap_try_alloc(struct krts_client *client, size_t size, size_t align, gfp_t gfp);
void *krts_heap_alloc(const struct krts_site *site, size_t size, size_t align, gfp_t gfp);
void krts_heap_free(const struct krts_site *site, void *block);

/* These never return NULL: a failure is a fault. */
#define krts_alloc_aligned(size, align) krts_heap_alloc(KRTS_HERE, size, align, KRTS_GFP_AUTO)
#define krts_alloc(size) krts_alloc_aligned(size, KRTS_HEAP_ALIGN)

/* @count zeroed elements of @type. */
#define krts_new(type, count)							\
	((type *)krts_heap_alloc(KRTS_HERE, size_mul(sizeof(type), count),	\
				 __alignof__(type), KRTS_GFP_AUTO | __GFP_ZERO))

/* These return an ERR_PTR() instead; see krts_heap_try_alloc(). */
#define krts_try_alloc_gfp(size, align, gfp) \
	krts_heap_try_alloc(&krts_this_client, size, align, gfp)
#define krts_try_alloc(size) krts_try_alloc_gfp(size, KRTS_HEAP_ALIGN, KRTS_GFP_AUTO)

#define krts_free(block) krts_heap_free(KRTS_HERE, block)

#endif
