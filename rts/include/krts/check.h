/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Checks
 *
 * A check that fails raises an exception. Unless something catches that, it is a fault: krts logs
 * the file and the line, and the nearest boundary returns an errno.
 *
 * Checks work in any context. Each evaluates its arguments once, and compares them by their
 * mathematical values, whatever their types. Cast a bit-field before you pass it.
 */
#ifndef _KRTS_CHECK_H
#define _KRTS_CHECK_H

#include <krts/internal/check.h>

/**
 * krts_check_range() - check that an integer is within bounds
 * @x: an integer of up to 64 bits
 * @first: the least that it may be
 * @last: the most that it may be
 *
 * Return: @x.
 */
#define krts_check_range(x, first, last) ({					\
	__auto_type __x = (x);							\
	__auto_type __first = (first);						\
	__auto_type __last = (last);						\
	__krts_64_bits(__x + __first + __last);					\
										\
	if (unlikely(!__krts_at_most(__first, __x) || !__krts_at_most(__x, __last))) \
		__krts_never_returns(__krts_fail_range(KRTS_HERE, __x, __first, __last, \
			__krts_is_signed(__x) | __krts_is_signed(__first) << 1 | \
			__krts_is_signed(__last) << 2));			\
	__x;									\
})

/**
 * krts_convert() - convert an integer, and check that its value does not change
 * @type: an integer type of up to 64 bits
 * @x: an integer of up to 64 bits
 *
 * Return: @x as a @type.
 */
#define krts_convert(type, x) ((type)krts_check_range(x, type_min(type), type_max(type)))

/**
 * krts_check_index() - check that an index is not negative and is less than a length
 * @index: the index, which may be signed or unsigned
 * @length: the number of elements
 *
 * The check does not stop speculation. Add array_index_nospec() where that matters.
 *
 * Return: @index.
 */
#define krts_check_index(index, length) ({					\
	__auto_type __index = (index);						\
	size_t __length = krts_convert(size_t, length);				\
	__krts_64_bits(__index);						\
										\
	if (unlikely((__krts_is_signed(__index) && (s64)__index < 0) ||		\
		     (u64)__index >= __length))					\
		__krts_never_returns(__krts_fail_index(KRTS_HERE, __index,	\
						       __krts_is_signed(__index), __length)); \
	__index;								\
})

/**
 * krts_at() - use an element of an array, and check its index
 * @array: an array, and not a pointer
 * @index: the index
 *
 * Return: the element, which can be assigned to.
 */
#define krts_at(array, index) ((array)[krts_check_index(index, ARRAY_SIZE(array))])

/**
 * krts_not_null() - check that a pointer is neither NULL nor an ERR_PTR()
 * @pointer: the pointer
 *
 * Return: @pointer.
 */
#define krts_not_null(pointer) ({						\
	__auto_type __pointer = (pointer);					\
										\
	__krts_check(!IS_ERR_OR_NULL(__pointer), KRTS_ACCESS_CHECK, #pointer);	\
	__pointer;								\
})

/**
 * krts_assert() - check that a condition is true
 * @condition: the condition; its source text is the message if it is false
 */
#define krts_assert(condition) __krts_check(condition, KRTS_ASSERTION_ERROR, #condition)

/**
 * krts_assert_that() - check that a condition is true, with a message of your own
 * @condition: the condition
 * @...: the message, in pieces as for krts_concat(); they are evaluated only if the check fails
 */
#define krts_assert_that(condition, ...) do {					\
	if (unlikely(!(condition)))						\
		krts_raise(KRTS_ASSERTION_ERROR, __VA_ARGS__);			\
} while (0)

/**
 * krts_add() - add two integers, and check for overflow
 * @a: an integer of up to 128 bits
 * @b: another integer
 *
 * Return: the sum, which has the type of @a and must fit it.
 */
#define krts_add(a, b) __krts_arithmetic(__builtin_add_overflow, a, b, #a " + " #b)

/**
 * krts_sub() - subtract @b from @a, and check for overflow
 * @a: an integer of up to 128 bits
 * @b: another integer
 *
 * Return: the difference, which has the type of @a and must fit it.
 */
#define krts_sub(a, b) __krts_arithmetic(__builtin_sub_overflow, a, b, #a " - " #b)

/**
 * krts_mul() - multiply two integers, and check for overflow
 * @a: an integer of up to 128 bits
 * @b: another integer
 *
 * Return: the product, which has the type of @a and must fit it.
 */
#define krts_mul(a, b) __krts_arithmetic(__builtin_mul_overflow, a, b, #a " * " #b)

/**
 * krts_neg() - negate an integer, and check for overflow
 * @a: an integer of up to 128 bits
 *
 * Return: the negated value, which has the type of @a and must fit it.
 */
#define krts_neg(a) __krts_arithmetic(__builtin_mul_overflow, a, -1, "-" #a)

/**
 * krts_abs() - take the absolute value of an integer, and check for overflow
 * @a: an integer of up to 128 bits
 *
 * Return: the absolute value, which has the type of @a and must fit it.
 */
#define krts_abs(a) ({								\
	__auto_type __signed_value = (a);					\
										\
	__krts_arithmetic(__builtin_mul_overflow, __signed_value,		\
			  __signed_value > 0 ? 1 : -1, "abs " #a);		\
})

/**
 * krts_div() - divide two integers, and check the divisor
 * @a: an integer of up to 64 bits
 * @b: the divisor, which must not be 0 and must fit the type of @a
 *
 * Return: the quotient, rounded towards zero, which must fit the type of @a.
 */
#define krts_div(a, b) __krts_division(a, b, #a " / " #b,			\
	__krts_arithmetic(__builtin_mul_overflow, __n, -1, #a " / " #b), __n / __d)

/**
 * krts_rem() - take a remainder as C does, and check the divisor
 * @a: an integer of up to 64 bits
 * @b: the divisor, which must not be 0 and must fit the type of @a
 *
 * Return: the remainder, which has the sign of @a.
 */
#define krts_rem(a, b) __krts_division(a, b, #a " rem " #b, 0, __n % __d)

/**
 * krts_mod() - take a remainder as Ada's mod does, and check the divisor
 * @a: an integer of up to 64 bits
 * @b: the divisor, which must not be 0 and must fit the type of @a
 *
 * Return: the remainder, which has the sign of @b.
 */
#define krts_mod(a, b) __krts_division(a, b, #a " mod " #b, 0,			\
	__n % __d + (__n % __d && (__n > 0) != (__d > 0) ? __d : 0))

/**
 * krts_pow() - raise an integer to a power, and check for overflow
 * @base: an integer of up to 128 bits
 * @exponent: an integer that is not negative; the time taken grows with its logarithm
 *
 * Return: the power, which has the type of @base and must fit it.
 */
#define krts_pow(base, exponent) ({						\
	__auto_type __square = (base);						\
	u64 __bits = krts_convert(u64, exponent);				\
	typeof(__square) __power = __bits & 1 ? __square : 1;			\
										\
	while (__bits >>= 1)							\
		__krts_check(!__builtin_mul_overflow(__square, __square, &__square) && \
			     !(__bits & 1 &&					\
			       __builtin_mul_overflow(__power, __square, &__power)), \
			     KRTS_OVERFLOW_CHECK, #base " ** " #exponent);	\
	__power;								\
})

#endif
