/* SPDX-License-Identifier: GPL-2.0 */
/* Descriptions of the scalar types that C cannot describe by itself. */
#ifndef _KRTS_SCALAR_H
#define _KRTS_SCALAR_H

#include <krts/string.h>
#include <linux/kernel.h>

/**
 * struct krts_literal - one value of an enumeration
 * @value: its number
 * @name: an identifier in any letter case, or a character in apostrophes
 */
struct krts_literal {
	int value;
	struct krts_string name;
};

/**
 * struct krts_enum - an enumeration type
 * @literals: its values, in any order; they may have gaps
 * @count: how many there are
 */
struct krts_enum {
	const struct krts_literal *literals;
	size_t count;
};

#define KRTS_LITERAL(constant) { constant, KRTS_STRING(#constant) }
#define KRTS_NAMED(constant, name) { constant, KRTS_STRING(name) }

/* Initializes a struct krts_enum, at file scope, from KRTS_LITERAL()s and KRTS_NAMED()s. */
#define KRTS_ENUM(...) {								\
	.literals = (const struct krts_literal[]){ __VA_ARGS__ },			\
	.count = sizeof((struct krts_literal[]){ __VA_ARGS__ }) / sizeof(struct krts_literal), \
}

/**
 * struct krts_fixed - a fixed-point type, whose values are counts of its small
 * @numerator: the small is @numerator / @denominator
 * @denominator: 1 to 2^63
 * @aft: digits after the point in an image, 1 to 19
 * @decimal: whether 'Value truncates, as it does for decimal types, or rounds
 * @last: the largest count; the smallest is -@last, less 1 unless @decimal
 */
struct krts_fixed {
	u64 numerator;
	u64 denominator;
	u8 aft;
	bool decimal;
	s64 last;
};

#define KRTS_MAX_AFT 19

#define __krts_pow10(n)							\
	(((n) & 1 ? 10ULL : 1) * ((n) & 2 ? 100ULL : 1) *		\
	 ((n) & 4 ? 10000ULL : 1) * ((n) & 8 ? 100000000ULL : 1) *	\
	 ((n) & 16 ? 10000000000000000ULL : 1))

/* Initializes an ordinary fixed-point type of 64 bits, whose small is top / bottom. */
#define KRTS_FIXED(top, bottom, places) {					\
	.numerator = (top) + BUILD_BUG_ON_ZERO((top) < 1),			\
	.denominator = (bottom) + BUILD_BUG_ON_ZERO((bottom) - 1ULL > S64_MAX),	\
	.aft = (places) + BUILD_BUG_ON_ZERO((places) - 1U >= KRTS_MAX_AFT),	\
	.last = S64_MAX,							\
}

/* Initializes the type "delta 10.0 ** (-scale) digits digits". */
#define KRTS_DECIMAL(digits, scale) {						\
	.numerator = (scale) < 0 ? __krts_pow10(-(scale)) : 1,			\
	.denominator = (scale) > 0 ? __krts_pow10(scale) : 1,			\
	.aft = ((scale) > 0 ? (scale) : 1) + BUILD_BUG_ON_ZERO((scale) + 18U > 36), \
	.decimal = true,							\
	.last = __krts_pow10(digits) - 1 + BUILD_BUG_ON_ZERO((digits) - 1U >= 18), \
}

extern const struct krts_enum krts_boolean;

/* Ada's Duration. A count is a nanosecond, so a ktime_t is one. */
extern const struct krts_fixed krts_duration;

#endif
