/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Images in the caller's buffer
 *
 * The *image* of a value is its text, as Ada's ``'Image`` attribute writes it. A number that is not
 * negative starts with a space. These functions write an image into a buffer of yours. They never
 * fault or sleep, and they work in any context, with no client. <krts/text.h> has forms that need
 * no buffer.
 */
#ifndef _KRTS_IMAGE_H
#define _KRTS_IMAGE_H

#include <krts/internal/image.h>
#include <krts/scalar.h>

/**
 * define KRTS_IMAGE_SIZE - the size of a buffer for the image of any scalar
 *
 * It includes the NUL, and some spare bytes that krts may overwrite.
 */
#define KRTS_IMAGE_SIZE 72

/**
 * krts_image_to() - write the image of a scalar
 * @buffer: an array of at least KRTS_IMAGE_SIZE chars
 * @x: an integer of up to 128 bits, a bool, a char or a void pointer
 *
 * Return: the image, as a &struct krts_string that lasts as long as @buffer.
 */
#define krts_image_to(buffer, x) ({						\
	_Static_assert(sizeof(buffer) >= KRTS_IMAGE_SIZE,			\
		       "an image needs an array of KRTS_IMAGE_SIZE chars");	\
	__krts_imager(x)(buffer, x);						\
})

/**
 * krts_image_character() - write the image of a Latin-1 character
 * @buffer: KRTS_IMAGE_SIZE bytes
 * @c: the character
 *
 * Return: the character in apostrophes, or the name of a control character, such as "LF".
 */
struct krts_string krts_image_character(char *buffer, char c);

/**
 * krts_image_address() - write the image of an address
 * @buffer: KRTS_IMAGE_SIZE bytes
 * @address: the address; it is shown as it is, and not hashed as printk() would
 *
 * Return: 16 hexadecimal digits.
 */
struct krts_string krts_image_address(char *buffer, const void *address);

/**
 * krts_image_fixed_to() - write the image of a fixed-point value
 * @buffer: KRTS_IMAGE_SIZE bytes
 * @type: made by KRTS_FIXED() or KRTS_DECIMAL(), or the address of ``krts_duration``
 * @count: the value, as a count of the type's small
 *
 * Return: the image, rounded to the type's number of digits. Halves round away from zero.
 */
struct krts_string krts_image_fixed_to(char *buffer, const struct krts_fixed *type, s64 count);

/**
 * krts_image_enum_to() - write the name of an enumeration's value
 * @buffer: receives the name in upper case and a NUL, but only if both fit
 * @size: the size of @buffer
 * @type: made by KRTS_ENUM()
 * @value: the value
 *
 * Return: the length of the name, whether or not it fitted, or -ERANGE if @value has no name.
 */
long krts_image_enum_to(char *buffer, size_t size, const struct krts_enum *type, int value);

/**
 * struct krts_format - how to lay out a number or a string
 * @width: the least length; longer text is never cut
 * @base: from 2 to 16; a base other than 10 is written as in Ada, such as "16#FF#"
 * @pad: the filler, by default a space; zeroes go after the sign and the base
 * @left: true to put the text first and the filler after it
 * @bare: true to leave out the base and its number signs, which gives "FF"
 *
 * A member that is zero has its default.
 */
struct krts_format {
	unsigned int width;
	unsigned int base;
	char pad;
	bool left;
	bool bare;
};

/**
 * krts_format_text() - pad text to a width
 * @buffer: receives the result and a NUL, but only if both fit
 * @size: the size of @buffer
 * @text: the text
 * @format: gives the width, the filler and the side
 *
 * Return: the length of the result, whether or not it fitted.
 */
size_t krts_format_text(char *buffer, size_t size, struct krts_string text,
			const struct krts_format *format);

/**
 * krts_format_integer() - write an integer in any base and width, as Ada.Text_IO's Put does
 * @buffer: receives the result and a NUL, but only if both fit
 * @size: the size of @buffer
 * @magnitude: the absolute value
 * @negative: true if the integer is negative
 * @format: gives the base and the layout
 *
 * Return: the length of the result, whether or not it fitted, or -EINVAL for a bad base.
 */
long krts_format_integer(char *buffer, size_t size, __uint128_t magnitude, bool negative,
			 const struct krts_format *format);

#endif
