/* SPDX-License-Identifier: GPL-2.0 */
/*
 * 'Value for outside input. None of this faults, sleeps or needs a client.
 * Errors: -EINVAL for malformed text, -ERANGE for a value that the type cannot
 * hold, -E2BIG for more than KRTS_VALUE_MAX bytes. An error stores nothing.
 */
#ifndef _KRTS_VALUE_H
#define _KRTS_VALUE_H

#include <krts/scalar.h>
#include <linux/errno.h>

#define KRTS_VALUE_MAX 4096

int krts_try_value_s32(struct krts_string text, s32 *result);
int krts_try_value_s64(struct krts_string text, s64 *result);
int krts_try_value_u32(struct krts_string text, u32 *result);
int krts_try_value_u64(struct krts_string text, u64 *result);
int krts_try_value_s128(struct krts_string text, __int128_t *result);
int krts_try_value_u128(struct krts_string text, __uint128_t *result);
int krts_try_value_character(struct krts_string text, char *result);
int krts_try_value_address(struct krts_string text, void **result);
int krts_try_value_enum(struct krts_string text, const struct krts_enum *type, int *result);
int krts_try_value_fixed(struct krts_string text, const struct krts_fixed *type, s64 *count);

#define __KRTS_DEFINE_VALUE(name, type, wider)					\
static inline int __krts_value_##name(struct krts_string text, type result[])	\
{										\
	wider n;								\
	int error = krts_try_value_##wider(text, &n);				\
										\
	if (!error && n != (type)n)						\
		error = -ERANGE;						\
	if (!error)								\
		*result = n;							\
	return error;								\
}

__KRTS_DEFINE_VALUE(s8, s8, s32)
__KRTS_DEFINE_VALUE(s16, s16, s32)
__KRTS_DEFINE_VALUE(long, long, s64)
__KRTS_DEFINE_VALUE(u8, u8, u32)
__KRTS_DEFINE_VALUE(u16, u16, u32)
__KRTS_DEFINE_VALUE(ulong, unsigned long, u64)

static inline int __krts_value_bool(struct krts_string text, bool *result)
{
	int value, error = krts_try_value_enum(text, &krts_boolean, &value);

	if (!error)
		*result = value;
	return error;
}

/**
 * krts_try_value() - Ada's 'Value, for the type that @result points to
 * @text: a struct krts_string; krts_trim() removes a line end first
 * @result: points to an integer of up to 128 bits, a bool, a char or a void pointer
 *
 * Context: Any.
 * Return: 0, -EINVAL, -ERANGE or -E2BIG.
 */
#define krts_try_value(text, result) _Generic(*(result),			\
	s8 : __krts_value_s8, s16 : __krts_value_s16, s32 : krts_try_value_s32,	\
	s64 : krts_try_value_s64, long : __krts_value_long,			\
	u8 : __krts_value_u8, u16 : __krts_value_u16, u32 : krts_try_value_u32,	\
	u64 : krts_try_value_u64, unsigned long : __krts_value_ulong,		\
	__int128_t : krts_try_value_s128, __uint128_t : krts_try_value_u128,	\
	bool : __krts_value_bool, char : krts_try_value_character,		\
	void * : krts_try_value_address)(text, result)

#endif
