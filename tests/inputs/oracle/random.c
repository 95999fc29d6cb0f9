// SPDX-License-Identifier: GPL-2.0
/* Numbers and text to compare on. srandom() seeds them. */
#include <stdio.h>
#include <stdlib.h>

#include "oracle.h"

static u64 random_word(void)
{
	return (u64)random() << 42 ^ (u64)random() << 21 ^ random();
}

u64 random_below(u64 bound)
{
	return random_word() % bound;
}

/* Every magnitude is as likely as any other. */
__uint128_t random_bits(void)
{
	__uint128_t bits = ((__uint128_t)random_word() << 64 | random_word()) >> random_below(128);

	return random_below(2) ? -bits : bits;
}

static char *maybe(char *at, unsigned int one_in, const char *choices)
{
	if (!random_below(one_in))
		*at++ = choices[random_below(strlen(choices))];
	return at;
}

static char *add_digits(char *at, unsigned int base)
{
	const char *digits = random_below(2) ? "0123456789ABCDEF" : "0123456789abcdef";

	for (unsigned int count = 1 + random_below(1 + random_below(24)); count--;) {
		*at++ = digits[random_below(base)];
		if (count)
			at = maybe(at, 16, "_");
	}
	return at;
}

size_t random_literal(char *text, bool real)
{
	unsigned int base = random_below(3) ? 10 : 2 + random_below(15);
	char delimiter = base == 10 && random_below(16) ? 0 : random_below(8) ? '#' : ':';
	char *at = maybe(maybe(text, 4, " "), 3, "+--");

	if (delimiter)
		at += sprintf(at, "%u%c", base, delimiter);
	at = add_digits(at, base);
	if (real && random_below(8)) {
		*at++ = '.';
		at = add_digits(at, base);
	}
	if (delimiter)
		*at++ = delimiter;
	if (!random_below(4)) {
		at = maybe(maybe(at, 1, "Ee"), 2, real ? "+--" : "+");
		at += sprintf(at, "%u", (unsigned int)random_below(1 + random_below(45)));
	}
	return maybe(at, 8, " ") - text;
}

/* One typing error. */
size_t mutate(char *text, size_t length)
{
	static const char likely[] = "0019aAeEfFgx__##::..++--  ''\t\n,/";
	char c = random_below(8) ? likely[random_below(sizeof(likely))] : (char)random_below(256);
	size_t at = random_below(length + 1);

	switch (at < length ? random_below(4) : 0) {
	case 0:
		memmove(text + at + 1, text + at, length - at);
		text[at] = c;
		return length + 1;
	case 1:
		memmove(text + at, text + at + 1, length - at - 1);
		return length - 1;
	case 2:
		text[at] ^= 'a' - 'A';
		return length;
	default:
		text[at] = c;
		return length;
	}
}
