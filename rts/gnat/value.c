// SPDX-License-Identifier: GPL-2.0
/* 'Value. The compiler checks the result against the subtype. */
#include <krts/text.h>
#include <linux/export.h>

#include "../text/plain.h"
#include "crossing.h"

static __cold noinline void fail(struct ada_string text, int error)
{
	__krts_never_returns(__krts_fail_value(krts_ada_crossing()->site, krts_from_ada(text), error));
}

#define FULL_SYNTAX(name, type)					\
static noinline type read_##name(struct ada_string text)	\
{								\
	type value = 0;						\
	int error = krts_try_value(krts_from_ada(text), &value); \
								\
	if (error)						\
		fail(text, error);				\
	return value;						\
}

#define VALUE(name, type)					\
FULL_SYNTAX(name, type)						\
KRTS_FOR_ADA(type, value_##name, struct ada_string text)	\
{								\
	return read_##name(text);				\
}

#define INTEGER_VALUE(type)						\
FULL_SYNTAX(type, type)							\
KRTS_FOR_ADA(type, value_##type, struct ada_string text)		\
{									\
	u64 n;								\
									\
	if (parse_plain(krts_from_ada(text), type_max(type), is_signed_type(type), \
			most_digits(type_max(type)), &n))		\
		return n;						\
	return read_##type(text);					\
}

INTEGER_VALUE(s32)
INTEGER_VALUE(s64)
INTEGER_VALUE(u32)
INTEGER_VALUE(u64)
VALUE(s128, __int128_t)
VALUE(u128, __uint128_t)
VALUE(boolean, bool)
VALUE(character, char)

static s64 value_of(struct ada_string text, const struct krts_fixed *type)
{
	s64 count = 0;
	int error = krts_try_value_fixed(krts_from_ada(text), type, &count);

	if (error)
		fail(text, error);
	return count;
}

static s64 ordinary(struct ada_string text, s64 numerator, s64 denominator, s64 last)
{
	const struct krts_fixed type = {
		__krts_abs64(numerator), __krts_abs64(denominator), .last = last
	};

	return value_of(text, &type);
}

/* The compiler uses these only for a scale of up to 18 either way. */
static s64 decimal(struct ada_string text, int scale, s64 last)
{
	const struct krts_fixed type = {
		int_pow(10, max(-scale, 0)), int_pow(10, max(scale, 0)), .decimal = true, last
	};

	return value_of(text, &type);
}

KRTS_FOR_ADA(s32, value_fixed32, struct ada_string text, s32 numerator, s32 denominator)
{
	return ordinary(text, numerator, denominator, S32_MAX);
}

KRTS_FOR_ADA(s64, value_fixed64, struct ada_string text, s64 numerator, s64 denominator)
{
	return ordinary(text, numerator, denominator, S64_MAX);
}

KRTS_FOR_ADA(s32, value_decimal32, struct ada_string text, int scale)
{
	return decimal(text, scale, S32_MAX);
}

KRTS_FOR_ADA(s64, value_decimal64, struct ada_string text, int scale)
{
	return decimal(text, scale, S64_MAX);
}
