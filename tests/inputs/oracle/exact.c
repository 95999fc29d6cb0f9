// SPDX-License-Identifier: GPL-2.0
/* The value of a fixed-point literal in exact arithmetic, which GNAT's 'Value is not. */
#include <gmp.h>
#include <stdlib.h>

#include "oracle.h"

/* Takes a well-formed literal apart. Returns its exponent, less its digits after the point. */
static long take_apart(struct krts_string text, char *digits, int *base)
{
	char clean[TEXT_SIZE] = "", *start, *end, *point;
	long exponent = 0;

	for (size_t i = 0, n = 0; i < text.length; i++)
		if (!strchr(" _", text.data[i]))
			clean[n++] = text.data[i];
	start = clean + strspn(clean, "+-");

	end = strpbrk(start, "#:");
	*base = end ? atoi(start) : 10;
	if (end)
		start = end + 1;
	end = start + strcspn(start, end ? "#:" : "Ee");
	if (strpbrk(end, "Ee"))
		exponent = atol(strpbrk(end, "Ee") + 1);
	*end = '\0';

	point = strchrnul(start, '.');
	stpcpy(mempcpy(digits, start, point - start), point + !!*point);
	/* Past this, any literal is zero or too large. */
	exponent = max_t(long, min_t(long, exponent, 1000), -1000);
	return exponent - strlen(point + !!*point);
}

bool exact_value(const struct type *type, struct krts_string text, __uint128_t *bits)
{
	char digits[TEXT_SIZE];
	mpz_t top, bottom;
	int base;
	long exponent = take_apart(text, digits, &base);
	bool fits;

	mpz_init_set_str(top, digits, base);
	mpz_init(bottom);
	mpz_ui_pow_ui(bottom, base, labs(exponent));
	if (exponent > 0) {
		mpz_mul(top, top, bottom);
		mpz_set_ui(bottom, 1);
	}
	mpz_mul_ui(top, top, type->fixed->denominator);
	mpz_mul_ui(bottom, bottom, type->fixed->numerator);
	if (!type->fixed->decimal || base != 10) {
		mpz_mul_ui(top, top, 2);
		mpz_add(top, top, bottom);
		mpz_mul_ui(bottom, bottom, 2);
	}
	mpz_tdiv_q(top, top, bottom);
	if (krts_trim(text).data[0] == '-')
		mpz_neg(top, top);

	fits = mpz_cmp_si(top, (long)type->first) >= 0 && mpz_cmp_si(top, (long)type->last) <= 0;
	*bits = mpz_get_si(top);
	mpz_clears(top, bottom, NULL);
	return fits;
}
