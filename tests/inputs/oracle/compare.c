// SPDX-License-Identifier: GPL-2.0
/* Compares 'Image and 'Value with the host's GNAT. usage: compare [SEED [VALUES]] */
#include <stdio.h>
#include <stdlib.h>

#include "oracle.h"

/* For each type. There are 24, so this makes over a million values and as many texts. */
static int random_values = 42000;

static unsigned long comparisons, differences, overruled;

static void differ(const char *what, struct krts_string input, struct krts_string ours,
		   struct krts_string theirs)
{
	if (differences++ < 8)
		printf("# %s \"%.*s\": krts \"%.*s\", GNAT \"%.*s\"\n", what, (int)input.length,
		       input.data, (int)ours.length, ours.data, (int)theirs.length, theirs.data);
}

static void compare_text(const char *what, struct krts_string ours, struct krts_string theirs)
{
	comparisons++;
	if (!krts_equal(ours, theirs) || ours.data[ours.length])
		differ(what, theirs, ours, theirs);
}

struct outcome {
	bool accepted;
	__uint128_t bits;
};

static bool agree(struct outcome a, struct outcome b)
{
	return a.accepted == b.accepted && (!a.accepted || a.bits == b.bits);
}

static struct krts_string show(char *buffer, struct outcome outcome)
{
	return outcome.accepted ? __krts_image_s128(buffer, outcome.bits) : krts_cstring("error");
}

/*
 * GNAT departs from the standard on a few fixed-point texts. It keeps too few
 * digits to round some, and it lets an underscore stand before an exponent.
 * Exact arithmetic decides those, and their share is bounded.
 */
static struct outcome arbitrate(const struct type *type, struct krts_string text, int error,
				struct outcome gnat)
{
	struct outcome right = gnat;

	if (error != -EINVAL)
		right.accepted = exact_value(type, text, &right.bits);
	else if (memmem(text.data, text.length, "_e", 2) || memmem(text.data, text.length, "_E", 2))
		right.accepted = false;
	overruled += !agree(right, gnat);
	return right;
}

static void compare_value(const struct type *type, const char *text, size_t length)
{
	/* With no byte to spare, so that the sanitizer sees a read past either end. */
	struct krts_string input = krts_bytes(memcpy(malloc(length), text, length), length);
	char shown[2][KRTS_IMAGE_SIZE];
	struct outcome ours, theirs;
	int error = type->value(type, input, &ours.bits);

	ours.accepted = !error;
	theirs.accepted = type->gnat_value(text, length, &theirs.bits);
	if (type->fixed)
		theirs = arbitrate(type, input, error, theirs);
	comparisons++;
	if (!agree(ours, theirs))
		differ("'Value", input, show(shown[0], ours), show(shown[1], theirs));
	free((void *)input.data);
}

/* The image, and the value of the image. Returns the image's length. */
static size_t compare_image(const struct type *type, __uint128_t bits, char *text)
{
	char buffer[KRTS_IMAGE_SIZE];
	size_t length = type->gnat_image(&bits, text);

	/* Of the negative numbers that round to zero, GNAT leaves the tiniest without a sign. */
	if (type->fixed && text[0] == '0') {
		memmove(text + 1, text, length++);
		text[0] = '-';
	}
	compare_text("'Image", type->image(type, buffer, bits), krts_bytes(text, length));
	compare_value(type, text, length);
	return length;
}

static bool holds(const struct type *type, __uint128_t bits)
{
	return bits - type->first <= type->last - type->first;
}

/* Out of range, the number is still worth reading. */
static void compare_near(const struct type *type, __uint128_t centre)
{
	char text[TEXT_SIZE];

	for (int step = -2; step <= 2; step++) {
		for (int sign = -1; sign <= 1; sign += 2) {
			__uint128_t bits = (centre + step) * sign;

			if (holds(type, bits))
				compare_image(type, bits, text);
			compare_value(type, text, krts_image_to(text, bits).length);
			compare_value(type, text, krts_image_to(text, (__int128_t)bits).length);
		}
	}
}

static void compare_boundaries(const struct type *type)
{
	static const char * const texts[] = {
		"", " ", "+", "-", "-0", "+0", "- 1", "1 1", "_1", "1_", "1__0", "1E", "1E+",
		"1E-0", "1E1_0", "0E400", "1E400", "1E-400", "1.", ".5", ".", "1._5", "1_.5", "1.5.",
		"0x10", "16#", "16##", "16#F", "16#F:", "16:F:", "16#F#E1", "16#.8#", "16#8.#", "16#.#",
		"1#0#", "17#0#", "0#0#", "2#2#", "1_6#f_f#", "0016#F#", "16#_F#", "16#F_#", "#1#",
		"42\n", "\t42", "1,5", "true", " False ", "nul", "'a'", "' '", "'''", "''", "'ab'",
		"soft_hyphen", "dark_green", "x", "0.5", "-0.5", "0.005", "0.0005", "2.5", "7.5",
		"340282366920938463463374607431768211456",
		"000000000000000000000000000000000000000001",
	};
	__uint128_t power = 1;
	char text[TEXT_SIZE];

	for (size_t i = 0; i < ARRAY_SIZE(texts); i++)
		compare_value(type, texts[i], strlen(texts[i]));
	for (int i = 0; i < 128; i++)
		compare_near(type, (__uint128_t)1 << i);
	for (int i = 0; i <= 38; i++, power *= 10)
		compare_near(type, power);
	compare_near(type, type->last);
	for (int i = -32768; i <= 65535; i++)
		if (holds(type, i) && (type->last <= 65535 || abs(i) <= 2000))
			compare_image(type, i, text);
}

static void compare_at_random(const struct type *type)
{
	char text[TEXT_SIZE];

	for (int i = 0; i < random_values; i++) {
		__uint128_t bits = random_bits();
		size_t length;

		if (type->last < 256)
			bits = type->first + bits % (type->last - type->first + 1);
		while (!holds(type, bits))
			bits = random_bits();
		length = compare_image(type, bits, text);
		if (random_below(4) && type->last > 4)
			length = random_literal(text, type->fixed);
		if (!random_below(3))
			length = mutate(text, length);
		compare_value(type, text, length);
	}
}

static void compare_formats(void)
{
	char ours[TEXT_SIZE], theirs[TEXT_SIZE];

	for (int i = 0; i < random_values; i++) {
		struct krts_format format = { .base = 2 + random_below(15) };
		__uint128_t bits = random_bits();
		bool is_signed = random_below(2), negative = is_signed && (__int128_t)bits < 0;
		__uint128_t magnitude = negative ? -bits : bits;
		void *address = (void *)(unsigned long)bits;
		long length;

		format.width = krts_format_integer(NULL, 0, magnitude, negative, &format) +
			       random_below(4);
		gnat_put(&bits, is_signed, format.base, theirs, format.width);
		length = krts_format_integer(ours, sizeof(ours), magnitude, negative, &format);
		compare_text("Put", krts_bytes(ours, length), krts_bytes(theirs, format.width));

		gnat_address_image(address, theirs);
		compare_text("Address_Image", krts_image_to(ours, address), krts_bytes(theirs, 16));
	}
}

static bool report(const char *name)
{
	static int number;
	bool same = !differences && overruled * 200 < comparisons;

	printf("%s %d %s: %lu comparisons, %lu differ, GNAT overruled in %lu\n",
	       same ? "ok" : "not ok", ++number, name, comparisons, differences, overruled);
	overruled = 0;
	comparisons = 0;
	differences = 0;
	return same;
}

int main(int argc, char **argv)
{
	unsigned int seed = argc > 1 ? strtoul(argv[1], NULL, 0) : 1815;
	bool same = true;

	if (argc > 2)
		random_values = atoi(argv[2]);
	printf("# seed %u\n", seed);
	srandom(seed);
	adainit();
	gnat_register();
	for (const struct type *type = types; type->name; type++) {
		compare_boundaries(type);
		compare_at_random(type);
		same &= report(type->name);
	}
	compare_formats();
	same &= report("bases, widths and addresses");
	return !same;
}
