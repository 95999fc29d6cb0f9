/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Checks. Each evaluates its arguments once, compares them by mathematical value
 * whatever their types, works in any context, and raises a fault if it fails.
 */
#ifndef _KRTS_CHECK_H
#define _KRTS_CHECK_H

#include <krts/fault.h>
#include <linux/overflow.h>

__cold void __krts_fail(const struct krts_site *site, enum krts_fault_kind kind,
			const char *message);
__cold void __krts_fail_range(const struct krts_site *site, u64 x, u64 first, u64 last,
			      unsigned int signs);
__cold void __krts_fail_index(const struct krts_site *site, u64 index, bool is_signed,
			      size_t length);

/* krts_raise_at() for a fixed message, in less code. */
#define krts_fail_at(site, kind, message) __krts_never_returns(__krts_fail(site, kind, message))

#define __krts_check(ok, kind, message) do {					\
	if (unlikely(!(ok)))							\
		krts_fail_at(KRTS_HERE, kind, message);				\
} while (0)

#define __krts_is_signed(x) is_signed_type(typeof(x))
#define __krts_64_bits(x) \
	_Static_assert(sizeof(x) <= 8, "this check takes integers of up to 64 bits")

/* Spares the common cases a 128-bit comparison. */
#define __krts_at_most(a, b)							\
	(__krts_is_signed(a) == __krts_is_signed(b) ? (a) <= (b) :		\
	 __krts_is_signed(a) ? (s64)(a) < 0 || (u64)(a) <= (u64)(b) :		\
	 (s64)(b) >= 0 && (u64)(a) <= (u64)(b))

/**
 * krts_check_range() - check that an integer is within bounds
 * @x: the integer
 * @first: the least that it may be
 * @last: the most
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
 * krts_convert() - convert an integer, checking that its value survives
 * @type: an integer type of up to 64 bits
 * @x: the integer
 *
 * Return: @x as a @type.
 */
#define krts_convert(type, x) ((type)krts_check_range(x, type_min(type), type_max(type)))

/**
 * krts_check_index() - check an index
 * @index: the index, signed or not
 * @length: the number of elements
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

/* An element of an array, with its index checked. It can be assigned to. */
#define krts_at(array, index) ((array)[krts_check_index(index, ARRAY_SIZE(array))])

/* Gives the pointer, which must be neither NULL nor an ERR_PTR(). */
#define krts_not_null(pointer) ({						\
	__auto_type __pointer = (pointer);					\
										\
	__krts_check(!IS_ERR_OR_NULL(__pointer), KRTS_ACCESS_CHECK, #pointer);	\
	__pointer;								\
})

#define krts_assert(condition) __krts_check(condition, KRTS_ASSERTION_ERROR, #condition)

/* The message is in pieces, as for krts_concat(), and is evaluated only on failure. */
#define krts_assert_that(condition, ...) do {					\
	if (unlikely(!(condition)))						\
		krts_raise(KRTS_ASSERTION_ERROR, __VA_ARGS__);			\
} while (0)

#define __krts_arithmetic(overflows, a, b, text) ({				\
	__auto_type __left = (a);						\
										\
	__krts_check(!overflows(__left, b, &__left), KRTS_OVERFLOW_CHECK, text); \
	__left;									\
})

/* The result of arithmetic has the type of the first operand, and must fit it. */
#define krts_add(a, b) __krts_arithmetic(__builtin_add_overflow, a, b, #a " + " #b)
#define krts_sub(a, b) __krts_arithmetic(__builtin_sub_overflow, a, b, #a " - " #b)
#define krts_mul(a, b) __krts_arithmetic(__builtin_mul_overflow, a, b, #a " * " #b)
#define krts_neg(a) __krts_arithmetic(__builtin_mul_overflow, a, -1, "-" #a)

#define krts_abs(a) ({								\
	__auto_type __signed_value = (a);					\
										\
	__krts_arithmetic(__builtin_mul_overflow, __signed_value,		\
			  __signed_value > 0 ? 1 : -1, "abs " #a);		\
})

/* The processor traps on the smallest number over -1, even for a remainder. */
#define __krts_division(a, b, text, by_minus_one, result) ({			\
	__auto_type __n = (a);							\
	typeof(__n) __d = krts_convert(typeof(__n), b);				\
										\
	__krts_check(__d, KRTS_DIVISION_CHECK, text);				\
	(typeof(__n))(__krts_is_signed(__d) && __d == (typeof(__d))-1 ?		\
		      (by_minus_one) : (result));				\
})

/* The divisor must fit the type of the dividend, of up to 64 bits. */
#define krts_div(a, b) __krts_division(a, b, #a " / " #b,			\
	__krts_arithmetic(__builtin_mul_overflow, __n, -1, #a " / " #b), __n / __d)

/* Has the sign of @a, as C's % does. */
#define krts_rem(a, b) __krts_division(a, b, #a " rem " #b, 0, __n % __d)

/* Has the sign of @b, as Ada's mod does. */
#define krts_mod(a, b) __krts_division(a, b, #a " mod " #b, 0,			\
	__n % __d + (__n % __d && (__n > 0) != (__d > 0) ? __d : 0))

/**
 * krts_pow() - raise an integer to a power, in logarithmic time
 * @base: an integer of up to 128 bits
 * @exponent: not negative
 *
 * Return: the power, which must fit the type of @base.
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
