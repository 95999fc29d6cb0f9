/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Strings
 *
 * krts passes text as a pointer and a length. None of these functions copies the text, and all of
 * them work in any context.
 */
#ifndef _KRTS_STRING_H
#define _KRTS_STRING_H

#include <linux/compiler.h>
#include <linux/string.h>
#include <linux/types.h>

/**
 * struct krts_string - text that knows its length, passed by value
 * @data: the first byte; the string does not own it
 * @length: the number of bytes
 *
 * A string that krts makes, such as the result of krts_concat() or krts_image(), also has a NUL
 * after its last byte.
 */
struct krts_string {
	const char *data;
	size_t length;
};

/**
 * KRTS_STRING() - initialize a struct krts_string
 * @literal: a string literal
 */
#define KRTS_STRING(literal) { "" literal, sizeof(literal) - 1 }

/**
 * krts_bytes() - view a run of bytes as a string
 * @data: the first byte
 * @length: the number of bytes
 *
 * Return: the view.
 */
static __always_inline struct krts_string krts_bytes(const char *data, size_t length)
{
	return (struct krts_string){ data, length };
}

/**
 * krts_cstring() - view a C string as a string
 * @text: NUL-terminated text; NULL reads as "(null)", as it does to printk()
 *
 * Return: the view.
 */
static __always_inline struct krts_string krts_cstring(const char *text)
{
	if (!text)
		text = "(null)";
	return krts_bytes(text, __builtin_strlen(text));
}

/**
 * krts_equal() - compare two strings
 * @a: one string
 * @b: the other
 *
 * Return: whether they hold the same bytes.
 */
static inline bool krts_equal(struct krts_string a, struct krts_string b)
{
	return a.length == b.length && !memcmp(a.data, b.data, a.length);
}

/**
 * krts_trim() - remove what surrounds a value that a person typed or saved
 * @text: the text
 *
 * This removes spaces, tabs, line ends, NULs and a UTF-8 byte order mark. Use it before
 * krts_try_value(), which ignores only spaces.
 *
 * Return: a view of the rest of @text.
 */
struct krts_string krts_trim(struct krts_string text);

#endif
