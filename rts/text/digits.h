/* SPDX-License-Identifier: GPL-2.0 */
/* Decimal digits, three at a time. Every divisor is a constant, so nothing divides. */
#ifndef _KRTS_TEXT_DIGITS_H
#define _KRTS_TEXT_DIGITS_H

#include <linux/compiler.h>
#include <linux/types.h>

/* A number needs room for its digits, and for no fewer than this. */
#define KRTS_DIGITS_MIN_ROOM 4

#define THOUSAND 1000U
#define MILLION 1000000U
#define BILLION 1000000000U

/* Copied as one word, whose last byte is overwritten by whatever comes next. */
struct triple {
	char digits[3];
	u8 leading_zeroes;
};

extern const struct triple krts_triples[THOUSAND];

static __always_inline char *put_3(char *at, size_t n)
{
	__builtin_memcpy(at, &krts_triples[n], sizeof(struct triple));
	return at + 3;
}

/* Nothing comes next, so this stores exactly three bytes. */
static __always_inline char *put_last_3(char *at, size_t n)
{
	__builtin_memcpy(at, krts_triples[n].digits, 2);
	at[2] = krts_triples[n].digits[2];
	return at + 3;
}

static __always_inline char *put_6(char *at, u32 n)
{
	return put_last_3(put_3(at, n / THOUSAND), n % THOUSAND);
}

static __always_inline char *put_9(char *at, u32 n)
{
	return put_6(put_3(at, n / MILLION), n % MILLION);
}

static __always_inline char *put_up_to_3(char *at, size_t n)
{
	size_t skip = krts_triples[n].leading_zeroes;
	const char *digits = (const char *)krts_triples + n * sizeof(struct triple) + skip;

	__builtin_memcpy(at, digits, sizeof(struct triple));
	return at + 3 - skip;
}

static __always_inline char *put_up_to_9(char *at, u32 n)
{
	if (n < THOUSAND)
		return put_up_to_3(at, n);
	if (n < MILLION)
		return put_last_3(put_up_to_3(at, n / THOUSAND), n % THOUSAND);
	return put_6(put_up_to_3(at, n / MILLION), n % MILLION);
}

static __always_inline char *put_u32(char *at, u32 n)
{
	if (n < BILLION)
		return put_up_to_9(at, n);
	*at = '0' + n / BILLION;
	return put_9(at + 1, n % BILLION);
}

#endif
