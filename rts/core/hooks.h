/* SPDX-License-Identifier: GPL-2.0 */
/* All that the core knows of the layers above it. They register before any client starts. */
#ifndef _KRTS_CORE_HOOKS_H
#define _KRTS_CORE_HOOKS_H

#include <krts/fault.h>

struct krts_task_hooks {
	void (*init)(struct krts_master *master);
	int (*start)(struct krts_master *master, struct krts_task *const *tasks);
	/* Ends the waits of its tasks and of other threads, under the master's lock. */
	void (*alert)(struct krts_master *master);
	/* Ends one thread's wait, if it is in one. */
	void (*evict)(struct krts_master *master, const struct task_struct *thread);
	void (*join)(struct krts_master *master);
	/* Stops its timing events and interrupt handlers. */
	void (*close)(struct krts_master *master);
	/* Tells the running task, if there is one, that a fault has stopped a client. */
	void (*note_fault)(const struct krts_client *client, int error);
	/* Ends the protected actions since the preemption count was @depth. */
	void (*abandon_actions)(int depth);
	/* Whether this CPU is in a protected action of an object in this memory. */
	bool (*holds_object_in)(const void *start, size_t size);
};

struct krts_device_hooks {
	bool (*is_bound)(struct krts_master *master, struct device *device);
};

extern const struct krts_task_hooks *krts_task_layer;
extern const struct krts_device_hooks *krts_device_layer;

#endif
