/* SPDX-License-Identifier: GPL-2.0 */
/* Tasks that share CPU 0, and a record of the order in which things happened. */
#ifndef _KRTS_KUNIT_CAST_H
#define _KRTS_KUNIT_CAST_H

#include "support.h"

enum actor { LOW, MID, TWIN, HIGH, ACTORS };

/* Their priorities are 10, 20, 20 and 30. */
extern struct krts_task actors[ACTORS];

void note(char event);

/* Returns the record, and starts a new one. */
const char *notes(void);

/* Sets what the actor does when it is next started. */
struct krts_task *cast(enum actor actor, void (*part)(void *argument), long argument);

/* A part that notes its argument. */
void say(void *event);

/* Waits until the task is in this state. */
void await_state(struct kunit *test, const struct krts_task *task, enum krts_task_state state);

/* Starts an actor, and waits until it is in this state. */
void play(struct kunit *test, struct krts_task *task, enum krts_task_state state);

/* Waits until every actor that was started has returned, and stops them. */
void curtain(struct kunit *test);

#define NEED_PREEMPTION(test) do {					\
	if (!preempt_model_preemptible())				\
		kunit_skip(test, "this kernel does not preempt");	\
} while (0)

#endif
