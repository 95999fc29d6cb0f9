// SPDX-License-Identifier: GPL-2.0
/*
 * Checks elementary functions against MPFR, within the bounds of RM G.2.4, and prints TAP.
 *
 * It tries s-math.c itself, which is linked in, and then reads what elementary.adb
 * printed: lines of a name, a type's mantissa, and the bits of two arguments and a result.
 */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <mpfr.h>

#define TRIALS 20000

static int log_to_base(mpfr_t result, const mpfr_t x, const mpfr_t base, mpfr_rnd_t rounding)
{
	MPFR_DECL_INIT(divisor, 200);

	mpfr_log(divisor, base, rounding);
	mpfr_log(result, x, rounding);
	return mpfr_div(result, result, divisor, rounding);
}

static int acoth(mpfr_t result, const mpfr_t x, mpfr_rnd_t rounding)
{
	mpfr_ui_div(result, 1, x, rounding);
	return mpfr_atanh(result, result, rounding);
}

#define IN_DEGREES(name)							\
static int name##_360(mpfr_t result, const mpfr_t x, mpfr_rnd_t rounding)	\
{										\
	return mpfr_##name##u(result, x, 360, rounding);			\
}

IN_DEGREES(sin)
IN_DEGREES(cos)
IN_DEGREES(tan)
IN_DEGREES(asin)
IN_DEGREES(acos)
IN_DEGREES(atan)

static struct function {
	const char *name;
	double bound;		/* in Model_Epsilon */
	int (*exact)(mpfr_t result, const mpfr_t x, mpfr_rnd_t rounding);
	double (*ours)(double x);
	int least, most;	/* exponents to try that with; a negative argument too, if signed */
	int is_signed;
	int (*exact2)(mpfr_t result, const mpfr_t x, const mpfr_t y, mpfr_rnd_t rounding);
	double worst, worst_x;
	long count;
} functions[] = {
	{ "Sqrt", 2, mpfr_sqrt, sqrt, -1070, 1023 },
	{ "Log", 4, mpfr_log, log, -1070, 1023 },
	{ "Exp", 4, mpfr_exp, exp, -60, 9, 1 },
	{ "Sin", 2, mpfr_sin, sin, -60, 1023, 1 },
	{ "Cos", 2, mpfr_cos, cos, -60, 1023, 1 },
	{ "Tan", 4, mpfr_tan, tan, -60, 1023, 1 },
	{ "Arcsin", 4, mpfr_asin, asin, -60, 0, 1 },
	{ "Arccos", 4, mpfr_acos, acos, -60, 0, 1 },
	{ "Arctan", 4, mpfr_atan, atan, -60, 60, 1 },
	{ "Sinh", 8, mpfr_sinh, sinh, -60, 9, 1 },
	{ "Cosh", 8, mpfr_cosh, cosh, -60, 9, 1 },
	{ "Tanh", 8, mpfr_tanh, tanh, -60, 9, 1 },
	{ "Cot", 4, mpfr_cot },
	{ "Coth", 8, mpfr_coth },
	{ "Arcsinh", 8, mpfr_asinh, asinh, -60, 60, 1 },
	{ "Arccosh", 8, mpfr_acosh },
	{ "Arctanh", 8, mpfr_atanh, atanh, -60, 0, 1 },
	{ "Arccoth", 8, acoth },
	{ "Sin360", 2, sin_360 },
	{ "Cos360", 2, cos_360 },
	{ "Tan360", 4, tan_360 },
	{ "Arcsin360", 4, asin_360 },
	{ "Arccos360", 4, acos_360 },
	{ "Arctan360", 4, atan_360 },
	{ "Log2", 4, .exact2 = log_to_base },
	{ "Arctan2", 4, .exact2 = mpfr_atan2 },
	{ "Power", 4, .exact2 = mpfr_pow },
	{}
};

static void compare(struct function *function, int mantissa, double x, double y, double result)
{
	double bound = function->bound, error;
	mpfr_t exact, a, b;

	mpfr_inits2(200, exact, a, b, NULL);
	mpfr_set_d(a, x, MPFR_RNDN);
	mpfr_set_d(b, y, MPFR_RNDN);
	if (function->exact)
		function->exact(exact, a, MPFR_RNDN);
	else
		function->exact2(exact, a, b, MPFR_RNDN);
	if (function->exact2 == mpfr_pow)
		bound += __builtin_fabs(y * log(x)) / 32;

	mpfr_sub_d(a, exact, result, MPFR_RNDN);
	if (!mpfr_zero_p(a))
		mpfr_div(a, a, exact, MPFR_RNDN);
	mpfr_mul_2si(a, a, mantissa - 1, MPFR_RNDN);
	error = __builtin_fabs(mpfr_get_d(a, MPFR_RNDN)) / bound;
	if (!(error <= function->worst)) {
		function->worst = error == error ? error : INFINITY;
		function->worst_x = x;
	}
	function->count++;
	mpfr_clears(exact, a, b, NULL);
}

/* Half of them are of a moderate size, where the reductions change over. */
static double random_argument(const struct function *function)
{
	int least = function->least, most = function->most;
	double x = 0.5 + drand48() / 2 + drand48() * 0x1p-48;

	if (lrand48() & 1) {
		least = -4;
		most = most < 4 ? most : 4;
	}
	x = ldexp(x, least + lrand48() % (most - least + 1));
	return function->is_signed && lrand48() & 1 ? -x : x;
}

static void try_ours(struct function *function)
{
	for (int trial = 0; trial < TRIALS; trial++) {
		double x = function->ours ? random_argument(function) : ldexp(drand48(), trial % 9);
		double y = (drand48() - 0.5) * 100;

		if (function->ours)
			compare(function, 53, x, 0, function->ours(x));
		else if (function->exact2 == mpfr_pow)
			compare(function, 53, x, y, pow(x, y));
	}
}

static void read_results(void)
{
	union { unsigned long bits; double value; } x, y, result;
	struct function *function;
	char name[16];
	int mantissa;

	while (scanf("%15s %d %lu %lu %lu", name, &mantissa, &x.bits, &y.bits, &result.bits) == 5) {
		for (function = functions; function->name && strcmp(function->name, name);)
			function++;
		if (!function->name)
			errx(2, "no function is called %s", name);
		compare(function, mantissa, x.value, y.value, result.value);
	}
}

static void report(const char *where)
{
	for (struct function *function = functions; function->name; function++) {
		if (function->count)
			printf("%s %s %s: %ld tries, at worst %.2f of its bound, at %a\n",
			       function->worst <= 1 ? "ok" : "not ok", function->name, where,
			       function->count, function->worst, function->worst_x);
		function->worst = function->count = 0;
	}
}

int main(void)
{
	srand48(1815);
	for (struct function *function = functions; function->name; function++)
		try_ours(function);
	report("in C");
	read_results();
	report("in Ada");
	return 0;
}
