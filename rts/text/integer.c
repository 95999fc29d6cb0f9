// SPDX-License-Identifier: GPL-2.0
/* 'Value of integers and addresses. */
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "numeral.h"
#include "plain.h"

#define U128_LAST (~(__uint128_t)0)

/* Any literal. A signed type's range is -last - 1 .. last. */
static __always_inline int value_of_literal(struct krts_string text, __uint128_t last,
					    bool is_signed, __uint128_t *result)
{
	struct krts_numeral numeral __attribute__((__uninitialized__));
	int error = krts_scan_numeral(text, &numeral);
	__uint128_t n;

	if (error)
		return error;
	if (numeral.real)
		return -EINVAL;

	n = numeral.whole_value;
	if (n == KRTS_SATURATED) {
		n = 0;
		for (size_t i = 0; i < numeral.whole.length; i++) {
			char c = numeral.whole.data[i];

			if (c != '_' && !krts_shift_in(&n, numeral.base, krts_digit_value(c)))
				return -ERANGE;
		}
	}
	for (int i = 0; i < numeral.exponent && n; i++)
		if (!krts_shift_in(&n, numeral.base, 0))
			return -ERANGE;

	if (numeral.negative && !is_signed)
		return n ? -ERANGE : -EINVAL;
	if (n > last + numeral.negative)
		return -ERANGE;
	*result = numeral.negative ? -n : n;
	return 0;
}

static __always_inline void store(void *result, u64 last, u64 n)
{
	if (last <= U32_MAX)
		*(u32 *)result = n;
	else
		*(u64 *)result = n;
}

static noinline int parse_literal(const char *data, size_t length, void *result, u64 last,
				  bool is_signed)
{
	__uint128_t n;
	int error = value_of_literal(krts_bytes(data, length), last, is_signed, &n);

	if (!error)
		store(result, last, n);
	return error;
}

typedef int parser(const char *data, size_t length, void *result, u64 last, bool is_signed);

static __always_inline int parse(struct krts_string text, void *result, u64 last, bool is_signed,
				 int most, parser *otherwise)
{
	u64 n;

	if (unlikely(!parse_plain(text, last, is_signed, most, &n)))
		return otherwise(text.data, text.length, result, last, is_signed);
	store(result, last, n);
	return 0;
}

/* A third word would slow the shorter numbers by more than a branch does these. */
static noinline int parse_long(const char *data, size_t length, void *result, u64 last, bool is_signed)
{
	return parse(krts_bytes(data, length), result, last, is_signed, PLAIN_DIGITS, parse_literal);
}

static noinline bool read_group(const char *at, size_t length, u64 *n)
{
	return plain_digits(at, length, PLAIN_DIGITS, n);
}

/* Two groups of plain digits fit either type. */
static int parse_wide(struct krts_string text, bool is_signed, __uint128_t *result)
{
	u64 minus = 0, high = 0, low;
	size_t skip = text.length ? read_sign(text, is_signed, &minus) : 0;
	size_t tail = min_t(size_t, text.length - skip, PLAIN_DIGITS), head = text.length - skip - tail;
	__uint128_t n;

	if (!read_group(text.data + skip + head, tail, &low) ||
	    (head && !read_group(text.data + skip, head, &high)))
		return value_of_literal(text, U128_LAST >> is_signed, is_signed, result);
	n = (__uint128_t)high * __krts_pow10(PLAIN_DIGITS) + low;
	*result = minus ? -n : n;
	return 0;
}

/* krts_try_value() chooses among these. */

int krts_try_value_s32(struct krts_string text, s32 *result)
{
	return parse(text, result, S32_MAX, true, most_digits(S32_MAX), parse_literal);
}
EXPORT_SYMBOL_GPL(krts_try_value_s32);

int krts_try_value_s64(struct krts_string text, s64 *result)
{
	return parse(text, result, S64_MAX, true, 16, parse_long);
}
EXPORT_SYMBOL_GPL(krts_try_value_s64);

int krts_try_value_u32(struct krts_string text, u32 *result)
{
	return parse(text, result, U32_MAX, false, most_digits(U32_MAX), parse_literal);
}
EXPORT_SYMBOL_GPL(krts_try_value_u32);

int krts_try_value_u64(struct krts_string text, u64 *result)
{
	return parse(text, result, U64_MAX, false, 16, parse_long);
}
EXPORT_SYMBOL_GPL(krts_try_value_u64);

int krts_try_value_s128(struct krts_string text, __int128_t *result)
{
	return parse_wide(text, true, (__uint128_t *)result);
}
EXPORT_SYMBOL_GPL(krts_try_value_s128);

int krts_try_value_u128(struct krts_string text, __uint128_t *result)
{
	return parse_wide(text, false, result);
}
EXPORT_SYMBOL_GPL(krts_try_value_u128);

int krts_try_value_address(struct krts_string text, void **result)
{
	int error = krts_strip_blanks(&text);
	unsigned long address = 0;

	for (size_t i = 0; !error && i < text.length; i++) {
		unsigned int digit = krts_digit_value(text.data[i]);

		if (digit >= 16)
			return -EINVAL;
		if (address > ULONG_MAX / 16)
			return -ERANGE;
		address = address * 16 + digit;
	}
	if (!error)
		*result = (void *)address;
	return error;
}
EXPORT_SYMBOL_GPL(krts_try_value_address);
