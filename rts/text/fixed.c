// SPDX-License-Identifier: GPL-2.0
/* 'Image and 'Value of fixed-point types, exact however long the text is. */
#include <krts/image.h>
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "digits.h"
#include "numeral.h"
#include "wide.h"

const struct krts_fixed krts_duration = KRTS_FIXED(1, 1000000000, 9);
EXPORT_SYMBOL_GPL(krts_duration);

_Static_assert(ARRAY_SIZE(krts_powers_of_ten) > KRTS_MAX_AFT, "a power for each aft");

/* Writes "." and @aft digits. */
static char *put_fraction(char *at, u64 fraction, unsigned int aft)
{
	/* A leading 1 keeps the zeroes, and the point then takes its place. */
	char *end = __krts_digits_u128(at, (__uint128_t)krts_powers_of_ten[aft] + fraction);

	*at = '.';
	return end;
}

struct krts_string krts_image_fixed_to(char *buffer, const struct krts_fixed *type, s64 count)
{
	__uint128_t whole = (__uint128_t)__krts_abs64(count) * type->numerator;
	__uint128_t fraction = krts_divide_wide(&whole, type->denominator);
	u64 one = krts_powers_of_ten[type->aft];

	if (type->denominator != one) {
		fraction = fraction * one + type->denominator / 2;
		krts_divide_wide(&fraction, type->denominator);
		if (fraction == one) {
			fraction = 0;
			whole++;
		}
	}
	*buffer = __krts_sign(count < 0);
	return __krts_terminate(buffer, put_fraction(__krts_digits_u128(buffer + 1, whole),
						     fraction, type->aft));
}
EXPORT_SYMBOL_GPL(krts_image_fixed_to);

/* A numeral's digits, on both sides of its point, are numbered as one run. */
static char digit_at(const struct krts_numeral *numeral, size_t i)
{
	if (i < numeral->whole.length)
		return numeral->whole.data[i];
	return numeral->fraction.data[i - numeral->whole.length];
}

static int count_digits(struct krts_string digits)
{
	int count = 0;

	for (size_t i = 0; i < digits.length; i++)
		count += digits.data[i] != '_';
	return count;
}

static __uint128_t drop_digit(__uint128_t n, unsigned int base)
{
	if (base == 10 && !(n >> 64))
		return (u64)n / 10;
	krts_divide_wide(&n, base);
	return n;
}

static noinline bool multiply_by_digits(const struct krts_numeral *numeral, __uint128_t factor,
					__uint128_t *product)
{
	size_t length = numeral->whole.length + numeral->fraction.length, point = 0;
	int places = count_digits(numeral->whole) + numeral->exponent;
	__uint128_t whole = 0, carry = 0;

	for (; places > 0 && (whole || point < length); places--) {
		unsigned int digit = 0;

		if (point < length) {
			point += digit_at(numeral, point) == '_';
			digit = krts_digit_value(digit_at(numeral, point++));
		}
		if (!krts_shift_in(&whole, numeral->base, digit))
			return false;
	}

	/* Long multiplication from the last digit, of which only the carry matters. */
	while (length > point) {
		char c = digit_at(numeral, --length);

		if (c != '_')
			carry = drop_digit(carry + factor * krts_digit_value(c), numeral->base);
	}
	for (; places < 0 && carry; places++)
		carry = drop_digit(carry, numeral->base);

	return !__builtin_mul_overflow(whole, factor, product) &&
	       !__builtin_add_overflow(*product, carry, product);
}

/* Finds the floor of |numeral| * factor, for a factor of up to 2^64. False on overflow. */
static bool multiply(const struct krts_numeral *numeral, __uint128_t factor, __uint128_t *product)
{
	if (numeral->exponent || numeral->whole_value == KRTS_SATURATED ||
	    numeral->fraction_scale == KRTS_SATURATED)
		return multiply_by_digits(numeral, factor, product);
	*product = factor * numeral->fraction_value;
	krts_divide_wide(product, numeral->fraction_scale);
	*product += factor * numeral->whole_value;
	return true;
}

int krts_try_value_fixed(struct krts_string text, const struct krts_fixed *type, s64 *count)
{
	struct krts_numeral numeral __attribute__((__uninitialized__));
	int error = krts_scan_numeral(text, &numeral);
	__uint128_t n;

	if (error)
		return error;
	/* In halves of the small, so that the last bit decides the rounding. */
	if (!multiply(&numeral, (__uint128_t)type->denominator * 2, &n))
		return -ERANGE;
	if (type->numerator > 1)
		krts_divide_wide(&n, type->numerator);
	n = n / 2 + (n % 2 && !(type->decimal && numeral.base == 10));

	if (n > (u64)type->last + (numeral.negative && !type->decimal))
		return -ERANGE;
	*count = numeral.negative ? -n : n;
	return 0;
}
EXPORT_SYMBOL_GPL(krts_try_value_fixed);
