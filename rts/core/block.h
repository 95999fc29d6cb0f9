/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CORE_BLOCK_H
#define _KRTS_CORE_BLOCK_H

#include <krts/exception.h>

#include "stock.h"

#define KRTS_FLIGHTS 10

/* An occurrence that another language is propagating or handling. */
struct krts_flight {
	struct krts_occurrence occurrence;
	struct krts_flight *older;	/* or the next free one */
	unsigned long frame;	/* where it last landed */
	u32 pad;
	u16 handlers;		/* that are running for it */
	bool from_heap;
};

struct krts_live_mark {
	u64 serial;
	union krts_state before;
};

/* A secondary stack, and the bookkeeping that no inline path needs. */
struct krts_block {
	struct krts_stack stack;
	u32 least_limit;		/* what its task asks for, whatever the client */
	u64 next_serial;
	struct krts_live_mark marks[KRTS_MAX_MARKS];
	/* Larger stacks. An object that ends past the static one has its offset in one of these. */
	char *extensions[KRTS_STOCK_CLASSES];
	struct krts_fault fault;	/* that is being reported */
	struct krts_flight *free_flights;
	struct krts_flight flights[KRTS_FLIGHTS];
	u64 entry_call[52];		/* for another language */
};

static inline struct krts_block *krts_block_of(const struct krts_stack *stack)
{
	return container_of(stack, struct krts_block, stack);
}

#define krts_for_each_extension(class, stack)					\
	for (unsigned int class = 0; (stack)->extensions >> class; class++)	\
		if ((stack)->extensions & BIT(class))

struct krts_stack *krts_stack_create(void);
void krts_stack_destroy(struct krts_stack *stack);
int krts_blocks_init(void);
void krts_blocks_uninit(void);

#endif
