// SPDX-License-Identifier: GPL-2.0
/* 'Value of integers and addresses. */
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "numeral.h"
#include "word.h"

#define U128_LAST (~(__uint128_t)0)

/* This many decimal digits always fit a u64. */
#define PLAIN_DIGITS 19

/* Any literal. A signed type's range is -last - 1 .. last. */
static int value_of_literal(struct krts_string text, __uint128_t last, bool is_signed,
			    __uint128_t *result)
{
	struct krts_numeral numeral;
	int error = krts_scan_numeral(text, &numeral);
	__uint128_t n = 0;

	if (error)
		return error;
	if (numeral.real)
		return -EINVAL;

	for (size_t i = 0; i < numeral.whole.length; i++) {
		char c = numeral.whole.data[i];

		if (c != '_' && !krts_shift_in(&n, numeral.base, krts_digit_value(c)))
			return -ERANGE;
	}
	for (int i = 0; n && i < numeral.exponent; i++)
		if (!krts_shift_in(&n, numeral.base, 0))
			return -ERANGE;

	if (numeral.negative && !is_signed)
		return n ? -ERANGE : -EINVAL;
	if (n > last + numeral.negative)
		return -ERANGE;
	*result = numeral.negative ? -n : n;
	return 0;
}

static noinline struct krts_parsed parse_literal(struct krts_string text, u64 last,
						 bool is_signed)
{
	__uint128_t n = 0;
	int error = value_of_literal(text, last, is_signed, &n);

	return (struct krts_parsed){ n, error };
}

/* Appends the eight digits that @digits holds, one in each byte, if each is below ten. */
static __always_inline bool gather(u64 digits, u64 *n)
{
	if (unlikely(((digits + EACH_BYTE(0x80 - 10)) | digits) & EACH_BYTE(0x80)))
		return false;
	digits = (digits * (10 << 8 | 1) >> 8) & 0x00ff00ff00ff00ffULL;
	digits = (digits * (100 << 16 | 1) >> 16) & 0x0000ffff0000ffffULL;
	*n = *n * TEN_TO_8 + (times(digits, 10000ULL << 32 | 1) >> 32);
	return true;
}

/* The common case, 1 to PLAIN_DIGITS digits alone. Reads no byte outside them. */
static __always_inline bool plain_digits(const char *at, size_t length, u64 *n)
{
	const char *end = at + length;
	unsigned int missing;

	*n = 0;
	if (length - 1 < 3) {
		do {
			u8 digit = *at++ - '0';

			if (unlikely(digit > 9))
				return false;
			*n = *n * 10 + digit;
		} while (at < end);
		return true;
	}
	missing = -length % 8 * 8;
	if (length - 4 <= 4)
		return gather((load_4(at) ^ (u32)EACH_BYTE('0')) << missing |
			      (load_4(end - 4) ^ (u32)EACH_BYTE('0')) << 32, n);
	if (unlikely(length - 1 >= PLAIN_DIGITS))
		return false;

	if (!gather((load_8(at) ^ EACH_BYTE('0')) << missing, n))
		return false;
	if (length > 16 && !gather(load_8(end - 16) ^ EACH_BYTE('0'), n))
		return false;
	return gather(load_8(end - 8) ^ EACH_BYTE('0'), n);
}

/**
 * krts_parse_signed() - 'Value of a signed type of up to 64 bits
 * @text: the text
 * @last: the type's largest value; its smallest is -@last - 1
 *
 * Context: Any.
 * Return: the value, or an error.
 */
struct krts_parsed krts_parse_signed(struct krts_string text, s64 last)
{
	size_t negative, skip;
	u64 n;

	if (likely(text.length)) {
		negative = text.data[0] == '-';
		skip = negative | (text.data[0] == ' ');
		if (likely(plain_digits(text.data + skip, text.length - skip, &n) &&
			   n <= last + negative))
			return (struct krts_parsed){ (n ^ -negative) + negative, 0 };
	}
	return parse_literal(text, last, true);
}
EXPORT_SYMBOL_GPL(krts_parse_signed);

/**
 * krts_parse_modular() - 'Value of a modular type of up to 64 bits
 * @text: the text
 * @last: the type's largest value
 *
 * Context: Any.
 * Return: the value, or an error.
 */
struct krts_parsed krts_parse_modular(struct krts_string text, u64 last)
{
	size_t skip = text.length && text.data[0] == ' ';
	u64 n;

	if (likely(plain_digits(text.data + skip, text.length - skip, &n) && n <= last))
		return (struct krts_parsed){ n, 0 };
	return parse_literal(text, last, false);
}
EXPORT_SYMBOL_GPL(krts_parse_modular);

/**
 * krts_try_value_s128() - 'Value of a signed 128-bit integer
 * @text: the text
 * @result: receives the value
 *
 * Context: Any.
 * Return: 0, -EINVAL, -ERANGE or -E2BIG.
 */
int krts_try_value_s128(struct krts_string text, __int128_t *result)
{
	return value_of_literal(text, U128_LAST >> 1, true, (__uint128_t *)result);
}
EXPORT_SYMBOL_GPL(krts_try_value_s128);

/**
 * krts_try_value_u128() - 'Value of a modular 128-bit integer
 * @text: the text
 * @result: receives the value
 *
 * Context: Any.
 * Return: 0, -EINVAL, -ERANGE or -E2BIG.
 */
int krts_try_value_u128(struct krts_string text, __uint128_t *result)
{
	return value_of_literal(text, U128_LAST, false, result);
}
EXPORT_SYMBOL_GPL(krts_try_value_u128);

/**
 * krts_try_value_address() - read what krts_image_address() writes
 * @text: hexadecimal digits, in either case
 * @result: receives the address
 *
 * Context: Any.
 * Return: 0, -EINVAL, -ERANGE or -E2BIG.
 */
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
