/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/check.h> expand to. */
#ifndef _KRTS_INTERNAL_CHECK_H
#define _KRTS_INTERNAL_CHECK_H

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

#define __krts_arithmetic(overflows, a, b, text) ({				\
	__auto_type __left = (a);						\
										\
	__krts_check(!overflows(__left, b, &__left), KRTS_OVERFLOW_CHECK, text); \
	__left;									\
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

#endif
