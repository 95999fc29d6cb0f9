/* SPDX-License-Identifier: GPL-2.0 */
/* Reads the integers that 'Image writes, which are most of what 'Value is given. */
#ifndef _KRTS_TEXT_PLAIN_H
#define _KRTS_TEXT_PLAIN_H

#include <asm/byteorder.h>
#include <krts/string.h>
#include <linux/kernel.h>

#define EACH_BYTE(byte) (0x0101010101010101ULL * (byte))

/* The values of @size characters as digits, with the first in the low byte. */
static __always_inline u64 load_digits(const char *at, size_t size)
{
	__le64 word = 0;

	__builtin_memcpy(&word, at, size);
	return le64_to_cpu(word) ^ EACH_BYTE('0') >> (64 - 8 * size);
}

/* Appends eight digits, if each is below ten. Each product joins every pair of lanes. */
static __always_inline bool gather(u64 digits, u64 *n)
{
	if (unlikely(((digits + EACH_BYTE(0x80 - 10)) | digits) & EACH_BYTE(0x80)))
		return false;
	digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ffULL;
	digits = (digits * (100 << 16 | 1) >> 16) & 0x0000ffff0000ffffULL;
	*n = *n * 100000000 + (u32)digits * 10000 + (digits >> 32);
	return true;
}

static __always_inline bool gather_one(char c, u64 *n)
{
	unsigned int digit = (u8)c - '0';

	*n = *n * 10 + digit;
	return likely(digit < 10);
}

/* At most @most digits, and nothing else. Reads no byte outside them. */
static __always_inline bool plain_digits(const char *at, const char *end, size_t most, u64 *n)
{
	size_t length = end - at;

	*n = 0;
	if (length - 4 <= 4)
		return gather(load_digits(at, 4) << (-length * 8 % 64) |
			      load_digits(end - 4, 4) << 32, n);
	if (length - 1 < 3)
		return gather_one(at[0], n) &&
		       (length == 1 || (gather_one(at[1], n) &&
					(length == 2 || gather_one(at[2], n))));
	if (unlikely(length - 1 >= most))
		return false;

	if (most <= 10) {
		if (!gather_one(at[0], n) || (length == 10 && !gather_one(at[1], n)))
			return false;
	} else if (!gather(load_digits(at, 8) << (-length * 8 % 64), n) ||
		   (length > 16 && !gather(load_digits(end - 16, 8), n))) {
		return false;
	}
	return gather(load_digits(end - 8, 8), n);
}

/* False means only that the text needs the full syntax, or is out of range. */
static __always_inline bool parse_plain(struct krts_string text, u64 last, bool is_signed,
					u64 *result)
{
	/* Nineteen digits cannot overflow. */
	size_t most = last <= U32_MAX ? 10 : 19;
	const char *at = text.data;
	u64 minus, n;

	if (unlikely(!text.length))
		return false;
	minus = is_signed && *at == '-';
	at += (u8)*at == ' ' ? 1 : minus;
	if (unlikely(!plain_digits(at, text.data + text.length, most, &n) || n > last + minus))
		return false;
	*result = (n ^ -minus) + minus;
	return true;
}

#endif
