/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Building and writing text
 *
 * The macros that return a string put it on the secondary stack, so there is nothing to free. The
 * string lasts until the enclosing scope, mark or boundary is released. The macros that take
 * *pieces* accept strings, integers, bools and chars; see <krts/piece.h>.
 */
#ifndef _KRTS_TEXT_H
#define _KRTS_TEXT_H

#include <krts/internal/text.h>

/**
 * krts_concat() - join pieces into a string on the secondary stack
 * @...: the pieces
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string.
 */
#define krts_concat(...) __krts_concat(KRTS_HERE, __krts_pieces(__VA_ARGS__))

/**
 * krts_image() - make the image of a scalar, as Ada's 'Image does
 * @x: an integer of up to 128 bits, a bool, a char or a void pointer
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string. A number that is not negative starts with a space.
 */
#define krts_image(x) ({							\
	__auto_type __scalar = (x);						\
	char *__scratch = krts_scratch(KRTS_HERE);				\
										\
	krts_keep_scratch(KRTS_HERE, __scratch, __krts_imager(__scalar)(__scratch, __scalar)); \
})

/**
 * krts_image_as() - write an integer in any base and width
 * @x: an integer of up to 128 bits
 * @...: members of &struct krts_format, such as ``.base = 16, .width = 8``
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string, without the space that krts_image() puts first.
 */
#define krts_image_as(x, ...) ({						\
	__auto_type __integer = (x);						\
										\
	__krts_image_as(KRTS_HERE, __integer, is_signed_type(typeof(__integer)), \
			&(struct krts_format){ __VA_ARGS__ });			\
})

/**
 * krts_pad() - pad a string to a width
 * @text: a &struct krts_string
 * @...: the members ``.width``, ``.pad`` and ``.left`` of &struct krts_format
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string.
 */
#define krts_pad(text, ...) __krts_pad(KRTS_HERE, text, &(struct krts_format){ __VA_ARGS__ })

/**
 * krts_image_enum() - give the name of an enumeration's value
 * @type: points to a &struct krts_enum
 * @value: the value; one that has no name fails a range check
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: the name in upper case, as a &struct krts_string.
 */
#define krts_image_enum(type, value) __krts_image_enum(KRTS_HERE, type, value)

/**
 * krts_image_fixed() - make the image of a fixed-point value
 * @type: points to a &struct krts_fixed
 * @count: the value, as a count of the type's small
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string, such as " 19.99".
 */
#define krts_image_fixed(type, count) __krts_image_fixed(KRTS_HERE, type, count)

/**
 * krts_image_duration() - write a time in seconds
 * @nanoseconds: the time, such as a ``ktime_t``
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string, such as " 1.500000000".
 */
#define krts_image_duration(nanoseconds) krts_image_fixed(&krts_duration, nanoseconds)

/**
 * krts_image_record() - make the image of a record
 * @record: the name that KRTS_RECORD() was given
 * @...: a pointer to the unpacked struct, whose values need not be valid
 *
 * Context: Any, inside a scope, a mark or a boundary.
 * Return: a &struct krts_string, such as "(MONTH => 12, DAY => 12)".
 */
#define krts_image_record(record, ...) \
	__krts_image_record(KRTS_HERE, __krts_typed_record(record, (__VA_ARGS__)))

/**
 * krts_put_buffer() - write pieces and a NUL to a buffer
 * @buffer: any of its bytes may be overwritten, so no piece may be in it
 * @size: the size of @buffer, from 1 to INT_MAX
 * @...: the pieces
 *
 * Context: Any.
 * Return: the length of the text or, like strscpy(), -E2BIG if it was cut.
 */
#define krts_put_buffer(buffer, size, ...) \
	__krts_put_buffer(buffer, size, __krts_pieces(__VA_ARGS__))

/**
 * krts_put_seq() - append pieces to a seq_file
 * @file: the seq_file
 * @...: the pieces
 *
 * If they do not fit, the seq_file grows and calls its show function again, as it does after
 * seq_printf().
 */
#define krts_put_seq(file, ...) __krts_put_seq(file, __krts_pieces(__VA_ARGS__))

/**
 * krts_put_line() - write pieces to the kernel log, as "[module] text"
 * @...: the pieces, which may have any length
 *
 * Context: Any.
 */
#define krts_put_line(...) __krts_put_line(&krts_this_client, __krts_pieces(__VA_ARGS__))

/**
 * krts_value() - read a value from text that must be right
 * @type: an integer type of up to 128 bits, bool, char or a void pointer
 * @text: a &struct krts_string
 *
 * Bad text raises Constraint_Error. For input from outside, use krts_try_value().
 *
 * Return: the value.
 */
#define krts_value(type, text) __krts_value(type, text, krts_try_value(__text, &__value))

/**
 * krts_value_enum() - read the name of an enumeration's value from text that must be right
 * @type: points to a &struct krts_enum
 * @text: a &struct krts_string
 *
 * Bad text raises Constraint_Error. For input from outside, use krts_try_value_enum().
 *
 * Return: the value, as an int.
 */
#define krts_value_enum(type, text) \
	__krts_value(int, text, krts_try_value_enum(__text, type, &__value))

/**
 * krts_value_fixed() - read a fixed-point value from text that must be right
 * @type: points to a &struct krts_fixed
 * @text: a &struct krts_string
 *
 * Bad text raises Constraint_Error. For input from outside, use krts_try_value_fixed().
 *
 * Return: the value, as a count of the type's small.
 */
#define krts_value_fixed(type, text) \
	__krts_value(s64, text, krts_try_value_fixed(__text, type, &__value))

#endif
