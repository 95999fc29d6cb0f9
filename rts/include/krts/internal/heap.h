/* SPDX-License-Identifier: GPL-2.0 */
/* The inline paths of the heap. <krts/heap.h> includes this last. */
#ifndef _KRTS_INTERNAL_HEAP_H
#define _KRTS_INTERNAL_HEAP_H

#define KRTS_HEAP_HEADER 32

/* Up to here a block and its header are certainly from the slab. */
#define KRTS_HEAP_SMALL (PAGE_SIZE - KRTS_HEAP_HEADER)

void *krts_heap_try_alloc(struct krts_client *client, size_t size, size_t align, gfp_t gfp);
void *krts_heap_alloc(const struct krts_site *site, size_t size, size_t align, gfp_t gfp);
void krts_heap_free(const struct krts_site *site, void *block);
void *__krts_heap_adopt(void *memory, struct krts_heap *heap, size_t size);

/* The slab's locks are not NMI-safe, and on PREEMPT_RT they sleep. */
static __always_inline bool krts_may_use_slab(void)
{
	return IS_ENABLED(CONFIG_PREEMPT_RT) ? preemptible() : !in_nmi();
}

/*
 * Most small blocks can be had without waiting, so nothing need ask whether this
 * context may. Inline, where kmalloc() can pick its cache at compile time.
 */
static __always_inline void *krts_heap_at_once(struct krts_heap *heap, size_t size, size_t align,
					       gfp_t gfp)
{
	if (size > KRTS_HEAP_SMALL || align > KRTS_HEAP_ALIGN || !is_power_of_2(align) ||
	    (gfp & ~__GFP_ZERO))
		return NULL;
	/* An allocation that races with the closing of the heap counts as before it. */
	if (unlikely(size >= data_race(heap->ceiling)) || unlikely(!krts_may_use_slab()))
		return NULL;
	gfp |= GFP_NOWAIT | __GFP_NOWARN | __GFP_ACCOUNT;
	return __krts_heap_adopt(kmalloc(KRTS_HEAP_HEADER + size, gfp), heap, size);
}

static __always_inline void *__krts_alloc(const struct krts_site *site, size_t size, size_t align,
					  gfp_t gfp)
{
	void *block = krts_heap_at_once(&site->client->heap, size, align, gfp);

	return likely(block) ? block : krts_heap_alloc(site, size, align, gfp);
}

static __always_inline void *__krts_try_alloc(struct krts_client *client, size_t size,
					      size_t align, gfp_t gfp)
{
	void *block = krts_heap_at_once(&client->heap, size, align, gfp);

	return likely(block) ? block : krts_heap_try_alloc(client, size, align, gfp);
}

#endif
