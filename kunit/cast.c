// SPDX-License-Identifier: GPL-2.0
#include "cast.h"

struct krts_task actors[ACTORS];

static char record[64];
static atomic_t length;

void note(char event)
{
	record[min_t(size_t, atomic_fetch_inc(&length), sizeof(record) - 2)] = event;
}

const char *notes(void)
{
	record[min_t(size_t, atomic_xchg(&length, 0), sizeof(record) - 1)] = '\0';
	return record;
}

struct krts_task *cast(enum actor actor, void (*part)(void *argument), long argument)
{
	static const char * const names[] = { "low", "mid", "twin", "high" };
	static const int priorities[] = { 10, 20, 20, 30 };

	krts_task_stop(&actors[actor]);
	actors[actor] = (struct krts_task){
		names[actor], part, (void *)argument, priorities[actor], KRTS_CPU(0)
	};
	return &actors[actor];
}

void say(void *event)
{
	note((long)event);
}

void await_state(struct kunit *test, const struct krts_task *task, enum krts_task_state state)
{
	for (int tries = 0; tries < 20000 && READ_ONCE(task->state) != state; tries++)
		fsleep(1000);
	KUNIT_ASSERT_EQ(test, READ_ONCE(task->state), state);
}

void play(struct kunit *test, struct krts_task *task, enum krts_task_state state)
{
	KUNIT_ASSERT_EQ(test, krts_task_start(task), 0);
	await_state(test, task, state);
}

void curtain(struct kunit *test)
{
	for (int i = 0; i < ACTORS; i++) {
		if (actors[i].thread)
			await_state(test, &actors[i], KRTS_TASK_TERMINATED);
		krts_task_stop(&actors[i]);
	}
}
