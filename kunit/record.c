// SPDX-License-Identifier: GPL-2.0
/* Known bytes, errors and images. tests/inputs/layouts compares random records with GNAT's. */
#include "support.h"

#define DATE_FIELDS						\
	KRTS_FIELD(u8, years, 0, 6),				\
	KRTS_FIELD(u8, month, 7, 10, KRTS_RANGE(1, 12)),	\
	KRTS_FIELD(u8, day, 11, 15, KRTS_RANGE(1, 31))

#define KRTS_DEFAULT_ORDER KRTS_HIGH_ORDER_FIRST

KRTS_RECORD(date, 16, DATE_FIELDS);
KRTS_RECORD(low_date, 16, KRTS_ORDER(KRTS_LOW_ORDER_FIRST), DATE_FIELDS);

#undef KRTS_DEFAULT_ORDER

KRTS_RECORD(native_word, 32, KRTS_ORDER(KRTS_NATIVE_ORDER), KRTS_FIELD(u32, word, 0, 31));

enum mode { IDLE, BUSY = 2, BROKEN = 5 };

static const struct krts_enum modes =
	KRTS_ENUM(KRTS_LITERAL(IDLE), KRTS_LITERAL(BUSY), KRTS_NAMED(BROKEN, "Out_Of_Order"));

/* Bits 28 to 31 and the last byte belong to no field. */
KRTS_RECORD(sample, 168,
	    KRTS_BIT_ORDER(KRTS_HIGH_ORDER_FIRST), KRTS_STORAGE_ORDER(KRTS_HIGH_ORDER_FIRST),
	    KRTS_FIELD(enum mode, mode, 0, 2, KRTS_ONE_OF(&modes)),
	    KRTS_FIELD(bool, ready, 3, 3),
	    KRTS_ARRAY(s8, levels, 4, 4, 27, KRTS_RANGE(-30, 30)),
	    KRTS_NESTED(low_date, taken, KRTS_AT(4, 0, 15)),
	    KRTS_FIELD(char, unit, KRTS_AT(6, 0, 7)),
	    KRTS_FIELD(s64, total, KRTS_AT(7, 3, 66)),
	    KRTS_NESTED(date, due, KRTS_AT(15, 5, 20)),
	    KRTS_FIELD(bool, wide, KRTS_AT(19, 0, 7)),
);

static const struct sample example = {
	BUSY, true, { 1, -2, 30, -30 }, { 32, 12, 12 }, 'K', -2, { 32, 12, 12 }, true
};

static const u8 example_bytes[] = {
	0x50, 0x7e, 0x7a, 0x20, 0x20, 0x66, 'K', 0x1f, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
	0xc2, 0x0c, 0x60, 0x00, 0x01, 0x00
};

static const char example_image[] =
	"(MODE => BUSY, READY => TRUE, LEVELS => [1, -2, 30, -30], TAKEN => (YEARS => 32, MONTH => 12, DAY => 12), UNIT => 'K', TOTAL => -2, DUE => (YEARS => 32, MONTH => 12, DAY => 12), WIDE => TRUE)";

#define EXPECT_REFUSED(test, call, error, name, text) do {			\
	struct krts_record_error why;						\
										\
	KUNIT_ASSERT_EQ(test, call, error);					\
	KUNIT_EXPECT_STREQ(test, why.field ?: "none", name);			\
	KUNIT_EXPECT_STREQ(test, why.message, text);				\
} while (0)

static void the_date_has_known_bytes(struct kunit *test)
{
	struct date_packed high;
	__le16 low;
	u32 word;

	KUNIT_ASSERT_EQ(test, date_pack(&high, 2, &(struct date){ 32, 12, 12 }, NULL), 0);
	KUNIT_EXPECT_EQ(test, memcmp(&high, "\x41\x8c", 2), 0);
	KUNIT_EXPECT_EQ(test, date_get_month(&high), 12);
	KUNIT_ASSERT_EQ(test, low_date_pack(&low, 2, &(struct low_date){ 32, 12, 12 }, NULL), 0);
	KUNIT_EXPECT_EQ(test, le16_to_cpu(low), 0x6620);
	KUNIT_ASSERT_EQ(test, native_word_pack(&word, 4, &(struct native_word){ 0x1020304 }, NULL), 0);
	KUNIT_EXPECT_EQ(test, word, 0x1020304);
}

static void packing_fills_the_record_and_no_more(struct kunit *test)
{
	u8 bytes[sizeof(example_bytes) + 2];
	struct sample back;

	memset(bytes, 0xee, sizeof(bytes));
	KUNIT_ASSERT_EQ(test, sample_pack(bytes + 1, sizeof(bytes) - 1, &example, NULL), 0);
	KUNIT_EXPECT_EQ(test, memcmp(bytes + 1, example_bytes, sizeof(example_bytes)), 0);
	KUNIT_EXPECT_TRUE(test, bytes[0] == 0xee && bytes[sizeof(bytes) - 1] == 0xee);
	KUNIT_ASSERT_EQ(test, sample_unpack(&back, bytes + 1, sizeof(bytes) - 1, NULL), 0);
	KUNIT_EXPECT_TRUE(test, back.mode == BUSY && back.levels[3] == -30 && back.total == -2);
	KUNIT_EXPECT_TRUE(test, back.taken.years == 32 && back.due.day == 12 && back.wide);
}

static void setters_refuse_by_value(struct kunit *test)
{
	struct date_packed date = { { 0x41, 0x8c } };
	struct sample_packed packed;
	s8 level = 0;

	KUNIT_EXPECT_EQ(test, date_set_month(&date, 0), -ERANGE);
	KUNIT_EXPECT_EQ(test, date_set_month(&date, 256 + 3), -ERANGE);
	KUNIT_EXPECT_EQ(test, date_set_years(&date, 128), -ERANGE);
	KUNIT_EXPECT_EQ(test, date_set_years(&date, -1), -ERANGE);
	KUNIT_EXPECT_EQ(test, memcmp(&date, "\x41\x8c", 2), 0);

	memcpy(&packed, example_bytes, sizeof(packed));
	KUNIT_EXPECT_EQ(test, sample_set_total(&packed, U64_MAX), -ERANGE);
	KUNIT_EXPECT_EQ(test, sample_set_mode(&packed, 1), -ERANGE);
	KUNIT_EXPECT_EQ(test, sample_set_wide(&packed, 2), -ERANGE);
	KUNIT_EXPECT_EQ(test, sample_set_levels(&packed, 4, 0), -ERANGE);
	KUNIT_EXPECT_EQ(test, sample_set_levels(&packed, 0, -31), -ERANGE);
	KUNIT_EXPECT_EQ(test, sample_get_levels(&packed, -1, &level), -ERANGE);
	KUNIT_EXPECT_EQ(test, sample_set_due(&packed, &(struct date){ 1, 2, 0 }), -ERANGE);
	KUNIT_EXPECT_EQ(test, memcmp(&packed, example_bytes, sizeof(packed)), 0);

	KUNIT_EXPECT_EQ(test, sample_set_total(&packed, S64_MIN), 0);
	KUNIT_EXPECT_EQ(test, sample_get_total(&packed), S64_MIN);
	KUNIT_EXPECT_EQ(test, sample_set_unit(&packed, 0xe9), 0);
	KUNIT_EXPECT_EQ(test, sample_get_unit(&packed), (char)0xe9);
}

static void a_short_buffer_names_the_missing_field(struct kunit *test)
{
	struct sample value = {};
	u8 bytes[4] = {};

	EXPECT_REFUSED(test, sample_unpack(&value, NULL, 0, &why), -EMSGSIZE, "mode",
		       "sample.mode is missing: the buffer has 0 of 21 bytes");
	EXPECT_REFUSED(test, sample_check(example_bytes, 2, &why), -EMSGSIZE, "levels",
		       "sample.levels[2] is missing: the buffer has 2 of 21 bytes");
	EXPECT_REFUSED(test, sample_unpack(&value, example_bytes, 17, &why), -EMSGSIZE, "day",
		       "sample.due.day is missing: the buffer has 17 of 21 bytes");
	EXPECT_REFUSED(test, sample_check(example_bytes, 20, &why), -EMSGSIZE, "none",
		       "sample is cut short: the buffer has 20 of 21 bytes");
	EXPECT_REFUSED(test, sample_pack(bytes, 4, &example, &why), -EMSGSIZE, "years",
		       "sample.taken.years is missing: the buffer has 4 of 21 bytes");
	KUNIT_EXPECT_EQ(test, sample_check(example_bytes, 20, NULL), -EMSGSIZE);
	KUNIT_EXPECT_TRUE(test, !memchr_inv(bytes, 0, 4) && value.mode == IDLE);
}

static void a_wrong_value_names_its_field(struct kunit *test)
{
	struct sample value = example;
	u8 bytes[sizeof(example_bytes)];

	memcpy(bytes, example_bytes, sizeof(bytes));
	value.due.month = 13;
	value.ready = false;
	EXPECT_REFUSED(test, sample_pack(bytes, 21, &value, &why), -ERANGE, "month",
		       "sample.due.month is 13, not in 1 .. 12");
	value.levels[1] = -31;
	EXPECT_REFUSED(test, sample_pack(bytes, 21, &value, &why), -ERANGE, "levels",
		       "sample.levels[1] is -31, not in -30 .. 30");
	KUNIT_EXPECT_EQ(test, memcmp(bytes, example_bytes, sizeof(bytes)), 0);

	bytes[19] = 2;
	EXPECT_REFUSED(test, sample_check(bytes, 21, &why), -ERANGE, "wide",
		       "sample.wide is 2, not in 0 .. 1");
	bytes[5] = 0x06;
	EXPECT_REFUSED(test, sample_check(bytes, 21, &why), -ERANGE, "day",
		       "sample.taken.day is 0, not in 1 .. 31");
	bytes[0] |= 0x20;
	EXPECT_REFUSED(test, sample_unpack(&value, bytes, 21, &why), -ERANGE, "mode",
		       "sample.mode is 3, not a value of its enumeration");
	KUNIT_EXPECT_FALSE(test, value.ready);
}

static void images_show_every_kind_of_field(struct kunit *test)
{
	struct sample odd = { .mode = 7, .unit = '\n' };
	char text[sizeof(example_image) + 1];

	krts_scope();
	EXPECT_TEXT(test, krts_image_record(date, &(struct date){ 32, 12, 12 }),
		    "(YEARS => 32, MONTH => 12, DAY => 12)");
	EXPECT_TEXT(test, krts_image_record(sample, &example), example_image);
	KUNIT_EXPECT_TRUE(test, strstarts(krts_image_record(sample, &odd).data, "(MODE => 7, "));
	KUNIT_EXPECT_TRUE(test, strstr(krts_image_record(sample, &odd).data, "UNIT => LF, "));
	odd.mode = BROKEN;
	KUNIT_EXPECT_TRUE(test, strstr(krts_image_record(sample, &odd).data, " OUT_OF_ORDER, "));

	for (size_t size = 0; size < sizeof(text); size++) {
		memset(text, '#', sizeof(text));
		KUNIT_ASSERT_EQ(test, krts_image_record_to(text, size, sample, &example),
				strlen(example_image));
		KUNIT_ASSERT_EQ(test, text[size], '#');
		KUNIT_ASSERT_TRUE(test, !size || (strlen(text) == size - 1 &&
						  strstarts(example_image, text)));
	}
}

static struct kunit_case record_cases[] = {
	KUNIT_CASE(the_date_has_known_bytes),
	KUNIT_CASE(packing_fills_the_record_and_no_more),
	KUNIT_CASE(setters_refuse_by_value),
	KUNIT_CASE(a_short_buffer_names_the_missing_field),
	KUNIT_CASE(a_wrong_value_names_its_field),
	KUNIT_CASE(images_show_every_kind_of_field),
	{}
};

SUITE(record, record_cases);
