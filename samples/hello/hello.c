// SPDX-License-Identifier: GPL-2.0
/* Strings and arrays that functions return, and the images of scalars. */
#include <krts/krts.h>

enum weather { sunny, cloudy };

static const struct krts_enum weather = KRTS_ENUM(KRTS_LITERAL(sunny), KRTS_LITERAL(cloudy));
static const struct krts_fixed money = KRTS_DECIMAL(12, 2);

struct numbers {
	int *data;
	size_t length;
};

static struct krts_string get_answer(void)
{
	return krts_concat("Forty", " ", "Two");
}

static struct numbers squares(size_t count)
{
	struct numbers result = krts_new_array(struct numbers, count);

	for (int i = 0; i < count; i++)
		result.data[i] = krts_pow(i + 1, 2);
	return result;
}

static struct krts_string list(struct numbers numbers)
{
	struct krts_string text = KRTS_STRING("Squares:");

	for (size_t i = 0; i < numbers.length; i++)
		text = krts_concat(text, krts_image(numbers.data[i]));
	return text;
}

static int hello_elaborate(void)
{
	krts_scope();

	krts_put_line(get_answer());
	krts_put_line("The answer is", krts_image(42));
	krts_put_line(list(squares(5)));
	krts_put_line("2 ** 100 =", krts_image(krts_pow((__int128_t)2, 100)));
	krts_put_line(krts_image_as(255, .base = 16), " ",
		      krts_image_as(-7, .width = 4, .pad = '0'));
	krts_put_line(krts_image((bool)true), " ", krts_image((char)'\n'), " ",
		      krts_image_enum(&weather, cloudy));
	krts_put_line("Price:", krts_image_fixed(&money, 1999),
		      ", time:", krts_image_duration(1500 * NSEC_PER_MSEC));
	return 0;
}

KRTS_MODULE(.elaborate = hello_elaborate);
MODULE_DESCRIPTION("krts sample: returned strings and images");
MODULE_LICENSE("GPL");
