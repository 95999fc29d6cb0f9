/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_LINUX_NODE_H
#define _KRTS_LINUX_NODE_H

#include <krts/file.h>
#include <linux/cdev.h>
#include <linux/miscdevice.h>

/* The part of a node that lasts while any of its files is open. */
struct krts_node_core {
	struct device device;		/* counts the references, for a misc device too */
	struct krts_visitors visitors;
	struct krts_file_ops ops;
	void *data;
	struct mutex lock;		/* covers the files, and is held to release one */
	struct list_head files;		/* that the client has yet to release */
	wait_queue_head_t pollers;
	struct irq_work wake;
	bool is_gone;
	umode_t mode;
	struct miscdevice misc;
	struct cdev cdev;
	char name[KRTS_NAME_SIZE];
};

extern const struct file_operations krts_node_operations;

void krts_files_release(struct krts_node_core *core);

#endif
