/* SPDX-License-Identifier: GPL-2.0 */
/* What krts keeps in each object that has an owner. */
#ifndef _KRTS_INTERNAL_OWNER_H
#define _KRTS_INTERNAL_OWNER_H

#include <krts/task.h>

struct device;

/* What krts_owner() points to. */
struct krts_owner {
	const struct krts_site *site;
	struct krts_master *master;
	struct device *device;
};

/* The threads that are inside an entrance, where they may be waiting. */
struct krts_visitors {
	struct krts_master *master;
	atomic_long_t first;	/* a thread that needed no lock; bit 0 says that it is closed */
	raw_spinlock_t lock;
	unsigned int deaths;	/* threads that will never come out */
	struct list_head visits;
	struct list_head link;
};

/* It is part of each kind. All zero is not in use. */
struct krts_resource {
	void (*release)(struct krts_resource *resource);
	struct krts_master *master;
	struct device *device;
	struct krts_visitors *visitors;	/* closed before it is released */
	struct task_struct *remover;
	enum krts_rank rank;
	struct list_head link;
	struct krts_pin pin;
};

void krts_remove_at(const struct krts_site *site, struct krts_resource *resource);

#endif
