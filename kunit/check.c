// SPDX-License-Identifier: GPL-2.0
#include "support.h"

static __int128_t outcome;

/* Defines a function that stores the expression, so that a negative result is no errno. */
#define CHECKED(name, a_type, b_type, expression)	\
static int name(a_type a, b_type b)			\
{							\
	outcome = (expression);				\
	return 0;					\
}

CHECKED(in_bounds, int, unsigned int, krts_check_range(a, 1U, b))
CHECKED(in_signed_range, u64, s64, krts_check_range(a, -5, b))
CHECKED(to_byte, long, int, krts_convert(u8, a))
CHECKED(to_signed, u64, int, krts_convert(s64, a))
CHECKED(index_in, int, long, krts_check_index(a, b))
CHECKED(present, void *, int, !!krts_not_null(a))
CHECKED(add, u8, int, krts_add(a, b))
CHECKED(subtract, size_t, size_t, krts_sub(a, b))
CHECKED(multiply, s64, s64, krts_mul(a, b))
CHECKED(negate, int, int, krts_neg(a))
CHECKED(absolute, s8, int, krts_abs(a))
CHECKED(divide, int, long, krts_div(a, b))
CHECKED(divide_unsigned, u32, u32, krts_div(a, b))
CHECKED(rem, s64, s64, krts_rem(a, b))
CHECKED(mod, int, int, krts_mod(a, b))
CHECKED(power, s64, s64, krts_pow(a, b))
CHECKED(power_of_byte, s8, int, krts_pow(a, b))
CHECKED(wide_power, int, int, krts_pow((__int128_t)a, b))

#define EXPECT_GIVES(test, function, a, b, expected) do {		\
	KUNIT_EXPECT_EQ(test, krts_call(function, a, b), 0);		\
	KUNIT_EXPECT_TRUE(test, outcome == (expected));			\
} while (0)

static void ranges_compare_by_value(struct kunit *test)
{
	EXPECT_GIVES(test, in_bounds, 1, 1, 1);
	EXPECT_GIVES(test, in_signed_range, 0, 0, 0);
	EXPECT_GIVES(test, to_byte, 255, 0, 255);
	expect_fault(test, krts_call(in_bounds, -1, UINT_MAX), KRTS_RANGE_CHECK,
		     "-1 is not in 1 .. 4294967295");
	expect_fault(test, krts_call(in_bounds, 8, 7), KRTS_RANGE_CHECK, "8 is not in 1 .. 7");
	expect_fault(test, krts_call(in_signed_range, U64_MAX, -1), KRTS_RANGE_CHECK,
		     "18446744073709551615 is not in -5 .. -1");
	expect_fault(test, krts_call(to_byte, 256, 0), KRTS_RANGE_CHECK, "256 is not in 0 .. 255");
	KUNIT_EXPECT_EQ(test, seen.error, -ERANGE);
	expect_fault(test, krts_call(to_signed, BIT(63), 0), KRTS_RANGE_CHECK,
		     "9223372036854775808 is not in -9223372036854775808 .. 9223372036854775807");
}

static void indexes_and_pointers(struct kunit *test)
{
	int array[3] = {}, i = 2;

	krts_at(array, i++) = 9;
	KUNIT_EXPECT_EQ(test, array[2] * 10 + i, 93);
	EXPECT_GIVES(test, index_in, 2, 3, 2);
	expect_fault(test, krts_call(index_in, 0, 0), KRTS_INDEX_CHECK, "index 0, length 0");
	expect_fault(test, krts_call(index_in, -1, 3), KRTS_INDEX_CHECK, "index -1, length 3");
	expect_fault(test, krts_call(index_in, 0, -1), KRTS_RANGE_CHECK,
		     "-1 is not in 0 .. 18446744073709551615");

	EXPECT_GIVES(test, present, &array[0], 0, 1);
	expect_fault(test, krts_call(present, NULL, 0), KRTS_ACCESS_CHECK, "a");
	expect_fault(test, krts_call(present, ERR_PTR(-EIO), 0), KRTS_ACCESS_CHECK, "a");
	KUNIT_EXPECT_EQ(test, seen.error, -EFAULT);
}

static void overflow_is_of_the_first_type(struct kunit *test)
{
	EXPECT_GIVES(test, add, 200, 55, 255);
	EXPECT_GIVES(test, add, 200, -200, 0);
	EXPECT_GIVES(test, multiply, S64_MIN / 2, 2, S64_MIN);
	EXPECT_GIVES(test, negate, INT_MAX, 0, -INT_MAX);
	EXPECT_GIVES(test, absolute, -127, 0, 127);
	expect_fault(test, krts_call(add, 200, 56), KRTS_OVERFLOW_CHECK, "a + b");
	expect_fault(test, krts_call(subtract, 3, 4), KRTS_OVERFLOW_CHECK, "a - b");
	expect_fault(test, krts_call(multiply, S64_MIN, -1), KRTS_OVERFLOW_CHECK, "a * b");
	expect_fault(test, krts_call(negate, INT_MIN, 0), KRTS_OVERFLOW_CHECK, "-a");
	expect_fault(test, krts_call(absolute, -128, 0), KRTS_OVERFLOW_CHECK, "abs a");
	KUNIT_EXPECT_EQ(test, seen.error, -EOVERFLOW);
}

static void division(struct kunit *test)
{
	EXPECT_GIVES(test, divide, -7, 2, -3);
	EXPECT_GIVES(test, divide, 7, -1, -7);
	EXPECT_GIVES(test, divide_unsigned, 7, UINT_MAX, 0);
	EXPECT_GIVES(test, rem, -7, 2, -1);
	EXPECT_GIVES(test, rem, S64_MIN, -1, 0);
	EXPECT_GIVES(test, mod, -7, 5, 3);
	EXPECT_GIVES(test, mod, 7, -5, -3);
	EXPECT_GIVES(test, mod, -7, -5, -2);
	EXPECT_GIVES(test, mod, -10, 5, 0);
	EXPECT_GIVES(test, mod, INT_MIN, -1, 0);
	expect_fault(test, krts_call(divide, INT_MIN, -1), KRTS_OVERFLOW_CHECK, "a / b");
	expect_fault(test, krts_call(divide, 1, BIT(32)), KRTS_RANGE_CHECK,
		     "4294967296 is not in -2147483648 .. 2147483647");
	expect_fault(test, krts_call(divide, 1, 0), KRTS_DIVISION_CHECK, "a / b");
	expect_fault(test, krts_call(rem, 1, 0), KRTS_DIVISION_CHECK, "a rem b");
	expect_fault(test, krts_call(mod, 1, 0), KRTS_DIVISION_CHECK, "a mod b");
	KUNIT_EXPECT_EQ(test, seen.error, -EDOM);
}

static void powers_fit_until_they_do_not(struct kunit *test)
{
	for (s64 base = -12; base <= 12; base++) {
		__int128_t expected = 1;
		int exponent = 0;

		for (; exponent < 70 && expected == (s64)expected; exponent++, expected *= base)
			EXPECT_GIVES(test, power, base, exponent, expected);
		if (exponent < 70)
			expect_fault(test, krts_call(power, base, exponent), KRTS_OVERFLOW_CHECK,
				     "a ** b");
	}
	EXPECT_GIVES(test, power, -1, S64_MAX, -1);
	EXPECT_GIVES(test, power_of_byte, -2, 7, -128);
	EXPECT_GIVES(test, wide_power, 2, 126, (__int128_t)1 << 126);
	expect_fault(test, krts_call(power_of_byte, 2, 7), KRTS_OVERFLOW_CHECK, "a ** b");
	expect_fault(test, krts_call(wide_power, 2, 127), KRTS_OVERFLOW_CHECK,
		     "(__int128_t)a ** b");
	expect_fault(test, krts_call(power, 2, -1), KRTS_RANGE_CHECK,
		     "-1 is not in 0 .. 18446744073709551615");
}

static int assert_small(int n)
{
	krts_assert(n % 10 != 9);
	krts_assert_that(n < 100, n, " is too large");
	return n;
}

static void assertions(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, krts_call(assert_small, 5), 5);
	expect_fault(test, krts_call(assert_small, 9), KRTS_ASSERTION_ERROR, "n % 10 != 9");
	expect_fault(test, krts_call(assert_small, 100), KRTS_ASSERTION_ERROR, "100 is too large");
}

static struct kunit_case cases[] = {
	KUNIT_CASE(ranges_compare_by_value),
	KUNIT_CASE(indexes_and_pointers),
	KUNIT_CASE(overflow_is_of_the_first_type),
	KUNIT_CASE(division),
	KUNIT_CASE(powers_fit_until_they_do_not),
	KUNIT_CASE(assertions),
	{}
};

SUITE(check, cases);
