// SPDX-License-Identifier: GPL-2.0
/* Starting, dispatching, delaying and stopping tasks. */
#include "cast.h"

static struct krts_suspension cue;

static void say_and_give_way(void *event)
{
	say(event);
	note(krts_delay(0) ? '?' : '.');
}

static long start_all(void *unused)
{
	return krts_task_start(cast(LOW, say, 'L'), cast(TWIN, say_and_give_way, 'T'),
			       cast(MID, say, 'M'), cast(HIGH, say, 'H'));
}

/* Another CPU than the starter's is free to run the first before the last is woken. */
static void tasks_start_by_priority(struct kunit *test)
{
	int cpu;

	for_each_online_cpu(cpu) {
		for (int round = 0; round < 25; round++) {
			KUNIT_ASSERT_EQ(test, work_on_cpu(cpu, start_all, NULL), 0);
			curtain(test);
			KUNIT_ASSERT_STREQ(test, notes(), "HTM.L");
		}
	}
}

static void say_on_cue(void *event)
{
	if (!krts_suspend_until_true(&cue))
		say(event);
}

static void give_cue(void *unused)
{
	note('(');
	krts_set_true(&cue);
	note(')');
	note(krts_delay(0) ? '?' : '.');
}

static const char *cue_high_from_low(struct kunit *test)
{
	play(test, cast(HIGH, say_on_cue, 'H'), KRTS_TASK_SUSPENDED);
	play(test, cast(LOW, give_cue, 0), KRTS_TASK_TERMINATED);
	curtain(test);
	return notes();
}

static void a_higher_task_preempts(struct kunit *test)
{
	NEED_PREEMPTION(test);
	KUNIT_EXPECT_STREQ(test, cue_high_from_low(test), "(H).");
}

static void non_preemptive_tasks_run_until_they_block(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.non_preemptive = true), 0);
	KUNIT_EXPECT_STREQ(test, cue_high_from_low(test), "()H.");
	tasks_start_by_priority(test);
}

static void work_a_while(void *unused)
{
	ktime_t end = krts_time_after(NSEC_PER_SEC / 2);

	note('(');
	while (krts_clock() < end)
		cond_resched();
	note(')');
}

/* The starter is on another CPU. */
static void a_task_that_comes_later_does_not_preempt_either(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.non_preemptive = true), 0);
	KUNIT_ASSERT_EQ(test, set_cpus_allowed_ptr(current, cpumask_of(1)), 0);
	KUNIT_ASSERT_EQ(test, krts_task_start(cast(LOW, work_a_while, 0)), 0);
	KUNIT_ASSERT_EQ(test, krts_task_start(cast(HIGH, say, 'H')), 0);
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "()H");
}

static void keep_time(void *unused)
{
	ktime_t next = ktime_get();

	for (int i = 0; i < 200; i++) {
		next += 7 * i * NSEC_PER_USEC;
		if (krts_delay_until(next) || ktime_get() < next)
			note('?');
	}
}

static void a_delay_is_never_early(struct kunit *test)
{
	const struct krts_task_stats *stats = &actors[LOW].stats;
	u64 counted = 0;

	play(test, cast(LOW, keep_time, 0), KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_STREQ(test, notes(), "");
	for (int i = 0; i < KRTS_LATENESS_BUCKETS; i++)
		counted += stats->lateness[i];
	KUNIT_EXPECT_EQ(test, stats->releases, 200);
	KUNIT_EXPECT_EQ(test, counted, 200);

	/* Any thread may use one. */
	keep_time(NULL);
	KUNIT_EXPECT_STREQ(test, notes(), "");
}

static void overrun(void *unused)
{
	ktime_t release = krts_time_after(NSEC_PER_MSEC);

	if (krts_delay_until(release))
		return;
	mdelay(3);
	note(krts_delay_until(release + 2 * NSEC_PER_MSEC) ? '?' : '.');
}

static void overruns_are_counted(struct kunit *test)
{
	struct krts_task *task = cast(LOW, overrun, 0);

	play(test, task, KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_EQ(test, task->stats.deadline_misses, 1);
	KUNIT_EXPECT_GE(test, task->stats.longest_run, 2 * NSEC_PER_MSEC);
	KUNIT_EXPECT_GE(test, task->stats.worst_lateness, NSEC_PER_MSEC / 2);

	cast(LOW, overrun, 0)->deadline = 3600 * NSEC_PER_SEC;
	play(test, task, KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_EQ(test, task->stats.deadline_misses, 0);

	cast(LOW, overrun, 0)->deadline = 1;
	play(test, task, KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_EQ(test, task->stats.deadline_misses, 2);
	KUNIT_EXPECT_STREQ(test, notes(), "...");
}

static void take_stack(void *size)
{
	memset(krts_stack_alloc((size_t)size), 1, (size_t)size);
	note(krts_current_task() == &actors[LOW] && raw_smp_processor_id() == 0 &&
	     current->rt_priority == 11 && !strcmp(current->comm, "low") ? 'y' : 'n');
}

static int take_too_much(void)
{
	return !krts_stack_alloc(KRTS_STACK_SIZE + 1);
}

static void a_task_has_its_own_settings(struct kunit *test)
{
	cast(LOW, take_stack, SZ_256K)->stack_size = SZ_256K;
	play(test, &actors[LOW], KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_STREQ(test, notes(), "y");
	KUNIT_EXPECT_PTR_EQ(test, krts_current_task(), NULL);
	expect_fault(test, krts_call(take_too_much), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 10241 bytes wanted, 10240 of 10240 free");
}

static void sleep_for_ever(void *event)
{
	int error = krts_delay(KTIME_MAX);

	note(!krts_task_should_stop() ? '?' : error == -ESHUTDOWN ? (long)event :
	     error == -EIO ? 'f' : '?');
}

static void wrong_settings_start_nothing(struct kunit *test)
{
	struct krts_task *good = cast(LOW, say, 'L'), *bad = cast(MID, say, 'M');

	bad->priority = KRTS_INTERRUPT_PRIORITY + 1;
	KUNIT_EXPECT_EQ(test, krts_task_start(good, bad), -EINVAL);
	cast(MID, say, 'M')->cpu = KRTS_CPU(nr_cpu_ids);
	KUNIT_EXPECT_EQ(test, krts_task_start(good, bad), -EINVAL);
	cast(MID, say, 'M')->stack_size = KRTS_MAX_STACK_SIZE + 1;
	KUNIT_EXPECT_EQ(test, krts_task_start(good, bad), -E2BIG);
	KUNIT_EXPECT_EQ(test, krts_task_start(good, cast(MID, NULL, 0)), -EINVAL);
	KUNIT_EXPECT_EQ(test, krts_task_start(good, good), -EBUSY);
	KUNIT_EXPECT_STREQ(test, notes(), "");

	play(test, cast(LOW, sleep_for_ever, 's'), KRTS_TASK_DELAYED);
	KUNIT_EXPECT_EQ(test, krts_task_start(good), -EBUSY);
	krts_task_stop(good);
	KUNIT_EXPECT_STREQ(test, notes(), "s");

	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_EQ(test, krts_task_start(good), -ENXIO);
}

static void finalize(void)
{
	note(krts_delay(NSEC_PER_MSEC) ? '?' : 'F');
	note(krts_suspend_until_true(&cue) == -ESHUTDOWN ? '.' : '?');
}

static int elaborate(void)
{
	note('E');
	return 0;
}

static void say_and_sleep(void *event)
{
	say(event);
	sleep_for_ever(event);
}

static void tasks_run_between_elaboration_and_finalization(struct kunit *test)
{
	static struct krts_task *const tasks[] = { &actors[LOW], &actors[MID], &actors[HIGH], NULL };

	cast(LOW, say_and_sleep, 'L');
	cast(MID, say, 'M');
	cast(HIGH, say_on_cue, '?');
	KUNIT_ASSERT_EQ(test, restart(.elaborate = elaborate, .finalize = finalize, .tasks = tasks), 0);
	await_state(test, &actors[LOW], KRTS_TASK_DELAYED);
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_STREQ(test, notes(), "EMLLF.");
}

static void divide(void *divisor)
{
	note(krts_div(1, (long)divisor));
}

static void a_fault_names_its_task_and_stops_the_rest(struct kunit *test)
{
	play(test, cast(LOW, sleep_for_ever, '?'), KRTS_TASK_DELAYED);
	play(test, cast(MID, divide, 0), KRTS_TASK_FAULTED);
	await_state(test, &actors[LOW], KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_STREQ(test, seen.task, "mid");
	KUNIT_EXPECT_STREQ(test, notes(), "f");
	KUNIT_EXPECT_EQ(test, krts_task_start(cast(HIGH, say, '?')), -EIO);
	expect_fault(test, -EDOM, KRTS_DIVISION_CHECK, "1 / (long)divisor");
}

static long fail_here(long unused)
{
	return krts_call(take_too_much);
}

static void a_fault_in_an_nmi_stops_tasks(struct kunit *test)
{
	play(test, cast(LOW, sleep_for_ever, '?'), KRTS_TASK_DELAYED);
	KUNIT_EXPECT_EQ(test, run_in(NMI, fail_here, 0), -ENOMEM);
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "f");
	KUNIT_EXPECT_EQ(test, atomic_xchg(&unclaimed_faults, 0), 1);
}

static int nap(void)
{
	return krts_delay(0);
}

static long try_to_nap(long unused)
{
	struct krts_occurrence caught;

	return krts_try(&caught, nap) && strstr(caught.message, "in atomic context");
}

static void blocking_in_atomic_context_is_an_error(struct kunit *test)
{
	static DEFINE_SPINLOCK(lock);

	for (enum level level = SOFTIRQ; level <= NMI; level++)
		KUNIT_EXPECT_TRUE(test, run_in(level, try_to_nap, 0));
	local_irq_disable();
	note('0' + try_to_nap(0));
	local_irq_enable();
	note('0' + try_to_nap(0));
	KUNIT_EXPECT_STREQ(test, notes(), "10");

	if (IS_ENABLED(CONFIG_PREEMPT_COUNT)) {
		spin_lock(&lock);
		note('0' + try_to_nap(0));
		spin_unlock(&lock);
		KUNIT_EXPECT_STREQ(test, notes(), "1");
	}
}

static int wait_for_cue(void)
{
	return krts_suspend_until_true(&cue);
}

static long cue_from_interrupt(long unused)
{
	krts_set_true(&cue);
	return 0;
}

static long try_to_cue(long unused)
{
	struct krts_occurrence caught;

	return krts_try(&caught, cue_from_interrupt, 0);
}

static void a_suspension_object_has_one_waiter(struct kunit *test)
{
	struct krts_occurrence caught;

	krts_set_true(&cue);
	krts_set_true(&cue);
	KUNIT_EXPECT_TRUE(test, krts_is_true(&cue) && !wait_for_cue() && !krts_is_true(&cue));
	krts_set_true(&cue);
	krts_set_false(&cue);

	play(test, cast(LOW, say_on_cue, 'L'), KRTS_TASK_SUSPENDED);
	krts_set_false(&cue);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, wait_for_cue), -ENOTRECOVERABLE);
	KUNIT_EXPECT_EQ(test, run_in(NMI, try_to_cue, 0), -ENOTRECOVERABLE);
	KUNIT_EXPECT_EQ(test, run_in(HARDIRQ, try_to_cue, 0), 0);
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "L");
	KUNIT_EXPECT_FALSE(test, krts_is_true(&cue));
}

static void many_tasks_stop_at_once(struct kunit *test)
{
	const int count = 200;
	struct krts_task *tasks = krts_alloc(count * sizeof(*tasks));
	int started = 0;

	for (int i = 0; i < count; i++) {
		tasks[i] = (struct krts_task){ "many", sleep_for_ever, (void *)'s', i % 98 };
		started += !krts_task_start(&tasks[i]);
	}
	KUNIT_EXPECT_EQ(test, started, count);
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_EQ(test, strspn(notes(), "s"), 63);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(tasks_start_by_priority),
	KUNIT_CASE(a_higher_task_preempts),
	KUNIT_CASE(non_preemptive_tasks_run_until_they_block),
	KUNIT_CASE(a_task_that_comes_later_does_not_preempt_either),
	KUNIT_CASE(a_delay_is_never_early),
	KUNIT_CASE(overruns_are_counted),
	KUNIT_CASE(a_task_has_its_own_settings),
	KUNIT_CASE(wrong_settings_start_nothing),
	KUNIT_CASE(tasks_run_between_elaboration_and_finalization),
	KUNIT_CASE(a_fault_names_its_task_and_stops_the_rest),
	KUNIT_CASE(a_fault_in_an_nmi_stops_tasks),
	KUNIT_CASE(blocking_in_atomic_context_is_an_error),
	KUNIT_CASE(a_suspension_object_has_one_waiter),
	KUNIT_CASE(many_tasks_stop_at_once),
	{}
};

SUITE(task, cases);
