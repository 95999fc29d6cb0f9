/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Enumerations and fixed-point types
 *
 * C does not keep the names of an enumeration's values, and it has no fixed-point types. These
 * structs describe such types, so that krts can write and read their values as text.
 *
 * Two descriptions are predefined. ``krts_boolean`` is a &struct krts_enum with the names ``FALSE``
 * and ``TRUE``. ``krts_duration`` is a &struct krts_fixed for seconds that are counted in
 * nanoseconds, like a ``ktime_t`` or Ada's Duration.
 */
#ifndef _KRTS_SCALAR_H
#define _KRTS_SCALAR_H

#include <krts/internal/scalar.h>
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

/**
 * KRTS_LITERAL() - a value for KRTS_ENUM(), which is named as it is in the source
 * @constant: a constant of a C enum
 */
#define KRTS_LITERAL(constant) { constant, KRTS_STRING(#constant) }

/**
 * KRTS_NAMED() - a value for KRTS_ENUM(), with a name of your choice
 * @constant: the value
 * @name: a string literal
 */
#define KRTS_NAMED(constant, name) { constant, KRTS_STRING(name) }

/**
 * KRTS_ENUM() - initialize a struct krts_enum, at file scope
 * @...: a KRTS_LITERAL() or a KRTS_NAMED() for each value
 */
#define KRTS_ENUM(...) {								\
	.literals = (const struct krts_literal[]){ __VA_ARGS__ },			\
	.count = sizeof((struct krts_literal[]){ __VA_ARGS__ }) / sizeof(struct krts_literal), \
}

/**
 * struct krts_fixed - a fixed-point type
 * @numerator: the small is @numerator / @denominator
 * @denominator: from 1 to 2^63
 * @aft: how many digits an image has after the point, from 1 to KRTS_MAX_AFT
 * @decimal: true if text with too many digits is truncated, and false if it is rounded
 * @last: the largest count; the smallest is -@last if @decimal is true, and -@last - 1 otherwise
 *
 * The *small* of the type is the step between two neighbouring values. A value is held in an
 * ``s64``, as a count of smalls. Initialize this struct with KRTS_FIXED() or KRTS_DECIMAL().
 */
struct krts_fixed {
	u64 numerator;
	u64 denominator;
	u8 aft;
	bool decimal;
	s64 last;
};

/**
 * define KRTS_MAX_AFT - the most digits that an image can have after the point
 */
#define KRTS_MAX_AFT 19

/**
 * KRTS_FIXED() - initialize a struct krts_fixed for a 64-bit type with any small
 * @top: the small is @top / @bottom
 * @bottom: from 1 to 2^63
 * @places: how many digits an image has after the point
 */
#define KRTS_FIXED(top, bottom, places) {					\
	.numerator = (top) + BUILD_BUG_ON_ZERO((top) < 1),			\
	.denominator = (bottom) + BUILD_BUG_ON_ZERO((bottom) - 1ULL > S64_MAX),	\
	.aft = (places) + BUILD_BUG_ON_ZERO((places) - 1U >= KRTS_MAX_AFT),	\
	.last = S64_MAX,							\
}

/**
 * KRTS_DECIMAL() - initialize a struct krts_fixed for a decimal type
 * @digits: how many digits a value has in all, from 1 to 18
 * @scale: how many of them are after the point, from -18 to 18
 *
 * For example, ``KRTS_DECIMAL(12, 2)`` counts hundredths, like Ada's ``delta 0.01 digits 12``.
 */
#define KRTS_DECIMAL(digits, scale) {						\
	.numerator = (scale) < 0 ? __krts_pow10(-(scale)) : 1,			\
	.denominator = (scale) > 0 ? __krts_pow10(scale) : 1,			\
	.aft = ((scale) > 0 ? (scale) : 1) + BUILD_BUG_ON_ZERO((scale) + 18U > 36), \
	.decimal = true,							\
	.last = __krts_pow10(digits) - 1 + BUILD_BUG_ON_ZERO((digits) - 1U >= 18), \
}

extern const struct krts_enum krts_boolean;
extern const struct krts_fixed krts_duration;

#endif
