// SPDX-License-Identifier: GPL-2.0
/* Ada's tasks, and the identities of all threads. */
#include <krts/check.h>
#include <krts/heap.h>
#include <linux/export.h>
#include <linux/pid_namespace.h>

#include "../task/queue.h"
#include "../task/task.h"
#include "waits.h"

/* What every architecture leaves a task of its kernel stack. */
#define MAX_STORAGE_SIZE SZ_8K

/* It is on the client's heap, so its identity stays good after it has ended. */
struct krts_ada_task {
	struct krts_task task;
	struct krts_ada_task *older;	/* in its activation chain */
	const bool *is_elaborated;
	char name[64];
};

/*
 * Under No_Implicit_Heap_Allocations GNAT passes no name. The body's symbol has the
 * type's: "package__sensorTKB [module]".
 */
static void name_after_body(struct krts_ada_task *ada)
{
	char symbol[160], *name = symbol, *next;

	snprintf(symbol, sizeof(symbol), "%ps", ada->task.body);
	while ((next = strstr(name, "__")) && next < strchrnul(symbol, ' '))
		name = next + 2;
	*strchrnul(name, 'T') = '\0';
	strscpy(ada->name, name, sizeof(ada->name));
}

/* A negative number is one that the source leaves unspecified. The stacks are krts's. */
KRTS_FOR_ADA(struct krts_task *, create_task, int priority, void *stack, long storage_size,
	     void *secondary_stack, long stack_size, int info, int cpu, void (*body)(void *),
	     void *discriminants, const bool *is_elaborated, struct krts_ada_task **chain,
	     struct ada_string ada_name)
{
	const struct krts_site *site = krts_ada_crossing()->site;
	struct krts_string name = krts_from_ada(ada_name);
	struct krts_ada_task *ada;

	if (storage_size > MAX_STORAGE_SIZE)
		krts_raise_at(site, KRTS_STORAGE_ERROR, "Storage_Size is ", storage_size,
			      ", but the kernel stack can give ", MAX_STORAGE_SIZE);
	ada = krts_heap_alloc(site, sizeof(*ada), __alignof__(*ada), KRTS_GFP_AUTO);
	*ada = (struct krts_ada_task){
		.task = {
			.name = ada->name, .body = body, .argument = discriminants,
			.priority = priority < 0 ? KRTS_ADA_DEFAULT_PRIORITY : priority,
			.cpu = max(cpu, 0), .stack_size = max(stack_size, 0L), .has_activation = true,
		},
		.older = *chain,
		.is_elaborated = is_elaborated,
	};
	if (name.length)
		memcpy(ada->name, name.data, min(name.length, sizeof(ada->name) - 1));
	else
		name_after_body(ada);
	*chain = ada;
	return &ada->task;
}

KRTS_FOR_ADA(struct krts_task *, create_task_for_later, int priority, void *stack,
	     long storage_size, void *secondary_stack, long stack_size, int info, int cpu,
	     void (*body)(void *), void *discriminants, const bool *is_elaborated,
	     struct ada_string name)
{
	return krts_ada_create_task(priority, stack, storage_size, secondary_stack, stack_size, info,
				    cpu, body, discriminants, is_elaborated,
				    &krts_ada_crossing()->library->later_tasks, name);
}

static int start(struct krts_master *master, struct krts_ada_task *chain, size_t count)
{
	struct krts_task **tasks = kcalloc(count + 1, sizeof(*tasks), GFP_KERNEL);
	int error;

	if (!tasks)
		return -ENOMEM;
	for (; chain; chain = chain->older)
		tasks[--count] = &chain->task;
	error = krts_tasks_start(master, tasks);
	kfree(tasks);
	return error;
}

KRTS_FOR_ADA(void, activate_tasks, struct krts_ada_task **chain)
{
	const struct krts_site *site = krts_ada_crossing()->site;
	struct krts_master *master = krts_ada_crossing()->library->master;
	size_t count = 0;
	int error;

	for (const struct krts_ada_task *ada = *chain; ada; ada = ada->older, count++)
		if (!*ada->is_elaborated)
			krts_raise_at(site, KRTS_PROGRAM_ERROR, "the body of task ", ada->task.name,
				      " is not elaborated");
	if (!count)
		return;
	krts_require_sleepable(site);
	error = start(master, *chain, count);
	*chain = NULL;
	if (!error)
		return;
	/* The log has the cause. Only these are the program's fault, and not reported yet. */
	if (!READ_ONCE(site->client->refusal) &&
	    (error == -EINVAL || error == -E2BIG || error == -ENOMEM))
		krts_ada_raise_errno(site, &krts_tasking_error, error, "a task cannot be activated");
	krts_ada_raise_errno(site, &krts_ada_abort_signal, error, "activation was cut short");
}

KRTS_FOR_ADA(void, activate_later_tasks, void)
{
	krts_ada_activate_tasks(&krts_ada_crossing()->library->later_tasks);
}

KRTS_FOR_ADA(void, complete_activation, void)
{
	krts_task_activated(krts_current_task());
}

KRTS_FOR_ADA(long, storage_size, void)
{
	return MAX_STORAGE_SIZE;
}

KRTS_FOR_ADA(void, set_deadline, ktime_t span)
{
	struct krts_task *task = krts_current_task();

	if (!task)
		krts_fail_at(krts_ada_crossing()->site, KRTS_PROGRAM_ERROR,
			     "only a task can have a deadline");
	task->deadline = max_t(ktime_t, span, 0);
}

KRTS_FOR_ADA(int, number_of_cpus, void)
{
	return nr_cpu_ids;
}

/* Any other thread may be gone when its identity is used, so that is an odd number with its pid. */
static unsigned long id_of(const struct krts_task *task, pid_t pid)
{
	return task ? (unsigned long)task : 2UL * pid + 1;
}

static const struct krts_task *task_of(unsigned long id)
{
	if (!id)
		krts_fail_at(krts_ada_crossing()->site, KRTS_PROGRAM_ERROR, "Null_Task_Id");
	return id % 2 ? NULL : (struct krts_task *)id;
}

KRTS_FOR_ADA(unsigned long, current_task, void)
{
	return in_task() ? id_of(krts_current_task(), current->pid) : 0;
}

KRTS_FOR_ADA(unsigned long, environment_task, void)
{
	const struct krts_ada_library *library = krts_ada_crossing()->library;

	return id_of(library->main_task, library->loader);
}

KRTS_FOR_ADA(unsigned long, entry_caller, const struct krts_protected *object)
{
	return id_of(object->serving->waiter.task, object->serving->waiter.thread->pid);
}

KRTS_FOR_ADA(bool, is_terminated, unsigned long id)
{
	const struct krts_task *task = task_of(id);
	bool is_gone;

	if (task)
		return krts_task_has_ended(task);
	rcu_read_lock();
	is_gone = !pid_task(find_pid_ns(id / 2, &init_pid_ns), PIDTYPE_PID);
	rcu_read_unlock();
	return is_gone;
}

KRTS_FOR_ADA(bool, is_callable, unsigned long id)
{
	const struct krts_task *task = task_of(id);

	return !krts_ada_is_terminated(id) && !(task && READ_ONCE(task->stopping));
}

KRTS_FOR_ADA(bool, is_activated, unsigned long id)
{
	const struct krts_task *task = task_of(id);

	return !task || READ_ONCE(task->activated);
}

KRTS_FOR_ADA(struct ada_string, task_image, unsigned long id)
{
	char thread[32] = "";
	const char *name = id && task_of(id) ? task_of(id)->name : thread;

	if (id % 2)
		snprintf(thread, sizeof(thread), "thread %lu", id / 2);
	return krts_ada_string(krts_ada_crossing(), krts_cstring(name));
}
