// SPDX-License-Identifier: GPL-2.0
/*
 * 'Image. The compiler passes a buffer that holds the type's longest image and
 * no more, and gets the length back.
 */
#include <krts/image.h>
#include <linux/export.h>

#include "../text/digits.h"
#include "crossing.h"

static int deliver(struct ada_string buffer, struct krts_string image)
{
	size_t length = min(image.length, krts_from_ada(buffer).length);

	memcpy(buffer.data, image.data, length);
	return length;
}

#define COPIED_IMAGE(name, type)						\
static noinline int copy_##name(type x, struct ada_string buffer)		\
{										\
	char scratch[KRTS_IMAGE_SIZE];						\
										\
	return deliver(buffer, krts_image_to(scratch, x));			\
}

COPIED_IMAGE(s64, s64)
COPIED_IMAGE(u64, u64)
COPIED_IMAGE(s128, __int128_t)
COPIED_IMAGE(u128, __uint128_t)
COPIED_IMAGE(boolean, bool)
COPIED_IMAGE(character, char)

/* The buffer starts at index 1. Only a type that is narrower than the function has a short one. */
static __always_inline bool lacks_room(struct ada_string buffer, int digits)
{
	return unlikely(buffer.bounds->last <= digits);
}

/* A type of 8 bits has room for three digits, and one of 16 for five. */
static noinline notrace int image_narrow(bool negative, u32 magnitude, struct ada_string buffer)
{
	size_t digits = count_digits_of(magnitude), room = lacks_room(buffer, 5) ? 3 : 5;
	u64 fraction = as_fraction(magnitude, digits);

	if (unlikely(lacks_room(buffer, 3) || digits > room))
		return copy_s64(negative ? -(s64)magnitude : magnitude, buffer);
	buffer.data[0] = __krts_sign(negative);
	__builtin_memcpy(buffer.data + 1, lift_3(&fraction), 3);
	if (room > 3)
		__builtin_memcpy(buffer.data + 4, lift_3(&fraction), 2);
	return 1 + digits;
}

static __always_inline int image_32(bool negative, u32 magnitude, struct ada_string buffer)
{
	if (lacks_room(buffer, KRTS_U32_DIGITS))
		return image_narrow(negative, magnitude, buffer);
	buffer.data[0] = __krts_sign(negative);
	return put_u32(buffer.data + 1, magnitude) - buffer.data;
}

/* Traced, these would align the stack for their 128-bit products. */
KRTS_FOR_ADA(notrace int, image_s32, s32 x, struct ada_string buffer)
{
	return image_32(x < 0, __krts_abs32(x), buffer);
}

KRTS_FOR_ADA(notrace int, image_u32, u32 x, struct ada_string buffer)
{
	return image_32(false, x, buffer);
}

KRTS_FOR_ADA(int, image_s64, s64 x, struct ada_string buffer)
{
	if (lacks_room(buffer, KRTS_S64_DIGITS))
		return copy_s64(x, buffer);
	buffer.data[0] = __krts_sign(x < 0);
	return __krts_digits_u64(buffer.data + 1, __krts_abs64(x)) - buffer.data;
}

KRTS_FOR_ADA(int, image_u64, u64 x, struct ada_string buffer)
{
	if (lacks_room(buffer, KRTS_S64_DIGITS + 1))
		return copy_u64(x, buffer);
	buffer.data[0] = ' ';
	return __krts_digits_u64(buffer.data + 1, x) - buffer.data;
}

KRTS_FOR_ADA(int, image_s128, __int128_t x, struct ada_string buffer)
{
	return copy_s128(x, buffer);
}

KRTS_FOR_ADA(int, image_u128, __uint128_t x, struct ada_string buffer)
{
	return copy_u128(x, buffer);
}

KRTS_FOR_ADA(int, image_boolean, bool x, struct ada_string buffer)
{
	return copy_boolean(x, buffer);
}

KRTS_FOR_ADA(int, image_character, char x, struct ada_string buffer)
{
	return copy_character(x, buffer);
}

/* GNAT negates both parts of the small, so that 2^63 fits. */
KRTS_FOR_ADA(int, image_fixed64, s64 x, struct ada_string buffer, s64 numerator, s64 denominator,
	     int fore, int aft)
{
	const struct krts_fixed type = {
		__krts_abs64(numerator), __krts_abs64(denominator), min(aft, KRTS_MAX_AFT)
	};
	char scratch[KRTS_IMAGE_SIZE];

	return deliver(buffer, krts_image_fixed_to(scratch, &type, x));
}

KRTS_FOR_ADA(int, image_fixed32, s32 x, struct ada_string buffer, s32 numerator, s32 denominator,
	     int fore, int aft)
{
	return krts_ada_image_fixed64(x, buffer, numerator, denominator, fore, aft);
}

/* A decimal type's scale can be up to 38 either way, past what struct krts_fixed describes. */
KRTS_FOR_ADA(int, image_decimal64, s64 x, struct ada_string buffer, int scale)
{
	struct krts_format whole = { .width = max(scale, 0) + 1, .pad = '0' };
	char scratch[KRTS_IMAGE_SIZE] = { __krts_sign(x < 0) }, *end = scratch + 1;

	end += krts_format_integer(end, sizeof(scratch) - 1, __krts_abs64(x), false, &whole);
	for (; scale < 1; scale++)
		if (x || !scale)
			*end++ = '0';
	memmove(end - scale + 1, end - scale, scale);
	end[-scale] = '.';
	return deliver(buffer, krts_bytes(scratch, end + 1 - scratch));
}

KRTS_FOR_ADA(int, image_decimal32, s32 x, struct ada_string buffer, int scale)
{
	return krts_ada_image_decimal64(x, buffer, scale);
}
