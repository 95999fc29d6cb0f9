// SPDX-License-Identifier: GPL-2.0
/* Which words of each kernel stack are this copy's anchor. */
#include <linux/sched/signal.h>

#include "anchor.h"
#include "block.h"

/* The first place is krts.ko's, and the second is for copies that have not started. */
#define FIRST_PLACE 2
#define PLACES (FIRST_PLACE + 16)
#define ANCHOR_SIZE (sizeof(struct krts_anchor) - sizeof(long))
#define OFFSET_OF(place) ((place) * ANCHOR_SIZE)

unsigned long __krts_anchor_offset = OFFSET_OF(__is_defined(KRTS_ENCAPSULATED));

/* Copies share no symbol but the kernel's, so a word of the first task's stack lists the places. */
static unsigned long *places_taken(void)
{
	return (void *)end_of_stack(&init_task) + OFFSET_OF(PLACES) + sizeof(long);
}

int krts_anchors_claim(void)
{
	if (!__is_defined(KRTS_ENCAPSULATED))
		return 0;
	for (int place = FIRST_PLACE; place < PLACES; place++)
		if (!test_and_set_bit(place, places_taken())) {
			__krts_anchor_offset = OFFSET_OF(place);
			return 0;
		}
	pr_err("no more than %d encapsulated modules can run at once\n", PLACES - FIRST_PLACE);
	return -EUSERS;
}

/* Whether another copy has opened a boundary since this one. It would never learn that it has gone. */
bool krts_other_copy_is_inside(const struct krts_boundary *boundary)
{
	unsigned long others = (READ_ONCE(*places_taken()) | BIT(0)) & ~BIT(__krts_anchor_offset / ANCHOR_SIZE);
	unsigned int place;

	for_each_set_bit(place, &others, PLACES) {
		const struct krts_anchor *anchor = (void *)end_of_stack(current) + OFFSET_OF(place);

		if ((unsigned long)anchor->boundary >= current_stack_pointer &&
		    (unsigned long)anchor->boundary < boundary->jump.sp)
			return true;
	}
	return false;
}

#define IS_SET(word) (READ_ONCE(word) && !krts_is_poison(READ_ONCE(word)))

static unsigned int count_anchors(bool (*counts)(struct krts_anchor *anchor))
{
	struct task_struct *process, *thread;
	unsigned int count = 0;

	rcu_read_lock();
	for_each_process_thread(process, thread) {
		/* An exit takes this lock before the stack can go. */
		task_lock(thread);
		count += !(thread->flags & PF_EXITING) && counts(krts_anchor_of(thread));
		task_unlock(thread);
	}
	rcu_read_unlock();
	return count;
}

static bool is_in_use(struct krts_anchor *anchor)
{
	return IS_SET(anchor->boundary) || IS_SET(anchor->stack);
}

unsigned int krts_threads_inside(void)
{
	return count_anchors(is_in_use);
}

/* A thread may have gone back to user space with a mark that it never released. */
static bool take_stack_back(struct krts_anchor *anchor)
{
	if (!IS_SET(anchor->stack))
		return false;
	krts_stack_destroy(xchg(&anchor->stack, NULL));
	return true;
}

void krts_anchors_release(void)
{
	count_anchors(take_stack_back);
	if (__is_defined(KRTS_ENCAPSULATED)) {
		clear_bit(__krts_anchor_offset / ANCHOR_SIZE, places_taken());
		__krts_anchor_offset = OFFSET_OF(1);
	}
}
