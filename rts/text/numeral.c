// SPDX-License-Identifier: GPL-2.0
/* The syntax of what 'Value accepts (RM 2.4, 3.5 and J.2). */
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "numeral.h"

/* Far more than any text has digits, so a larger exponent gives the same result. */
#define SATURATED (100 * KRTS_VALUE_MAX)

struct scanner {
	const char *at;
	const char *end;
};

static bool is_white(char c)
{
	return c == ' ' || (c >= '\t' && c <= '\r') || !c;
}

/**
 * krts_trim() - remove what surrounds a value that a person typed or saved
 * @text: the text
 *
 * 'Value ignores spaces alone, as Ada's does. This also removes tabs, line
 * ends, NULs and a UTF-8 byte order mark.
 *
 * Context: Any.
 * Return: a view of the rest of @text.
 */
struct krts_string krts_trim(struct krts_string text)
{
	if (text.length >= 3 && !memcmp(text.data, "\xef\xbb\xbf", 3))
		text = krts_bytes(text.data + 3, text.length - 3);
	while (text.length && is_white(text.data[0]))
		text = krts_bytes(text.data + 1, text.length - 1);
	while (text.length && is_white(text.data[text.length - 1]))
		text.length--;
	return text;
}
EXPORT_SYMBOL_GPL(krts_trim);

/* Leaves at least one character, or fails. */
int krts_strip_blanks(struct krts_string *text)
{
	if (text->length > KRTS_VALUE_MAX)
		return -E2BIG;
	while (text->length && text->data[0] == ' ')
		*text = krts_bytes(text->data + 1, text->length - 1);
	while (text->length && text->data[text->length - 1] == ' ')
		text->length--;
	return text->length ? 0 : -EINVAL;
}

static __always_inline bool accept(struct scanner *scanner, char c)
{
	if (scanner->at == scanner->end || *scanner->at != c)
		return false;
	scanner->at++;
	return true;
}

/* Returns whether the sign was a minus. */
static __always_inline bool accept_sign(struct scanner *scanner)
{
	return !accept(scanner, '+') && accept(scanner, '-');
}

/* Takes digits, perhaps none, and each underscore that stands between two. */
static __always_inline struct krts_string scan_digits(struct scanner *scanner, unsigned int base)
{
	const char *start = scanner->at, *at = start;

	while (at < scanner->end && krts_digit_value(*at) < base) {
		scanner->at = ++at;
		at += at < scanner->end && *at == '_';
	}
	return krts_bytes(start, scanner->at - start);
}

static int small_value(struct krts_string digits)
{
	int value = 0;

	for (size_t i = 0; i < digits.length; i++)
		if (digits.data[i] != '_')
			value = min(value * 10 + digits.data[i] - '0', SATURATED);
	return value;
}

int krts_scan_numeral(struct krts_string text, struct krts_numeral *numeral)
{
	int error = krts_strip_blanks(&text);
	struct scanner scanner;
	char delimiter = 0;

	if (error)
		return error;
	scanner = (struct scanner){ text.data, text.data + text.length };
	*numeral = (struct krts_numeral){ .base = 10, .negative = accept_sign(&scanner) };

	numeral->whole = scan_digits(&scanner, 10);
	if (accept(&scanner, '#') || accept(&scanner, ':')) {
		delimiter = scanner.at[-1];
		numeral->base = small_value(numeral->whole);
		if (numeral->base < 2 || numeral->base > 16)
			return -EINVAL;
		numeral->whole = scan_digits(&scanner, numeral->base);
	}
	if (accept(&scanner, '.')) {
		numeral->real = true;
		numeral->fraction = scan_digits(&scanner, numeral->base);
	}
	if (!numeral->whole.length && !numeral->fraction.length)
		return -EINVAL;
	if (delimiter && !accept(&scanner, delimiter))
		return -EINVAL;

	if (accept(&scanner, 'E') || accept(&scanner, 'e')) {
		bool negative = accept_sign(&scanner);
		struct krts_string digits = scan_digits(&scanner, 10);

		if (!digits.length)
			return -EINVAL;
		numeral->exponent = negative ? -small_value(digits) : small_value(digits);
		numeral->real |= negative;
	}
	return scanner.at == scanner.end ? 0 : -EINVAL;
}
