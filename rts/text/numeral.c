// SPDX-License-Identifier: GPL-2.0
/* The syntax of what 'Value accepts (RM 2.4, 3.5 and J.2). */
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "numeral.h"

/* Far more than any text has digits, so a larger exponent gives the same result. */
#define MAX_EXPONENT (100 * KRTS_VALUE_MAX)

const u8 krts_digit_ranks[256] = {
	['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
	['A'] = 11, 12, 13, 14, 15, 16,
	['a'] = 11, 12, 13, 14, 15, 16,
};

struct scanner {
	const char *at;
	const char *end;
};

static bool is_white(char c)
{
	return c == ' ' || (c >= '\t' && c <= '\r') || !c;
}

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

struct digits {
	struct krts_string text;
	u64 value;	/* or KRTS_SATURATED */
	u64 scale;	/* the base to the power of their count, or the same */
};

/* Takes digits, perhaps none, and each underscore that stands between two. */
static __always_inline struct digits scan_digits(struct scanner *scanner, u64 base)
{
	u64 value = 0, scale = 1, values = 0, scales = 0;
	const char *start = scanner->at, *at = start;

	for (; at < scanner->end; at++) {
		u64 digit = krts_digit_value(*at);

		if (likely(digit < base)) {
			values |= value;
			value = value * base + digit;
			scales |= scale;
			scale *= base;
		} else if (*at != '_' || at == start || at + 1 == scanner->end ||
			   krts_digit_value(at[1]) >= base) {
			break;
		}
	}
	scanner->at = at;
	/* Only a number of more than 60 bits can overflow when it is multiplied by a base. */
	return (struct digits){
		krts_bytes(start, at - start),
		values >> 60 ? KRTS_SATURATED : value,
		scales >> 60 ? KRTS_SATURATED : scale,
	};
}

int krts_scan_numeral(struct krts_string text, struct krts_numeral *numeral)
{
	struct digits whole, fraction = { .scale = 1 };
	int error = krts_strip_blanks(&text);
	struct scanner scanner;
	char delimiter = 0;

	if (error)
		return error;
	scanner = (struct scanner){ text.data, text.data + text.length };
	numeral->negative = accept_sign(&scanner);
	numeral->base = 10;
	numeral->exponent = 0;

	whole = scan_digits(&scanner, 10);
	if (accept(&scanner, '#') || accept(&scanner, ':')) {
		delimiter = scanner.at[-1];
		if (whole.value < 2 || whole.value > 16)
			return -EINVAL;
		numeral->base = whole.value;
		whole = scan_digits(&scanner, numeral->base);
	}
	numeral->whole = whole.text;
	numeral->whole_value = whole.value;

	numeral->real = accept(&scanner, '.');
	if (numeral->real)
		fraction = scan_digits(&scanner, numeral->base);
	numeral->fraction = fraction.text;
	numeral->fraction_value = fraction.value;
	numeral->fraction_scale = fraction.scale;

	if (!whole.text.length && !fraction.text.length)
		return -EINVAL;
	if (delimiter && !accept(&scanner, delimiter))
		return -EINVAL;

	if (accept(&scanner, 'E') || accept(&scanner, 'e')) {
		bool negative = accept_sign(&scanner);
		struct digits exponent = scan_digits(&scanner, 10);
		int size = min_t(u64, exponent.value, MAX_EXPONENT);

		if (!exponent.text.length)
			return -EINVAL;
		numeral->exponent = negative ? -size : size;
		numeral->real |= negative;
	}
	return scanner.at == scanner.end ? 0 : -EINVAL;
}
