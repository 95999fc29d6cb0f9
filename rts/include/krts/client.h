/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Clients
 *
 * A client is a module that uses krts. It owns memory, tasks and resources, and a fault stops it.
 */
#ifndef _KRTS_CLIENT_H
#define _KRTS_CLIENT_H

#include <krts/internal/client.h>
#include <linux/module.h>

struct krts_client;
struct krts_fault;
struct krts_task;

/**
 * struct krts_unit - a part of a client that is set up and torn down as one
 * @name: for messages
 * @elaborate: sets the unit up; returns 0, or a negative errno after undoing its own work
 * @finalize: undoes a successful @elaborate; it runs even if the client is stopped
 * @with: KRTS_UNITS() that are elaborated before this one, and finalized after it
 */
struct krts_unit {
	const char *name;
	int (*elaborate)(void);
	void (*finalize)(void);
	struct krts_unit *const *with;

	/* private: */
	struct krts_client *client;
	struct krts_unit *needed_by;
	struct krts_unit *const *next_with;
	struct list_head order;
};

/**
 * KRTS_UNIT() - define a unit
 * @unit: the name of the variable, which is also the name of the unit
 * @...: members of &struct krts_unit, such as ``.elaborate = clock_up``
 */
#define KRTS_UNIT(unit, ...) struct krts_unit unit = { .name = #unit, __VA_ARGS__ }

/**
 * KRTS_UNITS() - list the units that a unit or a client needs
 * @...: pointers to the units
 */
#define KRTS_UNITS(...) ((struct krts_unit *const[]){ __VA_ARGS__, NULL })

/**
 * struct krts_client - a module's settings and state; zeroes give the defaults
 * @name: the module's name
 * @elaborate: runs last at load, inside a boundary; returns 0 or a negative errno
 * @finalize: is the first finalizer at unload, after the tasks and handlers have stopped
 * @with: the KRTS_UNITS() that the client needs
 * @tasks: the KRTS_TASKS() to start together once @elaborate has returned
 * @non_preemptive: a task keeps its CPU from the others until it blocks; any kernel will do
 * @stack_size: bytes of secondary stack in each context, up to KRTS_MAX_STACK_SIZE
 * @heap_quota: the most bytes that it may have allocated at once
 * @allocate_only_in_elaboration: makes any later heap allocation fail
 * @last_chance: is shown each fault, in the context of the fault, so it must not sleep
 */
struct krts_client {
	/* private: */
	u32 abi;		/* first in every version */

	/* public: */
	const char *name;
	int (*elaborate)(void);
	void (*finalize)(void);
	struct krts_unit *const *with;
	struct krts_task *const *tasks;
	bool non_preemptive;
	size_t stack_size;
	size_t heap_quota;
	bool allocate_only_in_elaboration;
	void (*last_chance)(const struct krts_fault *fault);

	/* private: */
	struct module *module;
	struct krts_prelude *prelude;
	const struct krts_runtime *runtime;	/* its own copy of krts, if it has one */
	int refusal;		/* what a boundary returns instead of entering */
	u32 stack_known;	/* a depth that is static, allowed and under the high water */
	u32 stack_limit;
	u32 stack_high_water;
	enum krts_phase phase;
	const void *data_start;		/* of the module's variables */
	unsigned long data_size;
	struct krts_unit root;
	struct list_head units;
	struct list_head link;
	int top_priority;	/* of its tasks */
	struct krts_master master;
	struct dentry *debugfs;
	struct krts_heap heap ____cacheline_aligned;
	struct krts_fault_log faults;
};

/**
 * struct krts_usage - what a client has used since it started
 * @stack_high_water: the deepest that it has taken any secondary stack, in bytes
 * @heap_bytes: what it has allocated now
 * @heap_peak: the most that it had allocated at once
 * @faults: how many faults it has had
 */
struct krts_usage {
	size_t stack_high_water;
	size_t heap_bytes;
	size_t heap_peak;
	unsigned int faults;
};

/* Each module has its own. */
extern struct krts_client krts_this_client;

/**
 * krts_client_start() - set a client up and elaborate it
 * @client: &krts_this_client, which may have been started and finished before
 *
 * KRTS_MODULE() calls this. A failure leaves nothing to finish.
 *
 * Context: Process context; may sleep.
 * Return: 0; the errno from a unit or a fault in one; -ELOOP for a cycle; -E2BIG
 * for the stack size; -ENOMEM; -EBUSY if the client has not finished; -ENOEXEC if it
 * was built for another version; or as krts_tasks_start().
 */
int krts_client_start(struct krts_client *client);

/**
 * krts_client_finish() - stop a client's tasks and handlers, finalize it, and free what it owns
 * @client: &krts_this_client, stopped or not; one that is not running is ignored
 *
 * KRTS_MODULE() calls this. When the finalizers return, nothing may be inside
 * the client any more, as for any module's exit function.
 *
 * Context: Process context; may sleep.
 */
void krts_client_finish(struct krts_client *client);

/**
 * krts_client_usage() - read a client's counters
 * @client: &krts_this_client
 *
 * Context: Any.
 * Return: the counters, each read at a slightly different moment.
 */
struct krts_usage krts_client_usage(const struct krts_client *client);

/**
 * KRTS_CLIENT() - define krts_this_client, for a module that has its own init function
 * @...: members of &struct krts_client
 *
 * The module calls krts_client_start() and krts_client_finish() itself.
 */
#define KRTS_CLIENT(...) \
	struct krts_client krts_this_client = { \
		.name = KBUILD_MODNAME, .module = THIS_MODULE, .prelude = &krts_this_prelude, \
		.runtime = __KRTS_OWN_RUNTIME, .abi = KRTS_ABI, .refusal = -ENXIO, __VA_ARGS__ \
	}

/**
 * KRTS_MODULE() - define krts_this_client, and the module's init and exit functions
 * @...: members of &struct krts_client, such as ``.elaborate = start``
 */
#define KRTS_MODULE(...)					\
static int __init krts_module_init(void)			\
{								\
	return krts_client_start(&krts_this_client);		\
}								\
module_init(krts_module_init);					\
static void __exit krts_module_exit(void)			\
{								\
	krts_client_finish(&krts_this_client);			\
}								\
module_exit(krts_module_exit);					\
KRTS_CLIENT(__VA_ARGS__)

#include <krts/internal/prelude.h>

#endif
