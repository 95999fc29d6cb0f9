// SPDX-License-Identifier: GPL-2.0
/* Run it with "krts test .". It declares what Ada exports. checkpatch-except: AVOID_EXTERNS */
#include <kunit/test.h>

int driver_square(int n);

static void it_squares(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, driver_square(-7), 49);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(it_squares),
	{}
};

static struct kunit_suite suite = { .name = KBUILD_MODNAME, .test_cases = cases };
kunit_test_suite(suite);
