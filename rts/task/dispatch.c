// SPDX-License-Identifier: GPL-2.0
/* Puts tasks' priorities and CPUs into the scheduler's terms. */
#include <linux/kthread.h>
#include <linux/smp.h>
#include <uapi/linux/sched/types.h>

#include "dispatch.h"
#include "../core/master.h"
#include "hooks.h"

#define PREEMPTION_CURE (IS_ENABLED(CONFIG_PREEMPT_DYNAMIC) ? "boot with preempt=full" : \
			 "use a kernel with CONFIG_PREEMPT or CONFIG_PREEMPT_RT")

static bool is_non_preemptive(const struct krts_client *client)
{
	return client->non_preemptive || (client->prelude && client->prelude->non_preemptive);
}

int krts_dispatch_check(const struct krts_client *client, const struct krts_task *task)
{
	if (!task->name || !task->body) {
		pr_err("%s: a task needs a name and a body\n", client->name);
		return -EINVAL;
	}
	if (task->priority < 0 || task->priority > KRTS_INTERRUPT_PRIORITY) {
		pr_err("%s: task %s has priority %d, which is not in 0 .. %d\n", client->name,
		       task->name, task->priority, KRTS_INTERRUPT_PRIORITY);
		return -EINVAL;
	}
	if (task->cpu && (task->cpu > nr_cpu_ids || !cpu_online(task->cpu - 1))) {
		pr_err("%s: task %s needs the kernel's CPU %u, which is not online\n", client->name,
		       task->name, task->cpu - 1);
		return -EINVAL;
	}
	if (!preempt_model_preemptible() && !is_non_preemptive(client)) {
		pr_err("%s: this kernel does not preempt its threads, so priorities would mean nothing; %s, or choose non-preemptive dispatching\n",
		       client->name, PREEMPTION_CURE);
		return -EOPNOTSUPP;
	}
	return 0;
}

static int set_priority(struct task_struct *thread, int priority)
{
	const struct sched_attr attributes = {
		.size = sizeof(attributes),
		.sched_policy = SCHED_FIFO,
		.sched_priority = priority + 1,
	};

	return sched_setattr_nocheck(thread, &attributes);
}

/* Those that are running must keep their CPUs from the newcomer too. */
static void raise_top(struct krts_client *client, int top)
{
	struct krts_task *task;

	WRITE_ONCE(client->top_priority, top);
	krts_for_each_master(master, client) {
		list_for_each_entry(task, &master->tasks, link) {
			mutex_lock(&task->priority_lock);
			if (task->is_at_top)
				set_priority(task->thread, top);
			mutex_unlock(&task->priority_lock);
		}
	}
}

/* Before its thread first runs, and while no task can be started or reaped. */
int krts_dispatch_admit(struct krts_task *task)
{
	struct krts_client *client = task->master->client;

	/* Even a kernel that does not preempt switches threads at each cond_resched(). */
	task->keeps_cpu = is_non_preemptive(client);
	task->is_at_top = false;
	mutex_init(&task->priority_lock);
	if (task->priority > client->top_priority)
		raise_top(client, task->priority);
	if (task->cpu)
		kthread_bind(task->thread, task->cpu - 1);
	return set_priority(task->thread, task->priority);
}

/* Those of the tasks that have this setting of their CPU. */
struct batch {
	struct krts_task *const *tasks;
	unsigned int cpu;
};

static bool is_empty(const struct batch *batch)
{
	for (struct krts_task *const *task = batch->tasks; *task; task++)
		if ((*task)->cpu == batch->cpu)
			return false;
	return true;
}

static void wake_batch(void *data)
{
	const struct batch *batch = data;

	for (struct krts_task *const *task = batch->tasks; *task; task++)
		if ((*task)->cpu == batch->cpu)
			wake_up_process((*task)->thread);
}

/*
 * Each CPU wakes its own tasks, so it runs none until all are in its queue. Woken from
 * another, it would begin with the first, and the rest could arrive in any order.
 */
void krts_dispatch_start(struct krts_task *const *tasks)
{
	preempt_disable();
	for (struct batch batch = { tasks }; batch.cpu <= nr_cpu_ids; batch.cpu++) {
		if (is_empty(&batch))
			continue;
		/* The call fails if the CPU has just gone offline. */
		if (!batch.cpu || smp_call_function_single(batch.cpu - 1, wake_batch, &batch, true))
			wake_batch(&batch);
	}
	preempt_enable();
}

void krts_dispatch_at(struct krts_task *task, bool at_top)
{
	int top;

	mutex_lock(&task->priority_lock);
	task->is_at_top = at_top;
	top = READ_ONCE(task->master->client->top_priority);
	if (at_top && top > task->priority)
		set_priority(current, top);
	mutex_unlock(&task->priority_lock);
	/* Outside the lock, since a higher task runs at once. */
	if (!at_top && top > task->priority)
		set_priority(current, task->priority);
}
