// SPDX-License-Identifier: GPL-2.0
/* The types of gnat_types.adb, through the interface that clients use. */
#include <err.h>

#include "oracle.h"

#define ADAPT(name, c_type)								\
static struct krts_string image_##name(const struct type *type, char *to, __uint128_t bits) \
{											\
	char (*buffer)[KRTS_IMAGE_SIZE] = (void *)to;					\
											\
	return krts_image_to(*buffer, (c_type)bits);					\
}											\
static int value_##name(const struct type *type, struct krts_string text, __uint128_t *bits) \
{											\
	c_type result = 0;								\
	int error = krts_try_value(text, &result);					\
											\
	*bits = _Generic(result, char : (u8)result, default : result);			\
	return error;									\
}

ADAPT(s8, s8)
ADAPT(s16, s16)
ADAPT(s32, s32)
ADAPT(s64, s64)
ADAPT(s128, __int128_t)
ADAPT(u8, u8)
ADAPT(u16, u16)
ADAPT(u32, u32)
ADAPT(u64, u64)
ADAPT(u128, __uint128_t)
ADAPT(boolean, bool)
ADAPT(character, char)

static const struct krts_enum colour =
	KRTS_ENUM(KRTS_NAMED(0, "Red"), KRTS_NAMED(1, "Dark_Green"), KRTS_NAMED(2, "'x'"),
		  KRTS_NAMED(4, "b2"), KRTS_NAMED(3, "'X'"));

static struct krts_string image_colour(const struct type *type, char *buffer, __uint128_t bits)
{
	return krts_bytes(buffer, krts_image_enum_to(buffer, KRTS_IMAGE_SIZE, &colour, bits));
}

static int value_colour(const struct type *type, struct krts_string text, __uint128_t *bits)
{
	int result = 0, error = krts_try_value_enum(text, &colour, &result);

	*bits = result;
	return error;
}

static struct krts_string image_fixed(const struct type *type, char *buffer, __uint128_t bits)
{
	return krts_image_fixed_to(buffer, type->fixed, bits);
}

static int value_fixed(const struct type *type, struct krts_string text, __uint128_t *bits)
{
	s64 result = 0;
	int error = krts_try_value_fixed(text, type->fixed, &result);

	*bits = result;
	return error;
}

#define DISCRETE(name, first, last) { #name, first, last, image_##name, value_##name }
#define MODULAR(n) DISCRETE(u##n, 0, ~(__uint128_t)0 >> (128 - (n)))
#define SIGNED(n) DISCRETE(s##n, ~(~(__uint128_t)0 >> (129 - (n))), ~(__uint128_t)0 >> (129 - (n)))
#define ORDINARY(name, type) { name, INT64_MIN, INT64_MAX, image_fixed, value_fixed, type }
#define FIXED(name, ...) ORDINARY(name, &(struct krts_fixed)KRTS_FIXED(__VA_ARGS__))
#define DECIMAL(name, digits, scale)							\
	{ name, 1 - (s64)__krts_pow10(digits), __krts_pow10(digits) - 1, image_fixed,	\
	  value_fixed, &(struct krts_fixed)KRTS_DECIMAL(digits, scale) }

struct type types[] = {
	SIGNED(8), SIGNED(16), SIGNED(32), SIGNED(64), SIGNED(128),
	MODULAR(8), MODULAR(16), MODULAR(32), MODULAR(64), MODULAR(128),
	DISCRETE(boolean, 0, 1), DISCRETE(character, 0, 255), DISCRETE(colour, 0, 4),
	ORDINARY("duration", &krts_duration),
	FIXED("q8", 1, 256, 3), FIXED("q32", 1, 1ULL << 32, 10), FIXED("q63", 1, 1ULL << 63, 19),
	FIXED("coarse", 1, 65536, 1), FIXED("thirds", 1, 3, 1), FIXED("fives", 5, 1, 1),
	DECIMAL("money", 18, 2), DECIMAL("milli", 9, 3), DECIMAL("kilo", 18, -3),
	DECIMAL("atto", 18, 18),
	{}
};

void add_type(const char *name, void *image, void *value)
{
	for (struct type *type = types; type->name; type++) {
		if (!strcmp(type->name, name)) {
			type->gnat_image = image;
			type->gnat_value = value;
			return;
		}
	}
	errx(2, "only GNAT has the type %s", name);
}
