// SPDX-License-Identifier: GPL-2.0
/* A token goes round a ring of tasks, and round one of kernel threads with completions. */
#include <linux/kthread.h>
#include <linux/vmalloc.h>

#include "scale.h"

/* That of sched_set_fifo(). */
#define PRIORITY 49
#define PASSES 4000
#define SCOPES 16

static struct member {
	struct member *next;
	struct krts_task task;
	struct krts_suspension turn;
	struct task_struct *thread;
	struct completion plain_turn;
} *ring;

static DECLARE_COMPLETION(is_over);
static int passes_left;

/* What each member does with the token, if anything. */
static void (*chore)(void);

static noinline void use_scope(void)
{
	krts_scope();
	KEEP(krts_stack_alloc(32));
}

static noinline void use_kmalloc(void)
{
	void *block = kmalloc(32, GFP_KERNEL);

	KEEP(block);
	kfree(block);
}

static bool passes_on(void)
{
	for (int i = 0; chore && i < SCOPES; i++)
		chore();
	if (--passes_left)
		return true;
	complete(&is_over);
	return false;
}

static void as_task(void *argument)
{
	struct member *member = argument;

	while (!krts_suspend_until_true(&member->turn))
		if (passes_on())
			krts_set_true(&member->next->turn);
}

static int as_thread(void *argument)
{
	struct member *member = argument;

	while (!wait_for_completion_interruptible(&member->plain_turn))
		if (passes_on())
			complete(&member->next->plain_turn);
	return 0;
}

static s64 cost_of_a_pass(bool of_tasks, void (*with)(void))
{
	s64 best = S64_MAX;

	chore = with;
	/* The kernel frees the last ring's threads during some try. */
	for (int try = 0; try < 3; try++) {
		s64 cost;

		passes_left = PASSES;
		cost = COST(PASSES, of_tasks ? krts_set_true(&ring->turn) : complete(&ring->plain_turn);
			    wait_for_completion(&is_over));
		best = min(best, cost);
	}
	return best;
}

static void start_plain(struct member *member)
{
	init_completion(&member->plain_turn);
	member->thread = get_task_struct(krts_not_null(kthread_create(as_thread, member, "plain")));
	sched_set_fifo(member->thread);
	wake_up_process(member->thread);
}

static void stop_plain(struct member *member)
{
	kthread_stop(member->thread);
	put_task_struct(member->thread);
}

static void start_task(struct member *member)
{
	WARN_ON(krts_task_start(&member->task));
}

static void stop_task(struct member *member)
{
	krts_task_stop(&member->task);
}

static s64 cost_for_each(unsigned int count, void (*step)(struct member *member))
{
	u64 start = ktime_get_ns();

	for (unsigned int i = 0; i < count; i++)
		step(&ring[i]);
	return (ktime_get_ns() - start) * 100 / count;
}

/* The thread that loads the module is no task, so it holds no stack between scopes. */
static s64 cost_outside(void (*use)(void))
{
	u64 start = ktime_get_ns();

	for (int i = 0; i < PASSES; i++)
		use();
	return (ktime_get_ns() - start) * 100 / PASSES;
}

void measure_tasks(unsigned int count)
{
	s64 life[2], pass[2], scope[2], outside[2];

	ring = krts_not_null(vzalloc(count * sizeof(*ring)));
	for (unsigned int i = 0; i < count; i++) {
		ring[i].next = &ring[(i + 1) % count];
		ring[i].task = (struct krts_task){
			.name = "member", .body = as_task, .argument = &ring[i], .priority = PRIORITY,
		};
	}
	for (int ours = 0; ours < 2; ours++) {
		life[ours] = cost_for_each(count, ours ? start_task : start_plain);
		pass[ours] = cost_of_a_pass(ours, NULL);
		scope[ours] = (cost_of_a_pass(ours, ours ? use_scope : use_kmalloc) - pass[ours]) / SCOPES;
		outside[ours] = cost_outside(ours ? use_scope : use_kmalloc);
		life[ours] += cost_for_each(count, ours ? stop_task : stop_plain);
	}
	vfree(ring);
	report_for("tasks-start-stop", count, life[1], life[0], 0);
	report_for("tasks-pass", count, pass[1], pass[0], 0);
	report_for("tasks-scope", count, scope[1], scope[0], 350);
	report_for("tasks-scope-outside", count, outside[1], outside[0], 350);
}
