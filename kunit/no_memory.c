// SPDX-License-Identifier: GPL-2.0
/* Fails each of the kernel's allocations in turn. kmemleak checks what is left. */
#include "support.h"

#ifdef CONFIG_FAULT_INJECTION
#define fail_countdown (current->fail_nth)
#else
static unsigned int fail_countdown;
#endif

/* The operation must either succeed or say -ENOMEM. Returns how often it said that. */
static int fail_each(struct kunit *test, int (*operation)(void))
{
	int refusals = 0;

	if (!IS_ENABLED(CONFIG_FAILSLAB) || !IS_ENABLED(CONFIG_FAIL_PAGE_ALLOC))
		kunit_skip(test, "needs fault injection");

	for (unsigned int nth = 1; ; nth++) {
		bool injected;
		int result;

		fail_countdown = nth;
		result = operation();
		injected = !fail_countdown;
		fail_countdown = 0;

		if (!injected) {
			KUNIT_EXPECT_EQ(test, result, 0);
			KUNIT_EXPECT_GE(test, nth, 2);
			return refusals;
		}
		KUNIT_ASSERT_TRUE(test, !result || result == -ENOMEM);
		refusals += !!result;
		if (atomic_xchg(&unclaimed_faults, 0)) {
			KUNIT_EXPECT_EQ(test, seen.kind, KRTS_STORAGE_ERROR);
			KUNIT_ASSERT_EQ(test, restart_with(&krts_this_client), 0);
		}
	}
}

static int allocate_every_way(void)
{
	struct krts_pool *pool;

	krts_alloc(10);
	krts_alloc_aligned(10, 256);
	krts_alloc(20000);
	pool = krts_pool_create(100, 8, 10);
	return PTR_ERR_OR_ZERO(pool);
}

static int start_and_finish(void)
{
	int error = restart(.elaborate = allocate_every_way, .stack_size = SZ_64K);

	atomic_set(&unclaimed_faults, 0);
	krts_client_finish(&krts_this_client);
	return error;
}

static void starting_a_client(struct kunit *test)
{
	KUNIT_EXPECT_GE(test, fail_each(test, start_and_finish), 2);
}

static int use_heap(void)
{
	return krts_call(allocate_every_way);
}

static void using_the_heap(struct kunit *test)
{
	KUNIT_EXPECT_GE(test, fail_each(test, use_heap), 2);
}

static void idle(void *unused)
{
}

static int start_and_stop_tasks(void)
{
	static KRTS_TASK(first, .body = idle);
	static KRTS_TASK(second, .body = idle);
	int error = krts_task_start(&first, &second);

	krts_task_stop(&first);
	krts_task_stop(&second);
	return error;
}

static void starting_tasks(struct kunit *test)
{
	KUNIT_EXPECT_GE(test, fail_each(test, start_and_stop_tasks), 2);
}

static struct completion holding, go_home, gone;

/* From atomic context, to take the spares that are kept for it too. */
static int hoarder(void *unused)
{
	preempt_disable();
	{
		krts_scope();
		krts_stack_alloc(SZ_16K);
		preempt_enable();
		complete(&holding);
		wait_for_completion(&go_home);
	}
	kthread_complete_and_exit(&gone, 0);
}

static int take_large(void)
{
	memset(krts_stack_alloc(SZ_16K), 1, SZ_16K);
	return 0;
}

static int enter_atomically(void)
{
	int result;

	preempt_disable();
	result = krts_call(take_large);
	preempt_enable();
	return result;
}

static int enter(void)
{
	return krts_call(take_large);
}

#define HOARDERS 80

/* Returns as fail_each() does. */
static int fail_each_with_no_spares(struct kunit *test, int (*operation)(void))
{
	int refusals;

	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_32K), 0);
	init_completion(&holding);
	init_completion(&go_home);
	init_completion(&gone);
	for (int i = 0; i < HOARDERS; i++) {
		KUNIT_ASSERT_NOT_ERR_OR_NULL(test, kthread_run(hoarder, NULL, "krts_hoarder"));
		wait_for_completion(&holding);
	}
	refusals = fail_each(test, operation);

	complete_all(&go_home);
	for (int i = 0; i < HOARDERS; i++)
		wait_for_completion(&gone);
	return refusals;
}

static void borrowing_stacks_when_no_spare_is_left(struct kunit *test)
{
	if (!IS_ENABLED(CONFIG_FAULT_INJECTION) || IS_ENABLED(CONFIG_PREEMPT_RT))
		kunit_skip(test, "needs fault injection");

	KUNIT_EXPECT_GE(test, fail_each_with_no_spares(test, enter_atomically), 1);
	fail_each_with_no_spares(test, enter);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(starting_a_client),
	KUNIT_CASE(using_the_heap),
	KUNIT_CASE(starting_tasks),
	KUNIT_CASE(borrowing_stacks_when_no_spare_is_left),
	{}
};

SUITE(no_memory, cases);
