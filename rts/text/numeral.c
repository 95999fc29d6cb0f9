// SPDX-License-Identifier: GPL-2.0
/* The syntax of what 'Value accepts (RM 2.4, 3.5 and J.2). */
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "numeral.h"

/* Far more than any text has digits, so a larger exponent gives the same result. */
#define MAX_EXPONENT (100 * KRTS_VALUE_MAX)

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
static __always_inline struct krts_string scan_digits(struct scanner *scanner, unsigned int base,
						      u64 *value)
{
	const char *start = scanner->at, *at = start;
	u64 n = 0;

	for (; at < scanner->end; at++) {
		unsigned int digit = krts_digit_value(*at);

		if (likely(digit < base))
			n = unlikely(n >> 60) ? KRTS_SATURATED : n * base + digit;
		else if (*at != '_' || at == start || at + 1 == scanner->end ||
			 krts_digit_value(at[1]) >= base)
			break;
	}
	scanner->at = at;
	*value = n;
	return krts_bytes(start, at - start);
}

int krts_scan_numeral(struct krts_string text, struct krts_numeral *numeral)
{
	int error = krts_strip_blanks(&text);
	struct scanner scanner;
	char delimiter = 0;
	u64 value;

	if (error)
		return error;
	scanner = (struct scanner){ text.data, text.data + text.length };
	numeral->negative = accept_sign(&scanner);
	numeral->base = 10;
	numeral->fraction.length = 0;
	numeral->exponent = 0;

	numeral->whole = scan_digits(&scanner, 10, &numeral->whole_value);
	if (accept(&scanner, '#') || accept(&scanner, ':')) {
		delimiter = scanner.at[-1];
		if (numeral->whole_value < 2 || numeral->whole_value > 16)
			return -EINVAL;
		numeral->base = numeral->whole_value;
		numeral->whole = scan_digits(&scanner, numeral->base, &numeral->whole_value);
	}
	numeral->real = accept(&scanner, '.');
	if (numeral->real)
		numeral->fraction = scan_digits(&scanner, numeral->base, &value);
	if (!numeral->whole.length && !numeral->fraction.length)
		return -EINVAL;
	if (delimiter && !accept(&scanner, delimiter))
		return -EINVAL;

	if (accept(&scanner, 'E') || accept(&scanner, 'e')) {
		bool negative = accept_sign(&scanner);

		if (!scan_digits(&scanner, 10, &value).length)
			return -EINVAL;
		value = min_t(u64, value, MAX_EXPONENT);
		numeral->exponent = negative ? -value : value;
		numeral->real |= negative;
	}
	return scanner.at == scanner.end ? 0 : -EINVAL;
}
