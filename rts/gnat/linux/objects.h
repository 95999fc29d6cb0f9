/* SPDX-License-Identifier: GPL-2.0 */
/* What only Ada needs of the kernel's facilities. The build tells Ada the size of each. */
#ifndef _KRTS_GNAT_LINUX_OBJECTS_H
#define _KRTS_GNAT_LINUX_OBJECTS_H

#include <krts/cleanup.h>
#include <krts/owner.h>

enum ada_lock_place { ADA_STATIC, ADA_ALLOCATED, ADA_TRANSIENT, ADA_STAND_IN };

/* All zero is ready for its first use. */
struct ada_lock {
	struct krts_cleanup cleanup;
	unsigned long flags;
	int state;
	enum ada_lock_place place;
	struct lock_class_key key;
	union {
		struct mutex mutex;
		spinlock_t spinlock;
	};
};

struct ada_wait_queue {
	atomic_long_t wakings;
	arch_spinlock_t lock;
	struct hlist_head sleepers;
	unsigned long completions;
};

struct ada_region {
	struct krts_resource resource;
	resource_size_t start;
	void __iomem *base;
	size_t size;		/* 0 unless it is mapped */
};

struct ada_dma {
	void *data;		/* Ada reads these two */
	dma_addr_t bus_address;
	size_t size;
	struct krts_resource resource;
};

struct ada_gpio {
	struct krts_resource resource;
	struct gpio_desc *line;
};

#endif
