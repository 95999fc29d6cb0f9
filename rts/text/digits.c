// SPDX-License-Identifier: GPL-2.0
/* Decimal digits, eight at a time, with no table and no division. */
#include <krts/image.h>
#include <linux/export.h>

#include "word.h"

/*
 * The digits of n < 10^8, one in each byte. Each step splits every lane at once:
 * a reciprocal gives the quotients, and one more product puts them in the lower
 * half-lanes and leaves the remainders in the upper.
 */
static __always_inline u64 spread(u64 n)
{
	u64 quotients = n * 109951163 >> 40;

	n = (n << 32) - times(quotients, (10000ULL << 32) - 1);
	quotients = (n * 10486 >> 20) & 0x0000007f0000007fULL;
	n = (n << 16) - quotients * ((100 << 16) - 1);
	quotients = (n * 103 >> 10) & 0x000f000f000f000fULL;
	return (n << 8) - quotients * ((10 << 8) - 1);
}

static __always_inline char *put_eight(char *at, u64 n)
{
	store_8(at, spread(n) | EACH_BYTE('0'));
	return at + 8;
}

/* 0 < n < 10^8, without leading zeroes. */
static __always_inline char *put_up_to_eight(char *at, u64 n)
{
	u64 digits = spread(n);
	unsigned long zeroes = (unsigned int)__builtin_ctzll(digits) / 8;

	store_8(at, (digits | EACH_BYTE('0')) >> zeroes * 8);
	return at + 8 - zeroes;
}

static __always_inline char *put_up_to_two(char *at, u32 n)
{
	u32 tens = n * 103 >> 10;

	*at = '0' + tens;
	at += n >= 10;
	*at = '0' + n - tens * 10;
	return at + 1;
}

static __always_inline char *put_head(char *at, u64 n)
{
	return n < 100 ? put_up_to_two(at, n) : put_up_to_eight(at, n);
}

/**
 * krts_digits_u32() - write a number's decimal digits, with no NUL
 * @at: room for 16 bytes, any of which may be overwritten
 * @n: the number
 *
 * Context: Any.
 * Return: the end of the digits.
 */
char *krts_digits_u32(char *at, u32 n)
{
	if (n < TEN_TO_8)
		return put_head(at, n);
	return put_eight(put_up_to_two(at, n / TEN_TO_8), n % TEN_TO_8);
}
EXPORT_SYMBOL_GPL(krts_digits_u32);

/**
 * krts_digits_u64() - write a number's decimal digits, with no NUL
 * @at: room for 20 bytes, any of which may be overwritten
 * @n: the number
 *
 * Context: Any.
 * Return: the end of the digits.
 */
char *krts_digits_u64(char *at, u64 n)
{
	u64 upper;
	u32 top;

	if (n < TEN_TO_8)
		return put_head(at, n);

	upper = n / TEN_TO_8;
	n -= upper * TEN_TO_8;
	if (upper < TEN_TO_8)
		return put_eight(put_head(at, upper), n);

	top = upper / TEN_TO_8;
	return put_eight(put_eight(put_head(at, top), upper - (u64)top * TEN_TO_8), n);
}
EXPORT_SYMBOL_GPL(krts_digits_u64);

/* Long division by a constant, so that each step is a multiplication. */
static u32 take_eight(__uint128_t *n)
{
	u64 high = *n >> 64, low = *n;
	u64 middle = high % TEN_TO_8 << 32 | low >> 32;

	low = middle % TEN_TO_8 << 32 | (u32)low;
	*n = (__uint128_t)(high / TEN_TO_8) << 64 | middle / TEN_TO_8 << 32 | low / TEN_TO_8;
	return low % TEN_TO_8;
}

/**
 * krts_digits_u128() - write a number's decimal digits, with no NUL
 * @at: room for 39 bytes, any of which may be overwritten
 * @n: the number
 *
 * Context: Any.
 * Return: the end of the digits.
 */
char *krts_digits_u128(char *at, __uint128_t n)
{
	unsigned int count = 0;
	u32 groups[3];

	while (n >> 64)
		groups[count++] = take_eight(&n);
	at = krts_digits_u64(at, n);
	while (count)
		at = put_eight(at, groups[--count]);
	return at;
}
EXPORT_SYMBOL_GPL(krts_digits_u128);
