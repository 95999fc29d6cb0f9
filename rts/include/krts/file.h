/* SPDX-License-Identifier: GPL-2.0 */
/* Character devices whose files can stay open after the device, or the client, has gone. */
#ifndef _KRTS_FILE_H
#define _KRTS_FILE_H

#include <krts/owner.h>
#include <linux/poll.h>

/**
 * struct krts_file - one open file
 * @data: the node's
 * @state: for the driver
 * @file: the kernel's
 */
struct krts_file {
	void *data;
	void *state;
	struct file *file;
};

/*
 * Each is optional, and runs inside a boundary. poll() returns EPOLLIN and the like. free()
 * comes after release(), even if that has run out of memory halfway.
 */
struct krts_file_ops {
	int (*open)(struct krts_file *file);
	ssize_t (*read)(struct krts_file *file, char __user *to, size_t count, loff_t *position);
	ssize_t (*write)(struct krts_file *file, const char __user *from, size_t count,
			 loff_t *position);
	long (*ioctl)(struct krts_file *file, unsigned int command, unsigned long argument);
	__poll_t (*poll)(struct krts_file *file);
	void (*release)(struct krts_file *file);
	void (*free)(struct krts_file *file);
};

/* A name in /dev. */
struct krts_node {
	struct krts_resource resource;
	struct krts_node_core __rcu *core;
};

/* Add it to the mode for a major number of its own. Otherwise it is a misc device. */
#define KRTS_OWN_MAJOR S_IFCHR

int krts_node_add(const struct krts_owner *owner, struct krts_node *node, const char *name,
		  unsigned int mode, const struct krts_file_ops *ops, void *data);
void krts_node_wake(struct krts_node *node);
bool krts_file_may_block(const struct krts_file *file);

#endif
