/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_STACK_CONTEXT_H
#define _KRTS_STACK_CONTEXT_H

#include "stock.h"

struct krts_live_mark {
	u64 serial;
	union krts_state before;
};

/* A context's static stack, and the bookkeeping that no fast path needs. */
struct krts_block {
	char stack[KRTS_STACK_SIZE * KRTS_STACK_SPREAD];
	char scratch[KRTS_IMAGE_SIZE];
	u64 next_serial;
	struct krts_live_mark marks[KRTS_MAX_MARKS];
	/* Larger stacks. An object that ends past the static one has its offset in one of these. */
	char *extensions[KRTS_STOCK_CLASSES];
} __aligned(KRTS_MAX_ALIGN);

static inline struct krts_block *krts_block_of(const struct krts_context *context)
{
	return (struct krts_block *)context->stack;
}

struct krts_context_counts {
	unsigned int at_home;
	unsigned int displaced;
};

struct krts_context *krts_context_find(void);
struct krts_context *krts_context_get(void);
struct krts_context_counts krts_context_count(void);
int krts_context_init(void);
void krts_context_uninit(void);

#endif
