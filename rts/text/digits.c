// SPDX-License-Identifier: GPL-2.0
#include <krts/image.h>
#include <linux/export.h>

#include "digits.h"

#define ONE(a, b, c) { { '0' + (a), '0' + (b), '0' + (c) }, (a) ? 0 : (b) ? 1 : 2 }
#define TEN(a, b) ONE(a, b, 0), ONE(a, b, 1), ONE(a, b, 2), ONE(a, b, 3), ONE(a, b, 4), \
		  ONE(a, b, 5), ONE(a, b, 6), ONE(a, b, 7), ONE(a, b, 8), ONE(a, b, 9)
#define HUNDRED(a) TEN(a, 0), TEN(a, 1), TEN(a, 2), TEN(a, 3), TEN(a, 4), \
		   TEN(a, 5), TEN(a, 6), TEN(a, 7), TEN(a, 8), TEN(a, 9)

const struct triple krts_triples[THOUSAND] __aligned(4) = {
	HUNDRED(0), HUNDRED(1), HUNDRED(2), HUNDRED(3), HUNDRED(4),
	HUNDRED(5), HUNDRED(6), HUNDRED(7), HUNDRED(8), HUNDRED(9),
};

/**
 * krts_digits_u32() - write a number's decimal digits, with no NUL
 * @at: room for the digits, and for at least 4 bytes
 * @n: the number
 *
 * Context: Any.
 * Return: the end of the digits.
 */
char *krts_digits_u32(char *at, u32 n)
{
	return put_u32(at, n);
}
EXPORT_SYMBOL_GPL(krts_digits_u32);

/**
 * krts_digits_u64() - write a number's decimal digits, with no NUL
 * @at: room for the digits, and for at least 4 bytes
 * @n: the number
 *
 * Context: Any.
 * Return: the end of the digits.
 */
char *krts_digits_u64(char *at, u64 n)
{
	u64 upper;

	if (n < BILLION)
		return put_up_to_9(at, n);

	upper = n / BILLION;
	if (upper < BILLION)
		at = put_up_to_9(at, upper);
	else
		at = put_9(put_up_to_3(at, upper / BILLION), upper % BILLION);
	return put_9(at, n % BILLION);
}
EXPORT_SYMBOL_GPL(krts_digits_u64);

/* Long division in 32-bit steps, each of which the compiler makes a multiplication. */
static u32 take_9(__uint128_t *n)
{
	u64 high = *n >> 64, low = *n;
	u64 middle = high % BILLION << 32 | low >> 32;

	low = middle % BILLION << 32 | (u32)low;
	*n = (__uint128_t)(high / BILLION) << 64 | middle / BILLION << 32 | low / BILLION;
	return low % BILLION;
}

/**
 * krts_digits_u128() - write a number's decimal digits, with no NUL
 * @at: room for the digits, and for at least 4 bytes
 * @n: the number
 *
 * Context: Any.
 * Return: the end of the digits.
 */
char *krts_digits_u128(char *at, __uint128_t n)
{
	unsigned int count = 0;
	u32 groups[3];

	if (!(n >> 64))
		return krts_digits_u64(at, n);

	while (n >> 64)
		groups[count++] = take_9(&n);
	at = krts_digits_u64(at, n);
	while (count)
		at = put_9(at, groups[--count]);
	return at;
}
EXPORT_SYMBOL_GPL(krts_digits_u128);
