// SPDX-License-Identifier: GPL-2.0
/* The secondary stack and the heap, as GNAT calls them. */
#include <krts/heap.h>
#include <linux/export.h>
#include <linux/sizes.h>

#include "../core/stack.h"
#include "crossing.h"

/* Standard'Maximum_Alignment. */
#define ADA_ALIGN 16

/*
 * GNAT 12 passes no alignment, and adds padding for a stricter one neither to a result nor to
 * a class-wide object. But an object's size is a multiple of its alignment.
 */
static __always_inline size_t alignment_for(const struct krts_ada_crossing *ada, size_t size)
{
	if (likely(!ada->library->aligns_strictly))
		return ADA_ALIGN;
	return clamp_t(size_t, size & -size, ADA_ALIGN, SZ_4K);
}

/* This and the release are too short to be worth tracing. */
KRTS_FOR_ADA(notrace u64, mark, void)
{
	return krts_stack_nest(krts_ada_crossing()->stack).word;
}

/* The stack outlasts the crossing, so this never closes it. */
KRTS_FOR_ADA(notrace void, release, u64 mark)
{
	krts_stack_rewind(krts_ada_crossing()->stack, (union krts_state){ .word = mark });
}

KRTS_FOR_ADA(void *, malloc, size_t size)
{
	const struct krts_site *site = krts_ada_crossing()->site;
	size_t align = alignment_for(krts_ada_crossing(), size);
	void *block;

	if (unlikely(align != ADA_ALIGN))
		return krts_heap_alloc(site, size, align, KRTS_GFP_AUTO);
	block = krts_heap_at_once(&site->client->heap, size, KRTS_HEAP_ALIGN, KRTS_GFP_AUTO);
	/* Only a slab that is being debugged aligns less well. */
	if (likely(block && IS_ALIGNED((unsigned long)block, ADA_ALIGN)))
		return block;
	krts_heap_free(site, block);
	return krts_heap_alloc(site, size, ADA_ALIGN, KRTS_GFP_AUTO);
}

KRTS_FOR_ADA(void, free, void *block)
{
	krts_heap_free(krts_ada_crossing()->site, block);
}

/* Most results are short, and two runs of stores that overlap are quicker than memset(). */
static __always_inline void *cleared(void *object, size_t size)
{
	if (!want_init_on_alloc(GFP_KERNEL))
		return object;
	if (size >= 32 && size <= 64) {
		krts_clear(object, 32);
		krts_clear(object + size - 32, 32);
	} else if (size >= 16 && size < 32) {
		krts_clear(object, 16);
		krts_clear(object + size - 16, 16);
	} else if (size >= 8 && size < 16) {
		krts_clear(object, 8);
		krts_clear(object + size - 8, 8);
	} else {
		return memset(object, 0, size);
	}
	return object;
}

static noinline void *allocate_slowly(const struct krts_ada_crossing *ada, size_t size)
{
	size_t align = alignment_for(ada, size);

	return cleared(krts_stack_take_from(ada->stack, ada->site, size, align), size);
}

/* The caller fills in the result, but not its padding, nor what its discriminants leave out. */
KRTS_FOR_ADA(notrace void *, allocate, size_t size)
{
	const struct krts_ada_crossing *ada = krts_ada_crossing();
	void *object;

	if (unlikely(ada->library->aligns_strictly) ||
	    unlikely(!krts_stack_bump(ada->stack, ada->site, size, ADA_ALIGN, &object)))
		return allocate_slowly(ada, size);
	return cleared(object, size);
}

struct ada_string krts_ada_result(struct krts_ada_crossing *ada, size_t length)
{
	struct ada_bounds *bounds = krts_stack_take_from(ada->stack, ada->site,
							 sizeof(*bounds) + length, ADA_ALIGN);

	*bounds = (struct ada_bounds){ 1, length };
	return (struct ada_string){ (char *)(bounds + 1), bounds };
}
