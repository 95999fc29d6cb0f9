// SPDX-License-Identifier: GPL-2.0
/* The cert profile where it meets C and the kernel. tests/inputs/cert has the language's own rules. */
#include <linux/bsearch.h>
#include <linux/stacktrace.h>

#include "exercise.h"
#include "support.h"

#define THREADS 100

static KRTS_DEFINE_EXCEPTION(gone, "Exercise.Gone", -ENODEV);
static KRTS_DEFINE_EXCEPTION(own, "Exercise.Own", -EINVAL);
static KRTS_DEFINE_EXCEPTION(unknown_to_ada, "Unknown_To_Ada", -EPIPE);

static atomic_t ada_live;
static bool may_sleep, takes_backtrace;
static unsigned long backtrace[32];
static unsigned int backtrace_depth;
static void *finalize;

void c_count(int change)
{
	atomic_add(change, &ada_live);
}

static void uncount(void *unused)
{
	c_count(-1);
}

void c_step(void)
{
	if (takes_backtrace)
		backtrace_depth = stack_trace_save(backtrace, ARRAY_SIZE(backtrace), 0);
	if (may_sleep)
		usleep_range(10, 20);
}

void c_raise(long how)
{
	krts_scope();
	krts_defer(uncount, NULL);

	c_count(1);
	c_step();
	switch (how) {
	case 1:
		krts_throw(&gone, krts_pad(krts_image(41), .width = 100));
	case 2:
		krts_check_range(how, 0, 1);
		break;
	case 3:
		krts_assert(!how);
		break;
	case 4:
		krts_throw(&unknown_to_ada, "passing through");
	}
}

static long run_at(int level, long (*function)(long argument), long argument)
{
	return level < 0 ? function(argument) : run_in(level, function, argument);
}

static void exceptions_propagate_in_every_context(struct kunit *test)
{
	for (int level = -1; level <= NMI; level++) {
		KUNIT_EXPECT_EQ(test, run_at(level, ada_catch_own, 10 + level), 10 + level);
		KUNIT_EXPECT_EQ(test, run_at(level, ada_catch_from_c, 2), 2);
	}
	KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), 0);
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).heap_peak, 0);
}

static void an_unhandled_exception_finalizes_and_faults(struct kunit *test)
{
	for (int level = -1; level <= NMI; level++) {
		long result;

		ada_last_chance_saw = 0;
		result = run_at(level, ada_raise_through, 1);
		KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), 0);
		KUNIT_EXPECT_EQ(test, ada_last_chance_saw, 1);
		KUNIT_EXPECT_STREQ(test, seen.site.file, "exercise.adb");
		expect_fault(test, result, KRTS_EXCEPTION, "EXERCISE.OWN:  1");
	}
}

static long catch_and_add_one(long number)
{
	return ada_catch_own(number) + 1;
}

/* On x86 the boundary and Ada's handlers both have entries in the module's exception table. */
static void c_can_have_boundaries_beside_ada(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, krts_call(catch_and_add_one, 7), 8);
}

static void each_check_has_its_kind(struct kunit *test)
{
	static const int errors[] = { -ERANGE, -ERANGE, -EOVERFLOW, -EDOM, -EFAULT, -ENOTRECOVERABLE };
	struct krts_occurrence caught;

	for (int kind = KRTS_RANGE_CHECK; kind <= KRTS_ASSERTION_ERROR; kind++) {
		KUNIT_EXPECT_EQ(test, krts_try(&caught, ada_fail_check, kind + 1), errors[kind]);
		KUNIT_EXPECT_EQ(test, caught.kind, kind);
		KUNIT_EXPECT_STREQ(test, caught.site.file, "exercise.adb");
	}
	KUNIT_EXPECT_TRUE(test, krts_caught(&caught, &krts_assertion_error));
}

static void ada_catches_what_c_raises(struct kunit *test)
{
	long result;

	/* More often than the secondary stack could bear, if C's scope were not released. */
	for (int round = 0; round < 200; round++)
		KUNIT_ASSERT_EQ(test, ada_catch_from_c(1), 41);
	KUNIT_EXPECT_EQ(test, ada_catch_from_c(3), 3);
	KUNIT_EXPECT_EQ(test, ada_catch_from_c(0), 0);
	result = ada_catch_from_c(4);
	KUNIT_EXPECT_EQ(test, result, -EPIPE);
	KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), 0);
	expect_fault(test, result, KRTS_EXCEPTION, "Unknown_To_Ada: passing through");
}

static long call_ada(long depth)
{
	krts_defer(uncount, NULL);

	c_count(1);
	return ada_raise_through(depth) + 1000;
}

static void c_catches_what_ada_raises(struct kunit *test)
{
	struct krts_occurrence caught;
	char name[64];

	KUNIT_EXPECT_EQ(test, krts_try(&caught, call_ada, 3), -EINVAL);
	KUNIT_EXPECT_TRUE(test, krts_caught(&caught, &own) && !krts_caught(&caught, &gone));
	KUNIT_EXPECT_STREQ(test, caught.message, " 3");
	KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), 0);
	KUNIT_EXPECT_EQ(test, caught.depth, 5);
	snprintf(name, sizeof(name), "%pB", krts_traceback_address(&caught, 4));
	KUNIT_EXPECT_TRUE(test, strstarts(name, "ada_raise_through.body+"));
}

static int compare_in_ada(long depth)
{
	/* bsearch() passes its key first, and is the kernel's own code. */
	return !!bsearch((void *)depth, &depth, 1, sizeof(depth), (void *)ada_raise_through);
}

static void nothing_unwinds_through_the_kernel(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, compare_in_ada, 2), 0);
	KUNIT_EXPECT_TRUE(test, !caught.id);
	expect_fault(test, -EINVAL, KRTS_EXCEPTION, "EXERCISE.OWN:  2");
}

static void the_traceback_is_symbolic(struct kunit *test)
{
	static char text[1024];

	KUNIT_EXPECT_EQ(test, ada_trace(text, sizeof(text)), 0);
	KUNIT_EXPECT_TRUE(test, strstarts(text, "raised EXERCISE.OWN :  1\nexercise__descend"));
	KUNIT_EXPECT_TRUE(test, strstr(text, "\nada_trace.body+0x"));
}

/* It is taken from C, under a floating-point section, under a handler. */
static void the_kernels_backtrace_goes_through_ada(struct kunit *test)
{
	static const char * const callers[] = { "ada_sum.body+", "ada_sum_in_handler.body+", __func__ };
	size_t found = 0;
	char name[64];

	takes_backtrace = true;
	KUNIT_EXPECT_EQ(test, ada_sum_in_handler(1), 1);
	takes_backtrace = false;
	for (unsigned int i = 0; i < backtrace_depth && found < ARRAY_SIZE(callers); i++) {
		snprintf(name, sizeof(name), "%pB", (void *)backtrace[i]);
		found += strstarts(name, callers[found]);
	}
	KUNIT_EXPECT_EQ(test, found, ARRAY_SIZE(callers));
}

static void stack_overflow_propagates(struct kunit *test)
{
	for (int level = -1; level <= NMI; level++) {
		KUNIT_EXPECT_EQ(test, run_at(level, ada_overflow, true), 1);
		KUNIT_EXPECT_EQ(test, run_at(level, ada_big_array, 100), 'x');
		KUNIT_EXPECT_EQ(test, run_at(level, ada_big_array, SZ_1M), 1);
		expect_fault(test, run_at(level, ada_overflow, false), KRTS_STORAGE_ERROR,
			     "the frame does not fit the kernel stack");
		KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), 0);
	}
}

static bool raise_and_sum(unsigned int index)
{
	bool right = !ada_allocate(20);

	for (int round = 0; round < 10; round++)
		right &= ada_catch_own(index * 100 + round) == index * 100 + round;
	return right && ada_sum_in_handler(5 + index % 7) == (5 + index % 7) * (6 + index % 7) / 2;
}

static void many_tasks_raise_at_once(struct kunit *test)
{
	may_sleep = true;
	KUNIT_EXPECT_EQ(test, run_in_threads(THREADS, raise_and_sum), 0);
	may_sleep = false;
	KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), THREADS);
	krts_ada_library.finalize = finalize;
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_EQ(test, atomic_read(&ada_live), 0);
}

/* Were a section left open, the next could not begin, and this task could not sleep. */
static void a_section_is_left_on_an_exception(struct kunit *test)
{
	int before = preempt_count();
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, ada_sum, 10, true), -EOVERFLOW);
	KUNIT_EXPECT_EQ(test, ada_sum_in_handler(10), 55);
	KUNIT_EXPECT_EQ(test, preempt_count(), before);
	KUNIT_EXPECT_EQ(test, run_in(SOFTIRQ, ada_sum_in_handler, 10), 55);
}

static void floating_point_is_refused_where_it_is_unsafe(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, run_in(NMI, ada_sum_in_handler, 10), 1);
}

static struct kunit_case cert_cases[] = {
	KUNIT_CASE(exceptions_propagate_in_every_context),
	KUNIT_CASE(an_unhandled_exception_finalizes_and_faults),
	KUNIT_CASE(c_can_have_boundaries_beside_ada),
	KUNIT_CASE(each_check_has_its_kind),
	KUNIT_CASE(ada_catches_what_c_raises),
	KUNIT_CASE(c_catches_what_ada_raises),
	KUNIT_CASE(nothing_unwinds_through_the_kernel),
	KUNIT_CASE(the_traceback_is_symbolic),
	KUNIT_CASE(the_kernels_backtrace_goes_through_ada),
	KUNIT_CASE(stack_overflow_propagates),
	KUNIT_CASE(a_section_is_left_on_an_exception),
	KUNIT_CASE(floating_point_is_refused_where_it_is_unsafe),
	KUNIT_CASE(many_tasks_raise_at_once),
	{}
};

/* Cases restart the client, but Ada cannot be elaborated again. So only the last finalizes it. */
static int cert_case_init(struct kunit *test)
{
	if (!finalize)
		swap(finalize, krts_ada_library.finalize);
	return case_init(test);
}

static struct kunit_suite cert_suite = {
	.name = "krts-cert", .init = cert_case_init, .exit = case_exit, .test_cases = cert_cases,
};

kunit_test_suites(&cert_suite);

MODULE_DESCRIPTION("Tests of krts's cert profile");
MODULE_LICENSE("GPL");
