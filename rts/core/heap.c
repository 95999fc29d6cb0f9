// SPDX-License-Identifier: GPL-2.0
/* Each block has a header that links it to its owner. */
#include <krts/check.h>
#include <linux/err.h>
#include <linux/export.h>
#include <linux/sched/signal.h>
#include <linux/uaccess.h>

#include "exception.h"
#include "charge.h"
#include "heap.h"
#include "lockdep.h"
#include "memory.h"
#include "pin.h"

/*
 * A live block has this seal, plus the log of its distance from what the kernel
 * gave, or plus nothing if it is small and comes right after its header.
 */
#define SEAL 0x6b727400

/* Small blocks ask whether the machine has room only when the heap grows past a multiple of this. */
#define STEP SZ_64K

/* Lies just before the block. Any padding for alignment comes before it. */
struct header {
	struct hlist_node link;
	struct krts_heap *heap;
	u32 size;
	u32 seal;
};

static_assert(sizeof(struct header) == KRTS_HEAP_HEADER);

KRTS_LOCK_CLASS(heap_lock, LD_WAIT_SPIN);

/*
 * A leaf lock, held for a few stores; the raw_spinlock_t calls would cost more
 * than all the rest. The fast paths only try it, which keeps them free of calls.
 */
static __always_inline bool lock_heap(struct krts_heap *heap, unsigned long *flags, bool wait)
{
	local_irq_save(*flags);
	if (wait) {
		arch_spin_lock(&heap->lock);
	} else if (unlikely(!arch_spin_trylock(&heap->lock))) {
		local_irq_restore(*flags);
		return false;
	}
	spin_acquire(&heap_lock, 0, 0, _THIS_IP_);
	return true;
}

static __always_inline void unlock_heap(struct krts_heap *heap, unsigned long flags)
{
	spin_release(&heap_lock, _THIS_IP_);
	arch_spin_unlock(&heap->lock);
	local_irq_restore(flags);
}

static void dispose(struct header *header)
{
	size_t offset = header->seal == SEAL ? sizeof(*header) : BIT(header->seal - SEAL);

	header->seal = 0;
	krts_memory_put((void *)(header + 1) - offset);
}

static __always_inline void label(struct header *header, struct krts_heap *heap, size_t size,
				  u32 seal)
{
	header->heap = heap;
	header->size = size;
	header->seal = seal;
}

/* Fails over the quota. If it may not wait, it also leaves each step to the slow path. */
static __always_inline bool link_block(struct krts_heap *heap, struct header *header, bool wait)
{
	unsigned long flags;
	size_t bytes;

	if (!lock_heap(heap, &flags, wait))
		return false;
	bytes = heap->bytes + header->size;
	if (unlikely(bytes > heap->unchecked)) {
		if (bytes > heap->quota || (!wait && (bytes ^ heap->bytes) >= STEP)) {
			unlock_heap(heap, flags);
			return false;
		}
		heap->peak = max(heap->peak, bytes);
		heap->unchecked = min_t(size_t, heap->peak, KRTS_HARMLESS_HEAP);
	}
	heap->bytes = bytes;
	hlist_add_head(&header->link, &heap->blocks);
	unlock_heap(heap, flags);
	return true;
}

static __always_inline bool unlink_block(struct header *header, bool wait)
{
	struct krts_heap *heap = header->heap;
	unsigned long flags;

	if (!lock_heap(heap, &flags, wait))
		return false;
	__hlist_del(&header->link);
	heap->bytes -= header->size;
	unlock_heap(heap, flags);
	return true;
}

/* Returns the block, or frees it and returns NULL if it is over the quota. */
static noinline void *adopt(struct header *header)
{
	if (link_block(header->heap, header, true))
		return header + 1;
	dispose(header);
	return NULL;
}

static noinline void *adopt_small(struct header *header)
{
	if (krts_machine_can_spare(header->size, READ_ONCE(header->heap->bytes)))
		return adopt(header);
	dispose(header);
	return NULL;
}

notrace void *__krts_heap_adopt(void *memory, struct krts_heap *heap, size_t size)
{
	struct header *header = memory;

	if (unlikely(!header))
		return NULL;
	label(header, heap, size, SEAL);
	return likely(link_block(heap, header, false)) ? header + 1 : adopt_small(header);
}
EXPORT_SYMBOL_GPL(__krts_heap_adopt);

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
static void *get_aligned(size_t size, gfp_t gfp)
{
	size_t rounded = size <= KMALLOC_MAX_CACHE_SIZE ? roundup_pow_of_two(size) : size;
	void *memory = krts_memory_get(rounded, gfp);

	if (memory) {
		krts_hide(memory, rounded);
		krts_expose(memory, size);
	}
	return memory;
}

static void *get_charged(size_t size, size_t align, gfp_t gfp)
{
	gfp |= __GFP_ACCOUNT;
	return align <= KRTS_HEAP_ALIGN ? krts_memory_get(size, gfp) : get_aligned(size, gfp);
}

static void *get_as_fits_context(size_t size, size_t align, gfp_t zero)
{
	void *memory = get_charged(size, align, zero | krts_gfp_for_context(size));

	if (!memory && krts_may_sleep() && (fatal_signal_pending(current) || current->flags & PF_EXITING) &&
	    krts_may_overdraw(size))
		memory = get_charged(size, align, zero | GFP_ATOMIC);
	return memory;
}

void *krts_heap_try_alloc(struct krts_client *client, size_t size, size_t align, gfp_t gfp)
{
	struct krts_heap *heap = &client->heap;
	size_t offset = max(sizeof(struct header), align);
	struct header *header;
	void *memory;

	if (size >= READ_ONCE(heap->ceiling) || !krts_may_use_slab() || !krts_valid_align(align))
		return ERR_PTR(refusal(heap, size, align));

	if (!krts_machine_can_spare(size, READ_ONCE(heap->bytes)))
		return ERR_PTR(-ENOMEM);
	memory = gfp & ~__GFP_ZERO ? get_charged(offset + size, align, gfp) :
				     get_as_fits_context(offset + size, align, gfp);
	if (!memory)
		return ERR_PTR(-ENOMEM);

	header = memory + offset - sizeof(*header);
	label(header, heap, size, SEAL + ilog2(offset));
	return adopt(header) ?: ERR_PTR(-EDQUOT);
}
EXPORT_SYMBOL_GPL(krts_heap_try_alloc);

static __cold noinline void fail_alloc(const struct krts_site *site, size_t size, int error)
{
	const char *why;

	if (error == -EINVAL) {
		why = "the alignment is not a power of two up to 4096";
	} else if (error == -EPERM) {
		why = READ_ONCE(site->client->phase) == KRTS_NOT_RUNNING ?
		      "the client is not running" : "elaboration is over";
	} else if (error == -EAGAIN) {
		why = "this context cannot use the heap; use a pool";
	} else {
		why = error == -EDQUOT ? "over the heap quota" :
		      error == -E2BIG ? "the limit is 1 GiB" : "out of memory";
		krts_run_short(site, "cannot allocate ", size, " bytes: ", why);
	}
	krts_raise_at(site, KRTS_PROGRAM_ERROR, "cannot allocate ", size, " bytes: ", why);
}

void *krts_heap_alloc(const struct krts_site *site, size_t size, size_t align, gfp_t gfp)
{
	void *block = krts_heap_try_alloc(site->client, size, align, gfp);

	if (IS_ERR(block))
		fail_alloc(site, size, PTR_ERR(block));
	return block;
}
EXPORT_SYMBOL_GPL(krts_heap_alloc);

/* A large block is unmapped once it is free. Then it has no seal. */
static __always_inline u32 read_seal(const struct header *header)
{
	u32 seal;

	__get_kernel_nofault(&seal, &header->seal, u32, unmapped);
	return seal;
unmapped:
	return 0;
}

static noinline void free_any(const struct krts_site *site, struct header *header)
{
	if (IS_ERR_OR_NULL(header + 1))
		return;
	if (in_nmi())
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "an NMI cannot use the heap; use a pool");
	if (read_seal(header) - SEAL > ilog2(KRTS_MAX_ALIGN))
		krts_fail_at(site, KRTS_PROGRAM_ERROR,
			     "the block is already free, or is not from krts_alloc()");
	krts_vacate(site, header + 1, header->size);
	unlink_block(header, true);
	dispose(header);
}

notrace void krts_heap_free(const struct krts_site *site, void *block)
{
	struct header *header = (struct header *)block - 1;

	/* The first comparison takes in both NULL and every ERR_PTR(). */
	if (unlikely((unsigned long)header >= -(MAX_ERRNO + sizeof(*header)) ||
		     read_seal(header) != SEAL || !krts_may_use_slab() || krts_may_be_pinned(block) ||
		     !unlink_block(header, false)))
		return free_any(site, header);

	header->seal = 0;
	kfree(header);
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
