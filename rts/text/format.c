// SPDX-License-Identifier: GPL-2.0
/* Images in other bases and in columns. */
#include <krts/image.h>
#include <linux/errno.h>
#include <linux/export.h>
#include <linux/log2.h>

#include "wide.h"

#define LONGEST_BASED (sizeof("-2##") + 128)

/* Zeroes go after the first @prefix bytes, so that the text keeps its value. */
static size_t lay_out(char *buffer, size_t size, struct krts_string text, size_t prefix,
		      const struct krts_format *format)
{
	size_t length = max_t(size_t, text.length, format->width);
	size_t filler = length - text.length;

	if (length >= size)
		return length;

	if (format->left)
		prefix = text.length;
	else if (format->pad != '0')
		prefix = 0;
	memcpy(buffer, text.data, prefix);
	memset(buffer + prefix, format->pad ?: ' ', filler);
	memcpy(buffer + prefix + filler, text.data + prefix, text.length - prefix);
	buffer[length] = '\0';
	return length;
}

size_t krts_format_text(char *buffer, size_t size, struct krts_string text,
			const struct krts_format *format)
{
	return lay_out(buffer, size, text, 0, format);
}
EXPORT_SYMBOL_GPL(krts_format_text);

/* Writes backwards from @at, and returns the first digit. */
static char *put_digits_in_base(char *at, __uint128_t n, unsigned int base)
{
	unsigned int bits = is_power_of_2(base) ? ilog2(base) : 0;

	while (!bits || n >> 64) {
		*--at = hex_asc_upper[krts_divide_wide(&n, base)];
		if (!n)
			return at;
	}
	for (u64 rest = n; ; ) {
		*--at = hex_asc_upper[rest & (base - 1)];
		rest >>= bits;
		if (!rest)
			return at;
	}
}

long krts_format_integer(char *buffer, size_t size, __uint128_t magnitude, bool negative,
			 const struct krts_format *format)
{
	char scratch[LONGEST_BASED], *start, *digits, *end;
	unsigned int base = format->base ?: 10;

	if (base < 2 || base > 16)
		return -EINVAL;

	if (base == 10) {
		digits = scratch + 1;
		end = __krts_digits_u128(digits, magnitude);
	} else {
		end = scratch + sizeof(scratch) - 1;
		digits = put_digits_in_base(end, magnitude, base);
	}
	start = digits;
	if (base != 10 && !format->bare) {
		*end++ = '#';
		*--start = '#';
		*--start = '0' + base % 10;
		if (base > 10)
			*--start = '1';
	}
	if (negative)
		*--start = '-';
	return lay_out(buffer, size, krts_bytes(start, end - start), digits - start, format);
}
EXPORT_SYMBOL_GPL(krts_format_integer);

struct krts_string krts_image_address(char *buffer, const void *address)
{
	char *end = buffer + 2 * sizeof(address);

	memset(buffer, '0', end - buffer);
	put_digits_in_base(end, (unsigned long)address, 16);
	return __krts_terminate(buffer, end);
}
EXPORT_SYMBOL_GPL(krts_image_address);
