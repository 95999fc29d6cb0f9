// SPDX-License-Identifier: GPL-2.0
/* Each block has a header that links it to its owner. */
#include <krts/check.h>
#include <linux/err.h>
#include <linux/export.h>

#include "heap.h"
#include "memory.h"

/* Lies just before the block. Any padding for alignment comes before it. */
struct header {
	struct hlist_node link;
	struct krts_heap *heap;
	u32 size;
	u16 offset;	/* from what kmalloc() returned to the block */
	u16 seal;	/* nonzero, and tied to the address, while the block is live */
};

static u16 seal_of(const struct header *header)
{
	return (unsigned long)header ^ 0xa5c3;
}

/*
 * A leaf lock, held for a few stores. The raw_spinlock_t calls would cost more
 * than everything else here.
 */
static __always_inline unsigned long lock_heap(struct krts_heap *heap)
{
	unsigned long flags;

	local_irq_save(flags);
	arch_spin_lock(&heap->lock);
	return flags;
}

static __always_inline void unlock_heap(struct krts_heap *heap, unsigned long flags)
{
	arch_spin_unlock(&heap->lock);
	local_irq_restore(flags);
}

static __always_inline bool adopt(struct krts_heap *heap, struct header *header, size_t size)
{
	unsigned long flags = lock_heap(heap);
	size_t bytes = heap->bytes + size;

	/* The peak is within the quota, so only a new peak can exceed it. */
	if (unlikely(bytes > heap->peak)) {
		if (bytes > heap->quota) {
			unlock_heap(heap, flags);
			return false;
		}
		WRITE_ONCE(heap->peak, bytes);
	}
	WRITE_ONCE(heap->bytes, bytes);
	hlist_add_head(&header->link, &heap->blocks);
	unlock_heap(heap, flags);
	return true;
}

static __always_inline void dispose(struct header *header)
{
	header->seal = 0;
	krts_memory_put((void *)(header + 1) - header->offset, header->offset + header->size);
}

static __cold int refusal(const struct krts_heap *heap, size_t size, size_t align)
{
	if (!krts_valid_align(align))
		return -EINVAL;
	if (!READ_ONCE(heap->ceiling))
		return -EPERM;
	if (size > KRTS_MAX_ALLOC)
		return -E2BIG;
	return size > heap->quota ? -EDQUOT : -EAGAIN;
}

/* kmalloc() aligns a power of two to itself, and anything larger than a slab to a page. */
static noinline void *get_aligned(size_t size, gfp_t gfp)
{
	size_t rounded = size <= KMALLOC_MAX_CACHE_SIZE ? roundup_pow_of_two(size) : size;
	void *memory = krts_memory_get(rounded, gfp);

	if (memory) {
		krts_hide(memory, rounded);
		krts_expose(memory, size);
	}
	return memory;
}

static __always_inline void *allocate(struct krts_heap *heap, size_t size, size_t align,
				      gfp_t gfp)
{
	size_t offset = sizeof(struct header);
	struct header *header;
	void *memory;

	if (unlikely(size >= READ_ONCE(heap->ceiling) || !krts_may_use_slab() ||
		     (align != KRTS_HEAP_ALIGN && !krts_valid_align(align))))
		return ERR_PTR(refusal(heap, size, align));

	if (!(gfp & ~__GFP_ZERO))
		gfp |= krts_safe_gfp();
	if (likely(align <= KRTS_HEAP_ALIGN)) {
		memory = krts_memory_get(offset + size, gfp);
	} else {
		offset = max(offset, align);
		memory = get_aligned(offset + size, gfp);
	}
	if (unlikely(!memory))
		return ERR_PTR(-ENOMEM);

	header = (struct header *)(memory + offset) - 1;
	header->heap = heap;
	header->size = size;
	header->offset = offset;
	header->seal = seal_of(header);
	if (unlikely(!adopt(heap, header, size))) {
		dispose(header);
		return ERR_PTR(-EDQUOT);
	}
	return header + 1;
}

/**
 * krts_heap_try_alloc() - allocate memory that a client owns
 * @client: the owner
 * @size: up to KRTS_MAX_ALLOC; without sleeping, only what kmalloc() can give
 * @align: a power of two, up to KRTS_MAX_ALIGN
 * @gfp: KRTS_GFP_AUTO, perhaps with __GFP_ZERO, or flags that suit the context
 *
 * Context: Any, with KRTS_GFP_AUTO.
 * Return: the block, or an ERR_PTR(): -ENOMEM; -EDQUOT; -E2BIG; -EINVAL for @align;
 * -EPERM if the client may not allocate now; -EAGAIN where the kernel cannot, which
 * is in an NMI, or with preemption off on PREEMPT_RT.
 */
void *krts_heap_try_alloc(struct krts_client *client, size_t size, size_t align, gfp_t gfp)
{
	return allocate(&client->heap, size, align, gfp);
}
EXPORT_SYMBOL_GPL(krts_heap_try_alloc);

static __cold noinline void fail_alloc(const struct krts_site *site, size_t size, int error)
{
	enum krts_fault_kind kind = KRTS_PROGRAM_ERROR;
	const char *why;

	if (error == -EINVAL) {
		why = "the alignment is not a power of two up to 4096";
	} else if (error == -EPERM) {
		why = READ_ONCE(site->client->phase) == KRTS_NOT_RUNNING ?
		      "the client is not running" : "elaboration is over";
	} else if (error == -EAGAIN) {
		why = "this context cannot use the heap; use a pool";
	} else {
		kind = KRTS_STORAGE_ERROR;
		why = error == -EDQUOT ? "over the heap quota" :
		      error == -E2BIG ? "the limit is 1 GiB" : "out of memory";
	}
	krts_raise_at(site, kind, "cannot allocate ", size, " bytes: ", why);
}

/**
 * krts_heap_alloc() - krts_heap_try_alloc(), with a fault for each error
 * @site: KRTS_HERE
 * @size: in bytes
 * @align: the alignment
 * @gfp: the flags
 *
 * Context: Any, inside a boundary.
 * Return: the block.
 */
void *krts_heap_alloc(const struct krts_site *site, size_t size, size_t align, gfp_t gfp)
{
	void *block = allocate(&site->client->heap, size, align, gfp);

	if (IS_ERR(block))
		fail_alloc(site, size, PTR_ERR(block));
	return block;
}
EXPORT_SYMBOL_GPL(krts_heap_alloc);

/**
 * krts_heap_free() - free a block, whichever client owns it
 * @site: KRTS_HERE
 * @block: a block, NULL or an ERR_PTR(); most other values are Program_Error
 *
 * Context: Any but NMI.
 */
void krts_heap_free(const struct krts_site *site, void *block)
{
	struct header *header = (struct header *)block - 1;
	struct krts_heap *heap;
	unsigned long flags;

	if (IS_ERR_OR_NULL(block))
		return;
	if (unlikely(in_nmi()))
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "an NMI cannot use the heap; use a pool");
	if (unlikely(header->seal != seal_of(header)))
		krts_fail_at(site, KRTS_PROGRAM_ERROR,
			     "the block is already free, or is not from krts_alloc()");

	heap = header->heap;
	flags = lock_heap(heap);
	__hlist_del(&header->link);
	WRITE_ONCE(heap->bytes, heap->bytes - header->size);
	unlock_heap(heap, flags);
	dispose(header);
}
EXPORT_SYMBOL_GPL(krts_heap_free);

void krts_heap_open(struct krts_heap *heap, size_t quota)
{
	*heap = (struct krts_heap){
		.quota = quota ?: SIZE_MAX,
		.lock = __ARCH_SPIN_LOCK_UNLOCKED,
	};
	heap->ceiling = min_t(size_t, heap->quota, KRTS_MAX_ALLOC) + 1;
}

void krts_heap_close(struct krts_heap *heap)
{
	WRITE_ONCE(heap->ceiling, 0);
}

/* Newest first. No code of the client runs any more. */
void krts_heap_empty(struct krts_heap *heap)
{
	krts_heap_close(heap);
	while (!hlist_empty(&heap->blocks)) {
		struct header *header = hlist_entry(heap->blocks.first, struct header, link);

		__hlist_del(&header->link);
		dispose(header);
		cond_resched();
	}
	WRITE_ONCE(heap->bytes, 0);
}
