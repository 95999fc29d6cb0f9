/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_STACK_STOCK_H
#define _KRTS_STACK_STOCK_H

#include <krts/stack.h>
#include <linux/log2.h>

#define KRTS_MAX_SPARES 64

/* Class n holds blocks of 16 KiB << n, which KASAN sees as unallocated. */
#define KRTS_STOCK_SHIFT 14
#define KRTS_STOCK_CLASSES (ilog2(KRTS_MAX_STACK_SIZE * KRTS_STACK_SPREAD) - KRTS_STOCK_SHIFT + 1)

static inline unsigned int krts_stock_class(size_t size)
{
	return max_t(int, order_base_2(size) - KRTS_STOCK_SHIFT, 0);
}

static inline size_t krts_stock_size(unsigned int class)
{
	return BIT(KRTS_STOCK_SHIFT + class);
}

int krts_stock_reserve(unsigned int class, unsigned int spares);
void krts_stock_unreserve(unsigned int class);
void *krts_stock_get(unsigned int class, bool is_charged);
void *krts_stock_make(unsigned int class);
void krts_stock_put(unsigned int class, void *block);
void krts_stock_uninit(void);

#endif
