// SPDX-License-Identifier: GPL-2.0
/* Protected objects and their entries. */
#include "cast.h"

static KRTS_DEFINE_EXCEPTION(jammed, "Jammed", -EBUSY);

static struct krts_protected lowly = { .ceiling = 25 };
static struct krts_protected highest = { .ceiling = KRTS_INTERRUPT_PRIORITY };
static struct krts_suspension cue;

static struct krts_protected desk = { .ceiling = KRTS_MAX_PRIORITY };
static struct krts_entry counters[2];
static int tickets[ARRAY_SIZE(counters)];

static bool has_tickets(struct krts_entry *entry)
{
	return tickets[entry - counters];
}

static int use_ticket(struct krts_entry *entry, void *name)
{
	tickets[entry - counters]--;
	if ((long)name == '!')
		krts_throw(&jammed, "in the body");
	note((long)name);
	return 7;
}

static struct krts_entry counters[] = {
	{ &desk, has_tickets, use_ticket, .max_queue_length = 3 },
	{ &desk, has_tickets, use_ticket },
};

static bool is_crowded(struct krts_entry *entry)
{
	return krts_entry_count(&counters[0]) == 2;
}

static int notice(struct krts_entry *entry, void *unused)
{
	note('#');
	return 0;
}

static struct krts_entry crowd = { &desk, is_crowded, notice };

static void grant(int counter, int count)
{
	krts_protect(&desk);
	tickets[counter] = count;
}

static int call(int counter, long name)
{
	return krts_entry_call(&counters[counter], (void *)name);
}

/* Notes how the call ended, unless that was well. */
static void join(void *name)
{
	struct krts_occurrence caught;
	int result = krts_try(&caught, call, (long)name >= 'a', (long)name);

	if (result != 7)
		note(krts_caught(&caught, &jammed) ? 'J' : caught.id ? 'E' : result == -EIO ? 'f' :
		     result == -ESHUTDOWN ? 's' : result == -EINTR ? 'i' : '?');
}

static void watch(void *unused)
{
	if (krts_entry_call(&crowd, NULL))
		note('s');
}

static void calls_are_served_in_order_of_arrival(struct kunit *test)
{
	play(test, cast(LOW, join, 'L'), KRTS_TASK_QUEUED);
	play(test, cast(HIGH, join, 'H'), KRTS_TASK_QUEUED);
	play(test, cast(TWIN, join, 't'), KRTS_TASK_QUEUED);
	play(test, cast(MID, join, 'M'), KRTS_TASK_QUEUED);
	join((void *)'X');
	grant(0, 2);
	note('|');
	grant(1, 1);
	grant(0, 2);
	join((void *)'X');
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "ELH|tMX");
}

static void barriers_see_calls_come_and_go(struct kunit *test)
{
	play(test, cast(TWIN, watch, 0), KRTS_TASK_QUEUED);
	play(test, cast(LOW, join, 'L'), KRTS_TASK_QUEUED);
	play(test, cast(MID, join, 'M'), KRTS_TASK_QUEUED);
	play(test, cast(HIGH, join, 'H'), KRTS_TASK_QUEUED);
	play(test, cast(TWIN, watch, 0), KRTS_TASK_QUEUED);
	krts_task_stop(&actors[MID]);
	grant(0, 2);
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "##sLH");
}

static int grant_and_throw(void)
{
	krts_protect(&desk);
	tickets[0] = 2;
	krts_throw(&jammed, "in the opener");
}

static void exceptions_go_to_the_right_thread(struct kunit *test)
{
	struct krts_occurrence caught;

	play(test, cast(LOW, join, 'L'), KRTS_TASK_QUEUED);
	play(test, cast(MID, join, '!'), KRTS_TASK_QUEUED);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, grant_and_throw), -EBUSY);
	KUNIT_EXPECT_STREQ(test, caught.message, "in the opener");
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "LJ");
}

static void note_atomicity(void *event)
{
	note(irqs_disabled() ? 'I' : preempt_count() ? 'P' : '-');
}

static int fault_inside(void)
{
	krts_on_fault(note_atomicity, NULL);
	krts_protect(&desk);
	krts_on_fault(note_atomicity, NULL);
	krts_protect(&highest);
	krts_on_fault(note_atomicity, NULL);
	krts_raise(KRTS_PROGRAM_ERROR, "inside");
}

static void a_fault_unlocks_and_frees_the_waiters(struct kunit *test)
{
	int error = krts_call(fault_inside);

	KUNIT_EXPECT_STREQ(test, notes(), "IP-");
	expect_fault(test, error, KRTS_PROGRAM_ERROR, "inside");

	play(test, cast(LOW, join, 'L'), KRTS_TASK_QUEUED);
	error = krts_call(grant_and_throw);
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "f");
	expect_fault(test, error, KRTS_EXCEPTION, "Jammed: in the opener");
	grant(0, 0);
}

static bool fails_for_its_caller(struct krts_entry *entry)
{
	return krts_div(0, 1 - (int)krts_entry_count(entry));
}

static int call_fragile(void)
{
	static struct krts_entry fragile = { &desk, fails_for_its_caller, notice };

	return krts_entry_call(&fragile, NULL);
}

static void a_barrier_that_raises_leaves_no_call_behind(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, call_fragile), -EDOM);
	KUNIT_EXPECT_PTR_EQ(test, desk.waited_on, NULL);
	grant(0, 0);
}

static int join_as_thread(void *name)
{
	join(name);
	while (!kthread_should_stop())
		fsleep(1000);
	return 0;
}

static unsigned int waiting(void)
{
	krts_protect(&desk);
	return krts_entry_count(&counters[0]);
}

static struct task_struct *queue_thread(struct kunit *test, long name)
{
	struct task_struct *thread = kthread_run(join_as_thread, (void *)name, "outsider");

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, thread);
	while (!waiting())
		fsleep(1000);
	return thread;
}

static struct task_struct *last_outsider;

static void stop_last_outsider(void)
{
	while (waiting())
		fsleep(1000);
	kthread_stop(last_outsider);
}

static void other_threads_can_wait(struct kunit *test)
{
	struct task_struct *thread;

	KUNIT_ASSERT_EQ(test, restart(.finalize = stop_last_outsider), 0);
	thread = queue_thread(test, 'A');
	grant(0, 1);
	kthread_stop(thread);
	kthread_stop(queue_thread(test, 'B'));
	last_outsider = queue_thread(test, 'C');
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_STREQ(test, notes(), "Ais");
}

static void say_on_cue(void *event)
{
	if (!krts_suspend_until_true(&cue))
		say(event);
}

static void cue_inside(void *unused)
{
	{
		krts_protect(&lowly);
		note('[');
		krts_set_true(&cue);
		note(']');
	}
	note('L');
}

static void nothing_under_the_ceiling_runs(struct kunit *test)
{
	NEED_PREEMPTION(test);
	play(test, cast(MID, say_on_cue, 'M'), KRTS_TASK_SUSPENDED);
	play(test, cast(LOW, cue_inside, 0), KRTS_TASK_TERMINATED);
	curtain(test);
	KUNIT_EXPECT_STREQ(test, notes(), "[]ML");
}

static int touch(struct krts_protected *object)
{
	krts_protect(object);
	return 0;
}

static int nest(struct krts_protected *outer, struct krts_protected *inner)
{
	krts_protect(outer);
	return touch(inner);
}

static long try_to_touch(long object)
{
	struct krts_occurrence caught;

	return krts_try(&caught, touch, (struct krts_protected *)object);
}

static void note_touch(void *object)
{
	note(try_to_touch((long)object) ? 'E' : 't');
}

static void a_caller_above_the_ceiling_is_refused(struct kunit *test)
{
	struct krts_occurrence caught;

	play(test, cast(HIGH, note_touch, (long)&lowly), KRTS_TASK_TERMINATED);
	play(test, cast(MID, note_touch, (long)&lowly), KRTS_TASK_TERMINATED);
	note_touch(&lowly);
	KUNIT_EXPECT_STREQ(test, notes(), "Ett");

	KUNIT_EXPECT_EQ(test, krts_try(&caught, nest, &lowly, &desk), 0);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, nest, &desk, &lowly), -ENOTRECOVERABLE);
	KUNIT_EXPECT_STREQ(test, caught.message, "ceiling violation: priority 97 is above 25");
	for (enum level level = SOFTIRQ; level <= HARDIRQ; level++) {
		KUNIT_EXPECT_EQ(test, run_in(level, try_to_touch, (long)&desk), -ENOTRECOVERABLE);
		KUNIT_EXPECT_EQ(test, run_in(level, try_to_touch, (long)&highest), 0);
	}
	KUNIT_EXPECT_EQ(test, run_in(NMI, try_to_touch, (long)&highest), -ENOTRECOVERABLE);

	/* It runs at 30 then, but that is not its own priority. */
	KUNIT_ASSERT_EQ(test, restart(.non_preemptive = true), 0);
	play(test, cast(HIGH, note_touch, (long)&lowly), KRTS_TASK_TERMINATED);
	play(test, cast(MID, note_touch, (long)&lowly), KRTS_TASK_TERMINATED);
	KUNIT_EXPECT_STREQ(test, notes(), "Et");
}

static int call_inside(void)
{
	krts_protect(&lowly);
	return call(1, 'x');
}

static int stop_inside(void)
{
	krts_protect(&lowly);
	krts_task_stop(&actors[LOW]);
	return 0;
}

static void blocking_inside_is_an_error(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, stop_inside), -ENOTRECOVERABLE);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, call_inside), -ENOTRECOVERABLE);
	KUNIT_EXPECT_STREQ(test, caught.message,
			   "a potentially blocking operation in a protected action");
	KUNIT_EXPECT_EQ(test, krts_try(&caught, nest, &highest, &highest), -ENOTRECOVERABLE);
	KUNIT_EXPECT_TRUE(test, strstarts(caught.message, "deadlock"));
	KUNIT_EXPECT_EQ(test, touch(&highest) | touch(&lowly), 0);
}

static struct krts_protected pair[] = { { KRTS_MAX_PRIORITY }, { KRTS_MAX_PRIORITY } };
static atomic_t inside;

static int embrace(long first)
{
	krts_protect(&pair[first]);
	atomic_inc(&inside);
	while (atomic_read(&inside) < 2)
		cpu_relax();
	return touch(&pair[!first]);
}

static void try_to_embrace(void *first)
{
	struct krts_occurrence caught;

	note(krts_try(&caught, embrace, (long)first) ? 'E' : 't');
}

static void a_deadlock_between_cpus_is_an_error(struct kunit *test)
{
	const char *events;

	if (num_online_cpus() < 2)
		kunit_skip(test, "it needs two CPUs");
	atomic_set(&inside, 0);
	cast(HIGH, try_to_embrace, 1)->cpu = KRTS_CPU(1);
	KUNIT_EXPECT_EQ(test, krts_task_start(cast(LOW, try_to_embrace, 0), &actors[HIGH]), 0);
	curtain(test);
	events = notes();
	KUNIT_EXPECT_TRUE(test, !strcmp(events, "Et") || !strcmp(events, "tE"));
}

#define ROUNDS 2000

static long total;

static long add_one(long unused)
{
	long before;

	krts_protect(&highest);
	before = READ_ONCE(total);
	ndelay(200);
	WRITE_ONCE(total, before + 1);
	return 0;
}

static bool add_many(unsigned int index)
{
	for (int i = 0; i < ROUNDS; i++) {
		if (index) {
			krts_protect(&pair[index % 2]);
			add_one(0);
		} else {
			run_in(HARDIRQ, add_one, 0);
		}
	}
	return true;
}

static void actions_exclude_each_other(struct kunit *test)
{
	total = 0;
	KUNIT_EXPECT_EQ(test, run_in_threads(5, add_many), 0);
	KUNIT_EXPECT_EQ(test, total, 5 * ROUNDS);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(calls_are_served_in_order_of_arrival),
	KUNIT_CASE(barriers_see_calls_come_and_go),
	KUNIT_CASE(exceptions_go_to_the_right_thread),
	KUNIT_CASE(a_fault_unlocks_and_frees_the_waiters),
	KUNIT_CASE(a_barrier_that_raises_leaves_no_call_behind),
	KUNIT_CASE(other_threads_can_wait),
	KUNIT_CASE(nothing_under_the_ceiling_runs),
	KUNIT_CASE(a_caller_above_the_ceiling_is_refused),
	KUNIT_CASE(blocking_inside_is_an_error),
	KUNIT_CASE(a_deadlock_between_cpus_is_an_error),
	KUNIT_CASE(actions_exclude_each_other),
	{}
};

SUITE(protected, cases);
