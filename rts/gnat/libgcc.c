// SPDX-License-Identifier: GPL-2.0
/* The 128-bit arithmetic that GCC expects of libgcc. Ada has checked each divisor and shift. */
#include <krts/image.h>
#include <linux/export.h>

#include "../text/wide.h"
#include "crossing.h"

static __uint128_t quotient(__uint128_t n, __uint128_t divisor)
{
	unsigned int shift = fls64(divisor >> 64);
	__uint128_t estimate = n >> shift;

	krts_divide_wide(&estimate, divisor >> shift);
	if (!shift || !estimate)
		return estimate;
	/* From the divisor's top 64 bits, it is right or one too large. */
	estimate--;
	return estimate + (n - estimate * divisor >= divisor);
}

static __int128_t signed_quotient(__int128_t n, __int128_t divisor)
{
	__uint128_t magnitude = quotient(__krts_abs128(n), __krts_abs128(divisor));

	return (n < 0) != (divisor < 0) ? -magnitude : magnitude;
}

KRTS_FOR_ADA(__uint128_t, udivti3, __uint128_t n, __uint128_t divisor)
{
	return quotient(n, divisor);
}

KRTS_FOR_ADA(__uint128_t, umodti3, __uint128_t n, __uint128_t divisor)
{
	return n - quotient(n, divisor) * divisor;
}

KRTS_FOR_ADA(__uint128_t, udivmodti4, __uint128_t n, __uint128_t divisor, __uint128_t *remainder)
{
	__uint128_t result = quotient(n, divisor);

	*remainder = n - result * divisor;
	return result;
}

KRTS_FOR_ADA(__int128_t, divti3, __int128_t n, __int128_t divisor)
{
	return signed_quotient(n, divisor);
}

KRTS_FOR_ADA(__int128_t, modti3, __int128_t n, __int128_t divisor)
{
	return n - signed_quotient(n, divisor) * divisor;
}

KRTS_FOR_ADA(__int128_t, divmodti4, __int128_t n, __int128_t divisor, __int128_t *remainder)
{
	__int128_t result = signed_quotient(n, divisor);

	*remainder = n - result * divisor;
	return result;
}

/* GCC calls these from code that it makes small, and s390x has none. */
KRTS_FOR_ADA(__uint128_t, ashlti3, __uint128_t n, int count)
{
	return n << count;
}

KRTS_FOR_ADA(__uint128_t, lshrti3, __uint128_t n, int count)
{
	return n >> count;
}

KRTS_FOR_ADA(__int128_t, ashrti3, __int128_t n, int count)
{
	return n >> count;
}
