/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TEXT_WIDE_H
#define _KRTS_TEXT_WIDE_H

#include <linux/compiler.h>
#include <linux/types.h>

__uint128_t krts_wide_quotient(__uint128_t n, u64 divisor);

/* Divides *n in place and returns the remainder, as do_div() does. */
static __always_inline u64 krts_divide_wide(__uint128_t *n, u64 divisor)
{
	u64 low = *n;

	*n = *n >> 64 ? krts_wide_quotient(*n, divisor) : low / divisor;
	return low - (u64)*n * divisor;
}

#endif
