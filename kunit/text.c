// SPDX-License-Identifier: GPL-2.0
/* tests/inputs/oracle compares the conversions with GNAT. This covers what only a kernel has. */
#include <linux/vmalloc.h>

#include "support.h"

enum mode { MODE_OFF = -1, slow = 4, MODE_FAST = 100 };

static const struct krts_enum modes = KRTS_ENUM(KRTS_NAMED(MODE_OFF, "Off"), KRTS_LITERAL(slow),
						KRTS_NAMED(MODE_FAST, "fast"));
static const struct krts_fixed q8 = KRTS_FIXED(1, 256, 3);

static void the_image_follows_the_type(struct kunit *test)
{
	krts_scope();
	EXPECT_TEXT(test, krts_image(0), " 0");
	EXPECT_TEXT(test, krts_image((s8)-128), "-128");
	EXPECT_TEXT(test, krts_image((u8)200), " 200");
	EXPECT_TEXT(test, krts_image(INT_MIN), "-2147483648");
	EXPECT_TEXT(test, krts_image(UINT_MAX), " 4294967295");
	EXPECT_TEXT(test, krts_image(LONG_MIN), "-9223372036854775808");
	EXPECT_TEXT(test, krts_image(U64_MAX), " 18446744073709551615");
	EXPECT_TEXT(test, krts_image((__int128_t)S64_MIN * S64_MAX),
		    "-85070591730234615856620279821087277056");
	EXPECT_TEXT(test, krts_image((bool)false), "FALSE");
	EXPECT_TEXT(test, krts_image((char)'a'), "'a'");
	EXPECT_TEXT(test, krts_image((char)173), "SOFT_HYPHEN");
	EXPECT_TEXT(test, krts_image((void *)0xbeef), "000000000000BEEF");
	EXPECT_TEXT(test, krts_image_enum(&modes, MODE_OFF), "OFF");
	EXPECT_TEXT(test, krts_image_fixed(&q8, -385), "-1.504");
	EXPECT_TEXT(test, krts_image_duration(S64_MIN), "-9223372036.854775808");
}

static void formats(struct kunit *test)
{
	krts_scope();
	EXPECT_TEXT(test, krts_image_as(42, .width = 5), "   42");
	EXPECT_TEXT(test, krts_image_as(-42, .width = 5, .pad = '0'), "-0042");
	EXPECT_TEXT(test, krts_image_as(-42, .width = 5, .pad = '*'), "**-42");
	EXPECT_TEXT(test, krts_image_as(42, .width = 5, .left = true), "42   ");
	EXPECT_TEXT(test, krts_image_as(12345, .width = 2), "12345");
	EXPECT_TEXT(test, krts_image_as(-255, .base = 16, .width = 9, .pad = '0'), "-16#00FF#");
	EXPECT_TEXT(test, krts_image_as((u8)5, .base = 2, .bare = true, .width = 8, .pad = '0'),
		    "00000101");
	EXPECT_TEXT(test, krts_image_as(U64_MAX, .base = 16), "16#FFFFFFFFFFFFFFFF#");
	EXPECT_TEXT(test, krts_pad(krts_image_enum(&modes, slow), .width = 6), "  SLOW");
	EXPECT_TEXT(test, krts_pad(krts_cstring("ab"), .width = 4, .left = true, .pad = '.'),
		    "ab..");
}

static void pieces_are_text_and_never_a_format(struct kunit *test)
{
	const char *missing = NULL;
	int evaluations = 0;

	krts_scope();
	EXPECT_TEXT(test, krts_concat(""), "");
	EXPECT_TEXT(test, krts_concat("%s%n", -1, (char)'/', 2U, (bool)true, missing, S64_MIN),
		    "%s%n-1/2TRUE(null)-9223372036854775808");
	EXPECT_TEXT(test, krts_concat(++evaluations, krts_concat("<", krts_image(7), ">")),
		    "1< 7>");
	EXPECT_TEXT(test, krts_concat(1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1,
				      2, 3, 4), "123456789012345678901234");
	KUNIT_EXPECT_EQ(test, evaluations, 1);
	KUNIT_EXPECT_EQ(test, krts_concat(krts_bytes("a\0b", 3), "c").length, 4);
}

static void a_buffer_of_any_size_matches_snprintf(struct kunit *test)
{
	static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
	char ours[128], theirs[128];
	struct rnd_state random;

	prandom_seed_state(&random, SEED);
	for (int i = 0; i < 20000; i++) {
		size_t size = 1 + i % 120;
		const char *word = letters + prandom_u32_state(&random) % sizeof(letters);
		s32 narrow = (s32)prandom_u32_state(&random) >> i % 31;
		s64 wide = (s64)narrow * prandom_u32_state(&random);
		int length = snprintf(theirs, size, "n=%d %s%c%lld;", narrow, word, '/', wide);

		memset(ours, '#', sizeof(ours));
		KUNIT_ASSERT_EQ(test, krts_put_buffer(ours, size, "n=", narrow, " ", word,
						      (char)'/', wide, ";"),
				length < size ? length : -E2BIG);
		KUNIT_ASSERT_EQ(test, strcmp(ours, theirs), 0);
		KUNIT_ASSERT_TRUE(test, !memchr_inv(ours + size, '#', sizeof(ours) - size));
	}
	KUNIT_EXPECT_EQ(test, krts_put_buffer(ours, 0, "x"), -E2BIG);
}

static void a_seq_file_learns_of_overflow(struct kunit *test)
{
	char buffer[8];
	struct seq_file file = { .buf = buffer, .size = sizeof(buffer) };

	krts_put_seq(&file, "n=", 42);
	KUNIT_EXPECT_EQ(test, file.count, 4);
	KUNIT_EXPECT_EQ(test, memcmp(buffer, "n=42", 4), 0);
	krts_put_seq(&file, 12345);
	KUNIT_EXPECT_TRUE(test, seq_has_overflowed(&file));
	krts_put_seq(&file, "more");
	KUNIT_EXPECT_TRUE(test, seq_has_overflowed(&file));
}

static void results_cross_the_end_of_the_static_stack(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_16K), 0);
	for (size_t used = 10080; used <= 10280; used += 8) {
		struct krts_string results[5];

		krts_scope();
		krts_stack_alloc(used);
		results[0] = krts_concat("n=", S64_MIN, ".");
		results[1] = krts_image(U64_MAX);
		results[2] = krts_image((bool)true);
		results[3] = krts_image_as(255, .base = 2, .width = 12);
		results[4] = krts_image_duration(1);
		EXPECT_TEXT(test, results[0], "n=-9223372036854775808.");
		EXPECT_TEXT(test, results[1], " 18446744073709551615");
		EXPECT_TEXT(test, results[2], "TRUE");
		EXPECT_TEXT(test, results[3], " 2#11111111#");
		EXPECT_TEXT(test, results[4], " 0.000000001");
	}
}

static int image_in_last_bytes(int n)
{
	krts_stack_alloc(10232);
	return krts_value(int, krts_image(n));
}

static int concat_in_last_bytes(int n)
{
	krts_stack_alloc(10232);
	return krts_value(int, krts_concat(" ", n));
}

static void a_result_needs_only_its_own_bytes(struct kunit *test)
{
	const char *full = "secondary stack overflow: 9 bytes wanted, 8 of 10240 free";

	KUNIT_EXPECT_EQ(test, krts_call(image_in_last_bytes, 123456), 123456);
	KUNIT_EXPECT_EQ(test, krts_call(concat_in_last_bytes, 123456), 123456);
	expect_fault(test, krts_call(image_in_last_bytes, 1234567), KRTS_STORAGE_ERROR, full);
	expect_fault(test, krts_call(concat_in_last_bytes, 1234567), KRTS_STORAGE_ERROR, full);
}

static void value_errors_store_nothing(struct kunit *test)
{
	char *long_text = memset(krts_alloc(4097), '0', 4097);
	void *address = NULL;
	u8 byte = 7;

	KUNIT_EXPECT_EQ(test, krts_try_value(krts_cstring("256"), &byte), -ERANGE);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_cstring("-1"), &byte), -ERANGE);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_cstring("0x10"), &byte), -EINVAL);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_bytes(NULL, 0), &byte), -EINVAL);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_bytes(long_text, 4097), &byte), -E2BIG);
	KUNIT_EXPECT_EQ(test, byte, 7);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_bytes(long_text, 4096), &byte), 0);
	KUNIT_EXPECT_EQ(test, byte, 0);

	KUNIT_EXPECT_EQ(test, krts_try_value(krts_cstring("10000000000000000"), &address), -ERANGE);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_cstring("beeg"), &address), -EINVAL);
	KUNIT_EXPECT_EQ(test, krts_try_value(krts_cstring("0000bEEf"), &address), 0);
	KUNIT_EXPECT_EQ(test, (unsigned long)address, 0xbeef);
}

static void typed_text_is_trimmed(struct kunit *test)
{
	struct krts_string saved = KRTS_STRING("\xef\xbb\xbf\t-42\r\n");
	struct krts_string typed = KRTS_STRING("FaSt\n\0");

	KUNIT_EXPECT_EQ(test, krts_value(long, krts_trim(saved)), -42);
	KUNIT_EXPECT_EQ(test, krts_value_enum(&modes, krts_trim(typed)), MODE_FAST);
	KUNIT_EXPECT_EQ(test, krts_value_fixed(&q8, krts_cstring("1.5")), 384);
	KUNIT_EXPECT_EQ(test, krts_trim(krts_cstring("\n ")).length, 0);
}

static int read_byte(const char *text)
{
	return krts_value(u8, krts_cstring(text));
}

static int format(unsigned int base, unsigned int width)
{
	return krts_image_as(1, .base = base, .width = width).length;
}

static int name_mode(int mode)
{
	return krts_image_enum(&modes, mode).length;
}

static void bad_arguments_fault(struct kunit *test)
{
	expect_fault(test, krts_call(read_byte, "1\n%s"), KRTS_CONSTRAINT_ERROR,
		     "bad input for 'Value: \"1\\x0a%s\"");
	expect_fault(test, krts_call(read_byte, "256"), KRTS_CONSTRAINT_ERROR,
		     "out-of-range input for 'Value: \"256\"");
	expect_fault(test, krts_call(format, 17, 0), KRTS_RANGE_CHECK, "base 17 is not in 2 .. 16");
	expect_fault(test, krts_call(format, 10, UINT_MAX), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 4294967296 bytes wanted, 10240 of 10240 free");
	expect_fault(test, krts_call(name_mode, 1), KRTS_RANGE_CHECK,
		     "1 is not a value of the enumeration");
}

/* Digits follow each text, and then a page that is not mapped. */
static void a_value_ends_where_its_text_does(struct kunit *test)
{
	char *page = vmalloc(PAGE_SIZE);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, page);
	memset(page, '1', PAGE_SIZE);
	for (size_t gap = 0; gap < 10; gap++) {
		s64 expected = 0, wide;
		s32 narrow;

		for (size_t length = 1; length <= 19; length++) {
			struct krts_string text = krts_bytes(page + PAGE_SIZE - gap - length, length);

			expected = expected * 10 + 1;
			KUNIT_EXPECT_EQ(test, krts_try_value(text, &wide) ?: wide, expected);
			KUNIT_EXPECT_EQ(test, krts_try_value(text, &narrow) ?: narrow,
					length > 10 ? -ERANGE : expected);
		}
	}
	vfree(page);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(the_image_follows_the_type),
	KUNIT_CASE(formats),
	KUNIT_CASE(pieces_are_text_and_never_a_format),
	KUNIT_CASE(a_buffer_of_any_size_matches_snprintf),
	KUNIT_CASE(a_seq_file_learns_of_overflow),
	KUNIT_CASE(results_cross_the_end_of_the_static_stack),
	KUNIT_CASE(a_result_needs_only_its_own_bytes),
	KUNIT_CASE(value_errors_store_nothing),
	KUNIT_CASE(a_value_ends_where_its_text_does),
	KUNIT_CASE(typed_text_is_trimmed),
	KUNIT_CASE(bad_arguments_fault),
	{}
};

SUITE(text, cases);
