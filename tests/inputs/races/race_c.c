// SPDX-License-Identifier: GPL-2.0
/* As race.adb, in C. */
#include <krts/krts.h>

static int place, fuse;
module_param(place, int, 0);
module_param(fuse, int, 0);

static struct krts_protected court = { .ceiling = KRTS_INTERRUPT_PRIORITY };
static struct krts_entry sides[2];
static struct krts_suspension tick;
static struct krts_event clock;
static int turn;

static void burn(int here)
{
	if (here == place)
		krts_assert(fuse-- > 0);
}

static bool is_turn(struct krts_entry *entry)
{
	return entry == &sides[turn];
}

static int hit(struct krts_entry *entry, void *unused)
{
	burn(1);
	turn = !turn;
	return 0;
}

static struct krts_entry sides[] = { { &court, is_turn, hit }, { &court, is_turn, hit } };

static void play(void *side)
{
	for (int hits = 1; !krts_entry_call(side, NULL); hits++) {
		burn(2);
		if (hits % 8 == 0 && krts_delay(2 * NSEC_PER_MSEC))
			break;
	}
}

static void ring(void *unused, struct krts_event *event)
{
	krts_protect(&court);
	burn(3);
	krts_event_set(event, krts_time_after(3 * NSEC_PER_MSEC), ring, NULL);
	krts_set_true(&tick);
}

static void watch(void *unused)
{
	krts_event_set(&clock, 0, ring, NULL);
	while (!krts_suspend_until_true(&tick)) {
		krts_protect(&court);
		burn(4);
	}
}

static KRTS_TASK(left, .body = play, .argument = &sides[0], .cpu = KRTS_CPU(0));
static KRTS_TASK(right, .body = play, .argument = &sides[1], .cpu = KRTS_CPU(1));
static KRTS_TASK(umpire, .body = watch, .priority = 1);

KRTS_MODULE(.tasks = KRTS_TASKS(&left, &right, &umpire));
MODULE_DESCRIPTION("Busy tasks, for faults and unloads to race with");
MODULE_LICENSE("GPL");
