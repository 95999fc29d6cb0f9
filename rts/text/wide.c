// SPDX-License-Identifier: GPL-2.0
/* 128-bit division, for which the kernel links no libgcc. */
#include <linux/kernel.h>

#include "wide.h"

/*
 * One step of long division in base 2^32. The divisor has its top bit set, so
 * the estimate from its upper half is at most two too large.
 */
static u32 divide_step(u64 *remainder, u32 next, u64 divisor)
{
	__uint128_t part = (__uint128_t)*remainder << 32 | next;
	u64 digit = min_t(u64, *remainder / (divisor >> 32), U32_MAX);

	while ((__uint128_t)digit * divisor > part)
		digit--;
	*remainder = part - (__uint128_t)digit * divisor;
	return digit;
}

__uint128_t krts_wide_quotient(__uint128_t n, u64 divisor)
{
	unsigned int shift = __builtin_clzll(divisor);
	u64 high = n >> 64, remainder, quotient;
	__uint128_t rest = ((__uint128_t)(high % divisor) << 64 | (u64)n) << shift;

	remainder = rest >> 64;
	quotient = (u64)divide_step(&remainder, (u64)rest >> 32, divisor << shift) << 32;
	quotient |= divide_step(&remainder, rest, divisor << shift);
	return (__uint128_t)(high / divisor) << 64 | quotient;
}
