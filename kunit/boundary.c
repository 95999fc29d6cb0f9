// SPDX-License-Identifier: GPL-2.0
#include "support.h"

static DEFINE_SPINLOCK(lock);

static noinline int fail(void)
{
	krts_raise(KRTS_PROGRAM_ERROR, "planted");
}

static void expect_planted(struct kunit *test, long result)
{
	expect_fault(test, result, KRTS_PROGRAM_ERROR, "planted");
}

static long weigh(s8 a, u16 b, int c, long d, const char *e, u64 f)
{
	return a + 10 * b + 100 * c + 1000 * d + 10000 * (*e - '0') + f;
}

static void six_arguments_and_the_result_cross(struct kunit *test)
{
	typeof(weigh) *pointer = weigh;
	u64 wide = BIT(40);

	KUNIT_EXPECT_EQ(test, krts_call(weigh, -1, 2, 3, -4, &"5"[0], BIT(40)), BIT(40) + 46319);
	KUNIT_EXPECT_EQ(test, krts_call(pointer, -1, 2, 3, -4, &"5"[0], BIT(40)), BIT(40) + 46319);
	/* Each is converted to its parameter's type, as in a plain call. */
	KUNIT_EXPECT_EQ(test, krts_call(weigh, wide - 1, wide + 2, wide + 3, -4, &"5"[0], 0), 46319);
}

static __always_inline void ruin_registers(const void *kept)
{
#if defined(CONFIG_X86)
	asm volatile(".irp r, bx, 12, 13, 14, 15; not %%r\\r; .endr"
		     : : "r"(kept) : "rbx", "r12", "r13", "r14", "r15", "memory");
#elif defined(CONFIG_ARM64)
	asm volatile(".irp r, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28; mvn x\\r, x\\r; .endr"
		     : : "r"(kept) : "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26",
				     "x27", "x28", "memory");
#else
	asm volatile(".irp r, 6, 7, 8, 9, 10, 11, 13; lghi %%r\\r, -1; .endr"
		     : : "r"(kept) : "r6", "r7", "r8", "r9", "r10", "r11", "r13", "memory");
#endif
}

/* Every frame has red zones to leave behind, and ruins the registers that callers keep. */
static noinline int dive(int depth)
{
	char padding[40];

	krts_scope();
	krts_put_buffer(padding, sizeof(padding), krts_image(depth));
	ruin_registers(padding);
	if (depth == 0)
		return fail();
	return depth < 0 ? 0 : dive(depth - 1) + padding[0];
}

static noinline void use_the_kernel_stack(void)
{
	char bytes[1000];

	memzero_explicit(bytes, sizeof(bytes));
}

static void the_caller_is_intact_after_a_fault(struct kunit *test)
{
	typeof(dive) *pointer = dive;

	for (int by_name = 0; by_name < 2; by_name++) {
		long a = 1, b = 2, c = 3, d = 4, result;

		asm volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d));
		result = by_name ? krts_call(dive, 8) : krts_call(pointer, 8);
		asm volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d));
		use_the_kernel_stack();
		KUNIT_EXPECT_EQ(test, a * 1000 + b * 100 + c * 10 + d, 1234);
		KUNIT_EXPECT_FALSE(test, has_anything_open());
		expect_planted(test, result);
	}
}

static int succeed(void)
{
	return 7;
}

static void a_stopped_or_finished_client_refuses(struct kunit *test)
{
	typeof(succeed) *pointer = succeed;
	int result = krts_call(fail);

	KUNIT_EXPECT_EQ(test, krts_call(succeed), -EIO);
	KUNIT_EXPECT_EQ(test, krts_call(pointer), -EIO);
	expect_planted(test, result);
	KUNIT_EXPECT_EQ(test, krts_call(succeed), 7);
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_EQ(test, krts_call(succeed), -ENXIO);
}

static int call_and_go_on(struct kunit *test)
{
	struct krts_string before = krts_concat("before");
	int result = krts_call(dive, 2);

	EXPECT_TEXT(test, krts_concat(before, " and after"), "before and after");
	return result;
}

static void a_fault_stops_at_the_nearest_boundary(struct kunit *test)
{
	expect_planted(test, krts_call(call_and_go_on, test));
}

static long call_fail(long unused)
{
	return krts_call(fail);
}

static int be_interrupted(enum level level, long *result)
{
	*result = run_in(level, call_fail, 0);
	return 7;
}

static void an_interrupt_unwinds_only_itself(struct kunit *test)
{
	static const struct {
		enum level level;
		const char *name;
	} levels[] = { { SOFTIRQ, "softirq" }, { HARDIRQ, "hardirq" }, { NMI, "NMI" } };

	for (size_t i = 0; i < ARRAY_SIZE(levels); i++) {
		long result = 0;

		KUNIT_EXPECT_EQ(test, krts_call(be_interrupted, levels[i].level, &result), 7);
		KUNIT_EXPECT_STREQ(test, seen.context, levels[i].name);
		expect_planted(test, result);
	}
}

static void locks_from_outside_the_boundary_are_safe(struct kunit *test)
{
	long result;

	spin_lock(&lock);
	result = call_fail(0);
	spin_unlock(&lock);
	expect_planted(test, result);

	rcu_read_lock();
	result = call_fail(0);
	rcu_read_unlock();
	expect_planted(test, result);

	local_irq_disable();
	result = call_fail(0);
	local_irq_enable();
	expect_planted(test, result);
}

static struct krts_client other = { .abi = KRTS_ABI, .name = "other" };

static int fail_as_other(void)
{
	static const struct krts_site site = { &other, "other.c", 1 };

	krts_raise_at(&site, KRTS_PROGRAM_ERROR, "planted");
}

static long enter_other(int (*function)(void))
{
	return krts_call_in(&other, function);
}

static void a_fault_stops_only_the_clients_that_it_unwinds(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, krts_client_start(&other), 0);
	KUNIT_EXPECT_EQ(test, krts_call(enter_other, fail_as_other), -ENOTRECOVERABLE);
	KUNIT_EXPECT_EQ(test, enter_other(succeed), -EIO);
	KUNIT_EXPECT_EQ(test, krts_call(succeed), 7);
	krts_client_finish(&other);

	KUNIT_ASSERT_EQ(test, krts_client_start(&other), 0);
	KUNIT_EXPECT_EQ(test, krts_call(fail_as_other), -ENOTRECOVERABLE);
	KUNIT_EXPECT_EQ(test, enter_other(succeed), -EIO);
	KUNIT_EXPECT_EQ(test, krts_call(succeed), -EIO);
	krts_client_finish(&other);
	expect_planted(test, -ENOTRECOVERABLE);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(six_arguments_and_the_result_cross),
	KUNIT_CASE(the_caller_is_intact_after_a_fault),
	KUNIT_CASE(a_stopped_or_finished_client_refuses),
	KUNIT_CASE(a_fault_stops_at_the_nearest_boundary),
	KUNIT_CASE(an_interrupt_unwinds_only_itself),
	KUNIT_CASE(locks_from_outside_the_boundary_are_safe),
	KUNIT_CASE(a_fault_stops_only_the_clients_that_it_unwinds),
	{}
};

SUITE(boundary, cases);
