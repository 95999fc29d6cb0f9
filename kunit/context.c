// SPDX-License-Identifier: GPL-2.0
#include "support.h"

#define CROWD 1000

static int fill_and_check(size_t size, int byte)
{
	void *bytes = memset(krts_stack_alloc(size), byte, size);

	return krts_value(int, krts_image(byte)) == byte && !memchr_inv(bytes, byte, size);
}

static long use_stack(long size)
{
	return krts_call(fill_and_check, size, 'i');
}

static void each_level_has_a_whole_stack(struct kunit *test)
{
	void *mine;

	krts_scope();
	mine = memset(krts_stack_alloc(10240), 't', 10240);
	KUNIT_EXPECT_EQ(test, run_in(SOFTIRQ, use_stack, 10232), 1);
	KUNIT_EXPECT_EQ(test, run_in(HARDIRQ, use_stack, 10232), 1);
	KUNIT_EXPECT_EQ(test, run_in(NMI, use_stack, 10232), 1);
	KUNIT_EXPECT_FALSE(test, memchr_inv(mine, 't', 10240));
}

static void each_level_can_have_a_large_stack(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_1M), 0);
	for (int i = 0; i < 20; i++)
		for (enum level level = SOFTIRQ; level <= NMI; level++)
			KUNIT_EXPECT_EQ(test, run_in(level, use_stack, SZ_1M - 8), 1);
}

static int wait_for_the_crowd(unsigned int index, size_t size)
{
	struct krts_string name = krts_concat("task ", index);
	void *bytes = memset(krts_stack_alloc(size), index, size);

	return meet_the_crew() && !memchr_inv(bytes, index, size) &&
	       krts_equal(name, krts_concat("task ", index));
}

static bool join_the_crowd(unsigned int index)
{
	return krts_call(wait_for_the_crowd, index, index % 10 ? 10000 : 30000) == true;
}

static void a_thousand_tasks_hold_stacks_at_once(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_32K), 0);
	KUNIT_EXPECT_EQ(test, run_in_threads(CROWD, join_the_crowd), 0);
}

static atomic_t wanderers;

static bool wander(unsigned int index, int depth)
{
	struct krts_string name;

	krts_scope();
	name = krts_concat(index, "/", depth);
	set_cpus_allowed_ptr(current, cpumask_of((index + depth) % num_online_cpus()));
	usleep_range(10, 200);
	return (!depth || wander(index, depth - 1)) && fill_and_check(500, index) &&
	       krts_equal(name, krts_concat(index, "/", depth));
}

/* Thread 0 interrupts for as long as the others run. */
static bool wander_or_interrupt(unsigned int index)
{
	bool right = true;

	if (index) {
		for (int round = 0; round < 10; round++)
			right &= wander(index, 3);
		atomic_dec(&wanderers);
		return right;
	}
	for (unsigned int i = 0; atomic_read(&wanderers); i++)
		right &= run_in(i % (NMI + 1), use_stack, 3000) == 1;
	return right;
}

static void tasks_sleep_and_migrate_among_interrupts(struct kunit *test)
{
	atomic_set(&wanderers, 100);
	KUNIT_EXPECT_EQ(test, run_in_threads(1 + 100, wander_or_interrupt), 0);
}

static int overflow_stack(void)
{
	return fill_and_check(SZ_16K, 0);
}

static void a_boundary_goes_on_from_the_open_stack(struct kunit *test)
{
	struct krts_string text;

	krts_scope();
	text = krts_concat("kept");
	KUNIT_EXPECT_EQ(test, krts_call(fill_and_check, 1000, 'd'), 1);
	expect_fault(test, krts_call(overflow_stack), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 16384 bytes wanted, 10232 of 10240 free");
	EXPECT_TEXT(test, text, "kept");
}

static long has_context(long unused)
{
	return krts_stack_find() || krts_current_task();
}

static int look_from_interrupts(void)
{
	krts_stack_alloc(8);
	return run_in(SOFTIRQ, has_context, 0) + run_in(HARDIRQ, has_context, 0) + run_in(NMI, has_context, 0);
}

static void an_interrupt_does_not_see_the_stack_under_it(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, krts_call(look_from_interrupts), 0);
}

static DECLARE_COMPLETION(dying);

static int die_inside(void **larger)
{
	*larger = krts_stack_alloc(SZ_16K);
	kthread_complete_and_exit(&dying, 0);
}

static int doomed_thread(void *larger)
{
	return krts_call(die_inside, larger);
}

static void *stack_of_a_task_that_died(struct kunit *test)
{
	void *larger = NULL;
	struct task_struct *task = kthread_create(doomed_thread, &larger, "krts_doomed");

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, task);
	get_task_struct(task);
	wake_up_process(task);
	wait_for_completion(&dying);
	/* kthread_stop() would return before the tracepoint of the exit. */
	while (!READ_ONCE(task->exit_state))
		fsleep(1000);
	put_task_struct(task);
	return larger;
}

/* The next one gets the same spare. */
static void a_task_that_dies_inside_gives_its_stack_back(struct kunit *test)
{
	void *first;

	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_32K), 0);
	first = stack_of_a_task_that_died(test);
	KUNIT_EXPECT_TRUE(test, first && first == stack_of_a_task_that_died(test));
}

static struct kunit_case cases[] = {
	KUNIT_CASE(each_level_has_a_whole_stack),
	KUNIT_CASE(each_level_can_have_a_large_stack),
	KUNIT_CASE(a_thousand_tasks_hold_stacks_at_once),
	KUNIT_CASE(tasks_sleep_and_migrate_among_interrupts),
	KUNIT_CASE(a_boundary_goes_on_from_the_open_stack),
	KUNIT_CASE(an_interrupt_does_not_see_the_stack_under_it),
	KUNIT_CASE(a_task_that_dies_inside_gives_its_stack_back),
	{}
};

SUITE(context, cases);
