// SPDX-License-Identifier: GPL-2.0
/*
 * What Ada.Numerics asks of libm, and GCC of libgcc. The C library's cannot be linked
 * here, since they need thread-local storage. Each is a reduction and a Taylor series.
 * Ada has checked the arguments, and tests/inputs/numerics checks the results against MPFR.
 */
#include <stdbool.h>
#include <stddef.h>

#define u64 __UINT64_TYPE__
#define u128 __uint128_t

#define COUNT(array) (sizeof(array) / sizeof(*(array)))
#define MANTISSA_BITS 52
#define BIAS 1023

/* An unevaluated sum, for twice the precision. */
struct pair {
	double high, low;
};

static const struct pair half_pi = { 0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54 };

/* Its high part is short, so that a product with an exponent is exact. */
static const struct pair ln2 = { 0x1.62e42fefa2000p-1, 0x1.9ef35793c7673p-41 };

static const struct pair atan_of_quarters[] = {
	{ 0, 0 },
	{ 0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57 },
	{ 0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56 },
	{ 0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56 },
	{ 0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55 },
};

/* 2 / pi, with the point after the first word. */
static const u64 two_over_pi[] = {
	0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
	0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e,
	0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b,
	0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
	0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
	0xf0cfbc209af4361d,
};

/* From 1 / 0! on. */
static const double over_factorial[] = {
	1, 1, 1. / 2, 1. / 6, 1. / 24, 1. / 120, 1. / 720, 1. / 5040, 1. / 40320, 1. / 362880,
	1. / 3628800, 1. / 39916800, 1. / 479001600, 1. / 6227020800, 1. / 87178291200,
	1. / 1307674368000, 1. / 20922789888000, 1. / 355687428096000, 1. / 6402373705728000,
};

/* From 1 / 3 on. */
static const double over_odd[] = {
	1. / 3, 1. / 5, 1. / 7, 1. / 9, 1. / 11, 1. / 13, 1. / 15, 1. / 17, 1. / 19, 1. / 21,
	1. / 23, 1. / 25,
};

union number {
	double value;
	u64 bits;
};

static u64 bits_of(double x)
{
	union number number = { .value = x };

	return number.bits;
}

static double power_of_two(int n)
{
	union number number = { .bits = (u64)(n + BIAS) << MANTISSA_BITS };

	return number.value;
}

/* In two steps, so that it reaches the denormals and infinity. */
static double scale(double x, int n)
{
	return x * power_of_two(n / 2) * power_of_two(n - n / 2);
}

static struct pair exact_sum(double a, double b)
{
	double sum = a + b, part = sum - a;

	return (struct pair){ sum, (a - (sum - part)) + (b - part) };
}

static struct pair halves(double x)
{
	double spread = x * (0x1p27 + 1), high = spread - (spread - x);

	return (struct pair){ high, x - high };
}

static struct pair exact_product(double a, double b)
{
	struct pair x = halves(a), y = halves(b), product = { .high = a * b };

	product.low = x.high * y.high - product.high + x.high * y.low + x.low * y.high + x.low * y.low;
	return product;
}

/* terms[first] + x * terms[first + step] + ..., as far as terms[last]. */
static double series(const double *terms, int first, int last, int step, double x)
{
	double sum = terms[last];

#pragma GCC unroll 16
	for (int i = last - step; i >= first; i -= step)
		sum = sum * x + terms[i];
	return sum;
}

double sqrt(double x)
{
	return __builtin_sqrt(x);
}

/* e^x is (1 + the result) * 2^*exponent. Past the limit, it is 0 or infinite anyway. */
static double reduced_exp(struct pair x, int *exponent)
{
	const double limit = 1400;
	double r;

	if (!(__builtin_fabs(x.high) < limit))
		x = (struct pair){ __builtin_copysign(limit, x.high), x.high != x.high ? x.high : 0 };
	*exponent = x.high * (1 / (ln2.high + ln2.low)) + __builtin_copysign(0.5, x.high);
	r = (x.high - *exponent * ln2.high) + (x.low - *exponent * ln2.low);
	return r + r * r * series(over_factorial, 2, 14, 1, r);
}

static double scaled_exp(struct pair x, int shift)
{
	int exponent;
	double fraction = reduced_exp(x, &exponent);

	return scale(1 + fraction, exponent + shift);
}

/* For x from 0 to 50. */
static double exp_minus_one(double x)
{
	int exponent;
	double fraction = reduced_exp((struct pair){ x }, &exponent);

	return power_of_two(exponent) * fraction + (power_of_two(exponent) - 1);
}

double exp(double x)
{
	return scaled_exp((struct pair){ x }, 0);
}

/* With m near 1 and s = (m - 1) / (m + 1), the logarithm of m is twice atanh(s). */
static struct pair precise_log(double x)
{
	int shift = x < 0x1p-1000 ? 100 : 0;
	double normal = scale(x, shift), m, s, rest;
	int exponent = (long)(bits_of(normal) - bits_of(0x1.6ap-1)) >> MANTISSA_BITS;
	struct pair divisor, product, sum;

	m = scale(normal, -exponent);
	exponent -= shift;
	divisor = exact_sum(m, 1);
	s = (m - 1) / divisor.high;
	product = exact_product(s, divisor.high);
	rest = (m - 1 - product.high - product.low - s * divisor.low) / divisor.high;
	rest = rest * (1 + s * s) + s * s * s * series(over_odd, 0, COUNT(over_odd) - 1, 1, s * s);

	sum = exact_sum(exponent * ln2.high, 2 * s);
	return exact_sum(sum.high, sum.low + (2 * rest + exponent * ln2.low));
}

double log(double x)
{
	return __builtin_isfinite(x) ? precise_log(x).high : x;
}

double pow(double x, double y)
{
	struct pair logarithm, product;

	if (!x || !__builtin_isfinite(x))
		return y > 0 ? x : y < 0 ? 1 / x : 1;
	logarithm = precise_log(x);
	if (!(__builtin_fabs(y) < 0x1p900))
		return x == 1 ? 1 : exp(y * logarithm.high);
	product = exact_product(y, logarithm.high);
	product.low += y * logarithm.low;
	return scaled_exp(product, 0);
}

static u64 word_of_two_over_pi(int bit)
{
	const u64 *at = two_over_pi + bit / 64;

	return ((u128)at[0] << 64 | at[1]) >> (64 - bit % 64);
}

/* Takes quarter turns from an angle that is not negative, exactly, and counts them. */
static struct pair reduce(double x, unsigned int *quarters)
{
	u64 mantissa = (bits_of(x) & ((1UL << MANTISSA_BITS) - 1)) | 1UL << MANTISSA_BITS;
	/* Bits before this one give only whole turns. */
	int bit = (int)(bits_of(x) >> MANTISSA_BITS) - BIAS - MANTISSA_BITS + 62;
	struct pair part, angle;
	__int128 turns;

	*quarters = 0;
	if (!(x > half_pi.high / 2) || !__builtin_isfinite(x))
		return (struct pair){ x, x - x };

	turns = ((u128)(mantissa * word_of_two_over_pi(bit)) << 64) +
		(u128)mantissa * word_of_two_over_pi(bit + 64) +
		((u128)mantissa * word_of_two_over_pi(bit + 128) >> 64);
	*quarters = ((u128)turns + ((u128)1 << 125)) >> 126;
	turns = (u128)turns << 2;

	part = exact_sum((long)(turns >> 86) * 0x1p-42, (long)((u128)turns << 42 >> 85) * 0x1p-85);
	part = exact_sum(part.high, part.low + (long)((u128)turns << 85 >> 85) * 0x1p-128);
	angle = exact_product(part.high, half_pi.high);
	return exact_sum(angle.high, angle.low + part.high * half_pi.low + part.low * half_pi.high);
}

static double sine(struct pair angle, unsigned int quarters)
{
	double x = angle.high, square = x * x, result;

	if (quarters & 1)
		result = 1 - (square * series(over_factorial, 2, 18, 2, -square) + x * angle.low);
	else
		result = x - (x * square * series(over_factorial, 3, 17, 2, -square) -
			      angle.low * (1 - square / 2));
	return quarters & 2 ? -result : result;
}

static double times_sign(double result, double x)
{
	return __builtin_signbit(x) ? -result : result;
}

double sin(double x)
{
	unsigned int quarters;
	struct pair angle = reduce(__builtin_fabs(x), &quarters);

	return times_sign(sine(angle, quarters), x);
}

double cos(double x)
{
	unsigned int quarters;
	struct pair angle = reduce(__builtin_fabs(x), &quarters);

	return sine(angle, quarters + 1);
}

double tan(double x)
{
	unsigned int quarters;
	struct pair angle = reduce(__builtin_fabs(x), &quarters);

	return times_sign(sine(angle, quarters) / sine(angle, quarters + 1), x);
}

/* The sine of x, which is within half a cycle of 0, plus some quarters of a cycle. */
double krts_sin_of_cycle(double x, double cycle, unsigned int quarters)
{
	int whole = x / cycle * 4 + __builtin_copysign(0.5, x);
	double part = (x - whole * (cycle / 4)) / cycle * 4;
	struct pair angle = exact_product(part, half_pi.high);

	angle.low += part * half_pi.low;
	/* A zero is positive, unless it is x itself. */
	return x || quarters ? sine(angle, quarters + whole) + 0.0 : x;
}

/* The angle of a point in the first quadrant, from that of the nearest slope in quarters. */
static double angle_of(double y, double x)
{
	double slope = y > x ? x / y : y / x;
	int quarters = slope > 0.1875 ? (int)(slope * 4 + 0.5) : 0;
	double u = (slope - quarters / 4.) / (1 + slope * quarters / 4);
	struct pair known = atan_of_quarters[quarters];

	known.low += u - u * u * u * series(over_odd, 0, COUNT(over_odd) - 1, 1, -u * u);
	if (y > x)
		return (half_pi.high - known.high) + (half_pi.low - known.low);
	return known.high + known.low;
}

double atan(double x)
{
	return times_sign(angle_of(__builtin_fabs(x), 1), x);
}

/* The point is not the origin. */
double atan2(double y, double x)
{
	double angle = angle_of(__builtin_fabs(y), __builtin_fabs(x));

	return times_sign(x < 0 ? 2 * half_pi.high - (angle - 2 * half_pi.low) : angle, y);
}

double asin(double x)
{
	return times_sign(angle_of(__builtin_fabs(x), sqrt((1 - x) * (1 + x))), x);
}

double acos(double x)
{
	return 2 * angle_of(sqrt(1 - x), sqrt(1 + x));
}

/* From here on, e^-x makes no difference. */
#define ONE_SIDED 25

double sinh(double x)
{
	double size = __builtin_fabs(x), grown;

	if (!(size < ONE_SIDED))
		return times_sign(scaled_exp((struct pair){ size }, -1), x);
	grown = exp_minus_one(size);
	return times_sign((grown + grown / (grown + 1)) / 2, x);
}

double cosh(double x)
{
	double half = scaled_exp((struct pair){ __builtin_fabs(x) }, -1);

	return half + 0.25 / half;
}

double tanh(double x)
{
	double size = __builtin_fabs(x), grown = exp_minus_one(size > ONE_SIDED ? ONE_SIDED * 2 : size * 2);

	return times_sign(grown / (grown + 2), x);
}

static double log_of_one_plus(double x)
{
	struct pair sum = exact_sum(1, x), logarithm = precise_log(sum.high);

	return logarithm.high + (logarithm.low + sum.low / sum.high);
}

/* From here on, x * x + 1 is x * x. */
#define HUGE 0x1p30

double asinh(double x)
{
	double size = __builtin_fabs(x);

	if (!(size < HUGE))
		return times_sign(log(size) + (ln2.high + ln2.low), x);
	return times_sign(log_of_one_plus(size + x * x / (1 + sqrt(1 + x * x))), x);
}

double acosh(double x)
{
	return x < HUGE ? log_of_one_plus(x - 1 + sqrt((x - 1) * (x + 1))) : asinh(x);
}

double atanh(double x)
{
	double size = __builtin_fabs(x);

	return times_sign(log_of_one_plus(2 * size / (1 - size)) / 2, x);
}

double krts_acoth(double x)
{
	return times_sign(log_of_one_plus(2 / (__builtin_fabs(x) - 1)) / 2, x);
}

/* Long_Long_Float is a double too, so its functions only have other names. */
#define OTHER_TYPES(name)		\
float name##f(float x)			\
{					\
	return name(x);			\
}					\
double name##l(double x)		\
{					\
	return name(x);			\
}

OTHER_TYPES(acos)
OTHER_TYPES(asin)
OTHER_TYPES(atan)
OTHER_TYPES(cos)
OTHER_TYPES(cosh)
OTHER_TYPES(exp)
OTHER_TYPES(log)
OTHER_TYPES(sin)
OTHER_TYPES(sinh)
OTHER_TYPES(sqrt)
OTHER_TYPES(tan)
OTHER_TYPES(tanh)

float powf(float x, float y)
{
	return pow(x, y);
}

double powl(double x, double y)
{
	return pow(x, y);
}

/* GCC merges a sine and a cosine of one angle into these. */
#define SINCOS(name, type)				\
void name(type x, type sin_x[1], type cos_x[1])		\
{							\
	*sin_x = sin(x);				\
	*cos_x = cos(x);				\
}

SINCOS(sincos, double)
SINCOS(sincosf, float)
SINCOS(sincosl, double)

/* The bits that are shifted out leave a 1 behind, so that the rounding is right. */
#define CONVERSIONS(type, mode)								\
type __floatunti##mode(u128 n)								\
{											\
	int shift = n >> 64 ? 64 - __builtin_clzl(n >> 64) : 0;				\
											\
	return (type)((u64)(n >> shift) | (n >> shift << shift != n)) * (type)power_of_two(shift); \
}											\
type __floatti##mode(__int128 n)							\
{											\
	return n < 0 ? -__floatunti##mode(-(u128)n) : __floatunti##mode(n);		\
}											\
u128 __fixuns##mode##ti(type x)								\
{											\
	u64 high = x * 0x1p-64;								\
											\
	return (u128)high << 64 | (u64)(x - high * 0x1p64);				\
}											\
__int128 __fix##mode##ti(type x)							\
{											\
	return x < 0 ? -__fixuns##mode##ti(-x) : __fixuns##mode##ti(x);			\
}

CONVERSIONS(float, sf)
CONVERSIONS(double, df)
