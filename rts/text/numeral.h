/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TEXT_NUMERAL_H
#define _KRTS_TEXT_NUMERAL_H

#include <krts/string.h>

/* A well-formed numeric literal. Its digit strings may hold underscores. */
struct krts_numeral {
	struct krts_string whole;
	struct krts_string fraction;
	unsigned int base;
	int exponent;
	bool negative;
	bool real;	/* it has a point or a negative exponent */
};

/* 16 or more for anything but an extended digit. */
static inline unsigned int krts_digit_value(u8 c)
{
	if ((u8)(c - '0') < 10)
		return c - '0';
	return (u8)((c | 0x20) - 'a') + 10;
}

/* Appends a digit to *n. Returns false if that overflows. */
static inline bool krts_shift_in(__uint128_t *n, unsigned int base, unsigned int digit)
{
	__uint128_t low = (__uint128_t)(u64)*n * base + digit;
	__uint128_t high = (__uint128_t)(u64)(*n >> 64) * base + (u64)(low >> 64);

	*n = high << 64 | (u64)low;
	return !(high >> 64);
}

int krts_strip_blanks(struct krts_string *text);
int krts_scan_numeral(struct krts_string text, struct krts_numeral *numeral);

#endif
