// SPDX-License-Identifier: GPL-2.0
/* Memory that goes while krts points into it. On the debug kernel, KASAN watches. */
#include <krts/file.h>
#include <krts/work.h>

#include "cast.h"

#define SOON (NSEC_PER_SEC / 4)
#define HOLDS "the memory to be freed holds "

/* It spans pages, so that its parts are in different buckets. */
struct bundle {
	struct krts_work work;
	struct mutex mutex;
	struct krts_protected object;
	char gap[2 * PAGE_SIZE];
	struct krts_task task;
	struct krts_event event;
	struct krts_node node;
	struct krts_suspension suspension;
};

static void count_event(void *unused, struct krts_event *event)
{
	note('e');
}

static void idle(void *unused)
{
	while (!krts_delay(SOON))
		;
	note('t');
}

static struct bundle *set_going(struct kunit *test, struct bundle *bundle)
{
	static const struct krts_file_ops ops;

	memset(bundle, 0, sizeof(*bundle));
	bundle->task = (struct krts_task){ "idler", idle };
	KUNIT_ASSERT_EQ(test, krts_task_start(&bundle->task), 0);
	KUNIT_ASSERT_EQ(test, krts_node_add(krts_owner(NULL), &bundle->node, "krts_kunit", 0600, &ops,
					    NULL), 0);
	KUNIT_ASSERT_EQ(test, krts_work_add(krts_owner(NULL), &bundle->work, KRTS_IN_THREAD, say,
					    (void *)'w'), 0);
	krts_work_schedule(&bundle->work, 3600 * NSEC_PER_SEC);
	krts_event_set(&bundle->event, krts_time_after(3600 * NSEC_PER_SEC), count_event, NULL);
	return bundle;
}

static void expect_nothing_left(struct kunit *test)
{
	const struct krts_master *master = &krts_this_client.master;

	KUNIT_EXPECT_TRUE(test, list_empty(&master->tasks));
	KUNIT_EXPECT_TRUE(test, list_empty(&master->resources));
	KUNIT_EXPECT_TRUE(test, RB_EMPTY_ROOT(&master->events.rb_root.rb_root));
	KUNIT_EXPECT_STREQ(test, notes(), "t");
}

static void a_free_ends_what_is_in_the_block(struct kunit *test)
{
	struct krts_pool *pool = krts_pool_create(sizeof(struct bundle), 8, 2);

	notes();
	krts_free(set_going(test, krts_new(struct bundle, 1)));
	expect_nothing_left(test);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, pool);
	krts_pool_free(pool, set_going(test, krts_pool_alloc(pool)));
	expect_nothing_left(test);
	set_going(test, krts_pool_alloc(pool));
	krts_pool_destroy(pool);
	expect_nothing_left(test);
}

/* Small blocks take the quick path, and some of these cross a page or have pinned neighbours. */
static void a_free_ends_nothing_else(struct kunit *test)
{
	struct krts_pool *pool = krts_pool_create(1000 + sizeof(struct krts_event), 8, 32);
	void *blocks[32];

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, pool);
	for (size_t i = 0; i < ARRAY_SIZE(blocks); i++) {
		blocks[i] = memset(krts_pool_alloc(pool), 0, 1000 + sizeof(struct krts_event));
		krts_event_set(blocks[i] + 1000, KTIME_MAX, count_event, NULL);
	}
	for (size_t i = 0; i < ARRAY_SIZE(blocks); i += 2) {
		krts_pool_free(pool, blocks[i]);
		KUNIT_EXPECT_TRUE(test, krts_event_cancel(blocks[i + 1] + 1000));
	}
	KUNIT_EXPECT_TRUE(test, RB_EMPTY_ROOT(&krts_this_client.master.events.rb_root.rb_root));
}

static atomic_t beats;

static void beat(void *unused, struct krts_event *event)
{
	atomic_inc(&beats);
	mdelay(20);
	krts_event_set(event, krts_time_after(NSEC_PER_MSEC), beat, NULL);
	atomic_inc(&beats);
}

static void free_own_event(void *unused, struct krts_event *event)
{
	krts_free(event);
	atomic_inc(&beats);
}

static void a_free_waits_for_a_handler_unless_it_is_that(struct kunit *test)
{
	struct krts_event *event = krts_new(struct krts_event, 1);

	atomic_set(&beats, 0);
	KUNIT_ASSERT_EQ(test, set_cpus_allowed_ptr(current, cpumask_of(0)), 0);
	krts_event_set(event, krts_time_after(50 * NSEC_PER_MSEC), beat, NULL);
	KUNIT_ASSERT_EQ(test, set_cpus_allowed_ptr(current, cpumask_of(1)), 0);
	while (!atomic_read(&beats))
		cond_resched();
	krts_free(event);
	KUNIT_EXPECT_EQ(test, atomic_xchg(&beats, 0) % 2, 0);
	KUNIT_ASSERT_TRUE(test, RB_EMPTY_ROOT(&krts_this_client.master.events.rb_root.rb_root));

	krts_event_set(krts_new(struct krts_event, 1), 0, free_own_event, NULL);
	while (!atomic_read(&beats) && !atomic_read(&unclaimed_faults))
		cond_resched();
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).heap_bytes, 0);
}

static int free_it(void *block)
{
	krts_free(block);
	return 0;
}

static int free_locked(struct bundle *bundle)
{
	mutex_init(&bundle->mutex);
	mutex_lock(&bundle->mutex);
	krts_defer(krts_unlock_mutex, &bundle->mutex);
	return free_it(bundle);
}

static int free_unlocked(struct bundle *bundle)
{
	mutex_init(&bundle->mutex);
	mutex_lock(&bundle->mutex);
	krts_on_fault(krts_unlock_mutex, &bundle->mutex);
	mutex_unlock(&bundle->mutex);
	return free_it(bundle);
}

static int free_protected(struct krts_protected *object)
{
	krts_protect(object);
	return free_it(object);
}

static void a_held_lock_cannot_be_freed(struct kunit *test)
{
	expect_fault(test, krts_call(free_locked, krts_new(struct bundle, 1)), KRTS_PROGRAM_ERROR,
		     HOLDS "a lock that is held");
	expect_fault(test, krts_call(free_protected, krts_new(struct krts_protected, 1)),
		     KRTS_PROGRAM_ERROR, HOLDS "a protected object that is locked");
	KUNIT_EXPECT_EQ(test, krts_call(free_unlocked, krts_new(struct bundle, 1)), 0);
}

static long call_free(long block)
{
	return krts_call(free_it, (void *)block);
}

static void an_interrupt_cannot_end_anything(struct kunit *test)
{
	expect_fault(test, run_in(HARDIRQ, call_free, (long)set_going(test, krts_new(struct bundle, 1))),
		     KRTS_PROGRAM_ERROR,
		     HOLDS "a task, which cannot be ended under a lock or in atomic context");
}

static void suspend(void *suspension)
{
	note(krts_suspend_until_true(suspension) ? '!' : 's');
}

static void a_waiter_keeps_its_object_until_it_is_released(struct kunit *test)
{
	struct krts_suspension *suspension = krts_new(struct krts_suspension, 1);

	play(test, cast(LOW, suspend, (long)suspension), KRTS_TASK_SUSPENDED);
	expect_fault(test, call_free((long)suspension), KRTS_PROGRAM_ERROR,
		     HOLDS "an object that a thread waits for");

	notes();
	suspension = krts_new(struct krts_suspension, 1);
	play(test, cast(LOW, suspend, (long)suspension), KRTS_TASK_SUSPENDED);
	preempt_disable();
	krts_set_true(suspension);
	KUNIT_EXPECT_EQ(test, call_free((long)suspension), 0);
	preempt_enable();
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "s");
}

static int add_on_secondary_stack(void)
{
	struct krts_work *work = memset(krts_stack_array(struct krts_work, 1), 0, sizeof(*work));

	return krts_work_add(krts_owner(NULL), work, KRTS_IN_THREAD, say, NULL);
}

static int raise_over_local_event(void)
{
	struct krts_event event = {};

	krts_event_set(&event, KTIME_MAX, count_event, NULL);
	krts_raise(KRTS_CONSTRAINT_ERROR, "the event goes with its frame");
}

static void the_stacks_keep_nothing(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, raise_over_local_event), -EINVAL);
	KUNIT_EXPECT_TRUE(test, RB_EMPTY_ROOT(&krts_this_client.master.events.rb_root.rb_root));
	expect_fault(test, krts_call(add_on_secondary_stack), KRTS_PROGRAM_ERROR,
		     "an object on the stack cannot be handed to the kernel");
}

static struct kunit_case cases[] = {
	KUNIT_CASE(a_free_ends_what_is_in_the_block),
	KUNIT_CASE(a_free_ends_nothing_else),
	KUNIT_CASE(a_free_waits_for_a_handler_unless_it_is_that),
	KUNIT_CASE(a_held_lock_cannot_be_freed),
	KUNIT_CASE(an_interrupt_cannot_end_anything),
	KUNIT_CASE(a_waiter_keeps_its_object_until_it_is_released),
	KUNIT_CASE(the_stacks_keep_nothing),
	{}
};

SUITE(vacate, cases);
