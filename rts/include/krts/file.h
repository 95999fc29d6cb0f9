/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Character devices
 *
 * A *node* is a name in /dev with operations of yours behind it. Its files can safely stay open
 * after the device has been unbound or the module has been unloaded.
 */
#ifndef _KRTS_FILE_H
#define _KRTS_FILE_H

#include <krts/owner.h>
#include <linux/poll.h>

/**
 * struct krts_file - one open file
 * @data: the pointer that was given to krts_node_add()
 * @state: for the driver's own use; it starts as NULL
 * @file: the kernel's file
 */
struct krts_file {
	void *data;
	void *state;
	struct file *file;
};

/**
 * struct krts_file_ops - the operations of a node's files
 * @open: returns 0, or a negative errno that refuses the open
 * @read: as in the kernel's file_operations; it is not called for a count of 0
 * @write: as in the kernel's file_operations; it is not called for a count of 0
 * @ioctl: as unlocked_ioctl in the kernel's file_operations
 * @poll: returns the events that are ready, such as EPOLLIN; call krts_node_wake() when they change
 * @release: is called at the last close, or when the node is removed
 * @free: is called after @release, even if that ran out of memory halfway
 *
 * Each operation is optional, and runs inside a boundary.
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

/**
 * struct krts_node - a name in /dev
 *
 * Its members are private. krts_node_add() sets it up, and krts_remove() removes it early.
 */
struct krts_node {
	/* private: */
	struct krts_resource resource;
	struct krts_node_core __rcu *core;
};

/**
 * define KRTS_OWN_MAJOR - add this to a node's mode to give it a major number of its own
 *
 * Without it, the node is a misc device.
 */
#define KRTS_OWN_MAJOR S_IFCHR

/**
 * krts_node_add() - make a character device, and its name in /dev
 * @owner: the result of krts_owner()
 * @node: the node, which must last until it is removed
 * @name: its name, which is copied
 * @mode: its permissions, and optionally KRTS_OWN_MAJOR
 * @ops: the operations of its files, which are copied
 * @data: is given to the operations, in each &struct krts_file
 *
 * When the node is removed, any waits in its operations end, and each open file is released. Files
 * that stay open then give -ENODEV.
 *
 * Context: Process context; may sleep.
 * Return: 0, -EINVAL for a bad name, -EBUSY if @node is already in use, or the kernel's errno.
 */
int krts_node_add(const struct krts_owner *owner, struct krts_node *node, const char *name,
		  unsigned int mode, const struct krts_file_ops *ops, void *data);

/**
 * krts_node_wake() - make the processes that poll a node's files ask again
 * @node: the node; one that is not in use is ignored
 *
 * Context: Any, even a protected action on PREEMPT_RT.
 */
void krts_node_wake(struct krts_node *node);

/**
 * krts_file_may_block() - tell whether a read or a write may wait
 * @file: the open file
 *
 * Context: One of the file's operations.
 * Return: false if the file has O_NONBLOCK.
 */
bool krts_file_may_block(const struct krts_file *file);

#endif
