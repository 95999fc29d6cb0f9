// SPDX-License-Identifier: GPL-2.0
/* Raising and catching in C. cert/ has the cases that cross into Ada's handlers. */
#include "exercise.h"
#include "support.h"

static KRTS_DEFINE_EXCEPTION(unplugged, "Unplugged", -ENODEV);
static KRTS_DEFINE_EXCEPTION(jammed, "Jammed", -EBUSY);

static DEFINE_SPINLOCK(lock);
static int cleaned;

static void count(void *unused)
{
	cleaned++;
}

static long unplug(long port)
{
	krts_scope();
	krts_on_fault(count, NULL);
	if (port)
		krts_throw(&unplugged, "port", krts_image(port));
	return 7;
}

static void a_caught_exception_is_no_fault(struct kunit *test)
{
	struct krts_occurrence caught;

	cleaned = 0;
	KUNIT_EXPECT_EQ(test, krts_try(&caught, unplug, 3), -ENODEV);
	KUNIT_EXPECT_TRUE(test, krts_caught(&caught, &unplugged) && !krts_caught(&caught, &jammed));
	KUNIT_EXPECT_STREQ(test, caught.message, "port 3");
	KUNIT_EXPECT_STREQ(test, caught.site.file, "exception.c");
	KUNIT_EXPECT_EQ(test, cleaned, 1);

	KUNIT_EXPECT_EQ(test, krts_try(&caught, unplug, 0), 7);
	KUNIT_EXPECT_TRUE(test, !caught.id && !krts_caught(&caught, &unplugged));
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).faults, 0);
}

static int divide_locked(int divisor)
{
	spin_lock(&lock);
	krts_defer(krts_unlock_spin, &lock);
	return krts_div(1, divisor);
}

static void a_failed_check_is_caught_with_its_kind(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, divide_locked, 0), -EDOM);
	KUNIT_EXPECT_TRUE(test, krts_caught(&caught, &krts_constraint_error));
	KUNIT_EXPECT_EQ(test, caught.kind, KRTS_DIVISION_CHECK);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, divide_locked, 1), 1);
}

static long catch_and_reraise(long port)
{
	struct krts_occurrence caught;

	krts_try(&caught, unplug, port);
	krts_reraise(&caught);
}

static void an_uncaught_exception_is_a_fault(struct kunit *test)
{
	long result = krts_call(catch_and_reraise, 4);

	KUNIT_EXPECT_EQ(test, result, -ENODEV);
	expect_fault(test, result, KRTS_EXCEPTION, "Unplugged: port 4");
	expect_fault(test, krts_call(catch_and_reraise, 0), KRTS_PROGRAM_ERROR,
		     "there is no occurrence to raise again");
}

static long call_inside(long port)
{
	return krts_call(unplug, port);
}

/* The kernel's frames may be between the two. */
static void nothing_is_caught_through_a_plain_boundary(struct kunit *test)
{
	struct krts_occurrence caught;
	long result = krts_try(&caught, call_inside, 5);

	KUNIT_EXPECT_TRUE(test, !caught.id);
	expect_fault(test, result, KRTS_EXCEPTION, "Unplugged: port 5");
}

static void ada_without_propagation_is_caught_too(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, ada_recurse, INT_MAX), -ENOMEM);
	KUNIT_EXPECT_TRUE(test, krts_caught(&caught, &krts_storage_error));
	KUNIT_EXPECT_EQ(test, ada_recurse(5), 5);
}

static struct kunit_case exception_cases[] = {
	KUNIT_CASE(a_caught_exception_is_no_fault),
	KUNIT_CASE(a_failed_check_is_caught_with_its_kind),
	KUNIT_CASE(an_uncaught_exception_is_a_fault),
	KUNIT_CASE(nothing_is_caught_through_a_plain_boundary),
	KUNIT_CASE(ada_without_propagation_is_caught_too),
	{}
};

SUITE(exception, exception_cases);
