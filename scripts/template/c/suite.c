// SPDX-License-Identifier: GPL-2.0
/* Included by the module, to see its static functions. Run it with: krts test . */
#include <kunit/test.h>

static void it_describes_a_number(struct kunit *test)
{
	krts_scope();
	KUNIT_EXPECT_STREQ(test, describe(-7).data, "The answer is-7");
}

static struct kunit_case cases[] = {
	KUNIT_CASE(it_describes_a_number),
	{}
};

static struct kunit_suite suite = { .name = KBUILD_MODNAME, .test_cases = cases };
kunit_test_suite(suite);
