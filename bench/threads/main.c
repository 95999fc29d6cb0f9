// SPDX-License-Identifier: GPL-2.0
/* Hand-offs and periodic releases, beside plain kernel threads of the same policy and priority. */
#include <linux/kthread.h>

#include "players.h"
#include "report.h"

/* That of sched_set_fifo(). */
#define PRIORITY 49

/* A rally is much shorter than a tick, so its fastest try has no interrupt in it. */
#define ROUNDS 100
#define TRIES 15

#define RELEASES 2000
#define PERIOD (997 * NSEC_PER_USEC)

struct way {
	int (*rally)(int rounds);
	ktime_t (*lateness)(ktime_t due);

	/* In hundredths of an instruction. */
	s64 handoff, mean_lateness, worst_lateness;
};

static struct completion plain_near, plain_far, measured;

static int plain_partner(void *unused)
{
	for (int round = 0; round < ROUNDS * TRIES; round++) {
		wait_for_completion(&plain_far);
		complete(&plain_near);
	}
	return 0;
}

static int plain_rally(int rounds)
{
	while (rounds--) {
		complete(&plain_far);
		wait_for_completion(&plain_near);
	}
	return 0;
}

static ktime_t plain_lateness(ktime_t due)
{
	do
		set_current_state(TASK_UNINTERRUPTIBLE);
	while (schedule_hrtimeout_range(&due, 0, HRTIMER_MODE_ABS));
	return ktime_get() - due;
}

struct side {
	struct krts_protected lock;
	struct krts_entry wait;
	bool is_signalled;
};

static bool is_signalled(struct krts_entry *entry)
{
	return container_of(entry, struct side, wait)->is_signalled;
}

static int take_signal(struct krts_entry *entry, void *unused)
{
	container_of(entry, struct side, wait)->is_signalled = false;
	return 0;
}

static void signal(struct side *side)
{
	krts_protect(&side->lock);
	side->is_signalled = true;
}

static struct side near = { { KRTS_MAX_PRIORITY }, { &near.lock, is_signalled, take_signal } };
static struct side far = { { KRTS_MAX_PRIORITY }, { &far.lock, is_signalled, take_signal } };

static void c_partner(void *unused)
{
	while (!krts_entry_call(&far.wait, NULL))
		signal(&near);
}

static int c_rally(int rounds)
{
	int error = 0;

	while (rounds-- && !error) {
		signal(&far);
		error = krts_entry_call(&near.wait, NULL);
	}
	return error;
}

static ktime_t c_lateness(ktime_t due)
{
	return krts_delay_until(due) ?: ktime_get() - due;
}

static void measure(void *argument)
{
	struct way *way = argument;
	ktime_t best = KTIME_MAX, total = 0, due;

	for (int try = 0; try < TRIES; try++) {
		ktime_t start = ktime_get();

		WARN_ON(way->rally(ROUNDS));
		best = min(best, ktime_get() - start);
	}
	way->handoff = best * 100 / (2 * ROUNDS);

	due = ktime_get();
	for (int release = 0; release < RELEASES; release++) {
		ktime_t lateness = way->lateness(due += PERIOD);

		WARN_ON(lateness < 0);
		total += lateness;
		way->worst_lateness = max(way->worst_lateness, lateness * 100);
	}
	way->mean_lateness = total * 100 / RELEASES;
	complete(&measured);
}

static int plain_measure(void *way)
{
	measure(way);
	return 0;
}

static struct task_struct *start_plain(int (*function)(void *), void *argument)
{
	struct task_struct *thread = kthread_create(function, argument, "plain");

	get_task_struct(krts_not_null(thread));
	sched_set_fifo(thread);
	wake_up_process(thread);
	return thread;
}

static void measure_in_threads(struct way *way)
{
	struct task_struct *threads[] = { start_plain(plain_partner, NULL),
					  start_plain(plain_measure, way) };

	wait_for_completion(&measured);
	for (size_t i = 0; i < ARRAY_SIZE(threads); i++) {
		kthread_stop(threads[i]);
		put_task_struct(threads[i]);
	}
}

static void measure_in_task(struct way *way)
{
	KRTS_TASK(player, .body = measure, .argument = way, .priority = PRIORITY);

	krts_assert(!krts_task_start(&player));
	wait_for_completion(&measured);
	krts_task_stop(&player);
}

static struct way ada = { players_rally, players_lateness };

void measure_ada(void)
{
	measure(&ada);
}

static int elaborate(void)
{
	static KRTS_TASK(partner, .body = c_partner, .priority = PRIORITY);
	struct way plain = { plain_rally, plain_lateness }, c = { c_rally, c_lateness };

	init_completion(&plain_near);
	init_completion(&plain_far);
	init_completion(&measured);
	krts_assert(!krts_task_start(&partner));
	measure_in_threads(&plain);
	measure_in_task(&c);
	players_start();
	wait_for_completion(&measured);

	report("handoff", ada.handoff, plain.handoff, 90);
	report("handoff-c", c.handoff, plain.handoff, 90);
	report("lateness", ada.mean_lateness, plain.mean_lateness, 0);
	report("lateness-c", c.mean_lateness, plain.mean_lateness, 0);
	report("lateness-worst", ada.worst_lateness, plain.worst_lateness, 0);
	return 0;
}

KRTS_MODULE(.elaborate = elaborate);
MODULE_DESCRIPTION("Tasks beside plain kernel threads");
MODULE_LICENSE("GPL");
