/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Reading values from text
 *
 * These functions read text as Ada's ``'Value`` attribute does. They are meant for input from
 * outside, so they return an errno and never fault. They work in any context, with no client.
 *
 * The error is -EINVAL for malformed text, -ERANGE for a value that the type cannot hold, and
 * -E2BIG for text of more than KRTS_VALUE_MAX bytes. After an error, nothing has been stored.
 */
#ifndef _KRTS_VALUE_H
#define _KRTS_VALUE_H

#include <krts/scalar.h>
#include <linux/errno.h>

/**
 * define KRTS_VALUE_MAX - the length of the longest text that can be read
 */
#define KRTS_VALUE_MAX 4096

/**
 * krts_try_value() - read a value of the type that @result points to
 * @text: a &struct krts_string; pass it through krts_trim() if it may have a line end
 * @result: points to an integer of up to 128 bits, a bool, a char or a void pointer
 *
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

/**
 * krts_try_value_character() - read a Latin-1 character
 * @text: a character in apostrophes, or the name of a control character, such as "LF"
 * @result: receives the character
 *
 * Return: 0, -EINVAL or -E2BIG.
 */
int krts_try_value_character(struct krts_string text, char *result);

/**
 * krts_try_value_address() - read an address, as krts_image_address() writes it
 * @text: hexadecimal digits, in either letter case
 * @result: receives the address
 *
 * Return: 0, -EINVAL, -ERANGE or -E2BIG.
 */
int krts_try_value_address(struct krts_string text, void **result);

/**
 * krts_try_value_enum() - read the name of an enumeration's value
 * @text: a name, in any letter case
 * @type: made by KRTS_ENUM()
 * @result: receives the value
 *
 * Return: 0, -EINVAL or -E2BIG.
 */
int krts_try_value_enum(struct krts_string text, const struct krts_enum *type, int *result);

/**
 * krts_try_value_fixed() - read a fixed-point value
 * @text: a number, such as "1.5" or "1.5E-3"
 * @type: made by KRTS_FIXED() or KRTS_DECIMAL(), or the address of ``krts_duration``
 * @count: receives the value, as a count of the type's small
 *
 * The number is rounded to the nearest count, with halves away from zero. As in GNAT, a decimal
 * type truncates it instead, unless the text is in another base than 10.
 *
 * Return: 0, -EINVAL, -ERANGE or -E2BIG.
 */
int krts_try_value_fixed(struct krts_string text, const struct krts_fixed *type, s64 *count);

#include <krts/internal/value.h>

#endif
