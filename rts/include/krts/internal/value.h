/* SPDX-License-Identifier: GPL-2.0 */
/* The functions that krts_try_value() chooses among. <krts/value.h> includes this last. */
#ifndef _KRTS_INTERNAL_VALUE_H
#define _KRTS_INTERNAL_VALUE_H

int krts_try_value_s32(struct krts_string text, s32 *result);
int krts_try_value_s64(struct krts_string text, s64 *result);
int krts_try_value_u32(struct krts_string text, u32 *result);
int krts_try_value_u64(struct krts_string text, u64 *result);
int krts_try_value_s128(struct krts_string text, __int128_t *result);
int krts_try_value_u128(struct krts_string text, __uint128_t *result);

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

#endif
