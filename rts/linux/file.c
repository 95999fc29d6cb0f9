// SPDX-License-Identifier: GPL-2.0
/* The open files of character devices. One holds krts and the node's core, but nothing of the client's. */
#include <linux/export.h>
#include <linux/sched/task_stack.h>
#include <linux/slab.h>

#include "../core/boundary.h"
#include "../core/memory.h"
#include "node.h"
#include "../core/visitors.h"

struct open_file {
	struct krts_file file;
	struct krts_node_core *core;
	struct list_head link;
};

/* Even a missing operation must not be taken for a live device's. */
static long visit(struct file *file, void *function, int missing, long a, long b, long c)
{
	struct open_file *open = file->private_data;

	if (unlikely(!function))
		return krts_is_closed(&open->core->visitors) ? -ENODEV : missing;
	return krts_visit((long)&open->file, a, b, c, function, &open->core->visitors);
}

/* From a visitor of krts's own, whose clean-ups are then not for the client's faults. */
static int call_client(const struct krts_node_core *core, void *function, struct krts_file *file)
{
	return __krts_call((long)file, 0, 0, 0, 0, 0, core->visitors.master->client, function);
}

static const struct krts_file_ops *ops_of(const struct file *file)
{
	return &((struct open_file *)file->private_data)->core->ops;
}

static ssize_t node_read(struct file *file, char __user *to, size_t count, loff_t *position)
{
	return count ? visit(file, ops_of(file)->read, -EINVAL, (__force long)to, count,
			     (long)position) : 0;
}

static ssize_t node_write(struct file *file, const char __user *from, size_t count, loff_t *position)
{
	return count ? visit(file, ops_of(file)->write, -EINVAL, (__force long)from, count,
			     (long)position) : 0;
}

static long node_ioctl(struct file *file, unsigned int command, unsigned long argument)
{
	return visit(file, ops_of(file)->ioctl, -ENOTTY, command, argument, 0);
}

/* poll() and select() queue entries that are on the stack of the thread, which is dying. */
static void abandon_poll(void *data)
{
	wait_queue_head_t *pollers = data;
	struct poll_wqueues *own = NULL;
	struct wait_queue_entry *entry;
	unsigned long flags;

	spin_lock_irqsave(&pollers->lock, flags);
	list_for_each_entry(entry, &pollers->head, entry)
		if (object_is_on_stack(entry->private))
			own = entry->private;
	spin_unlock_irqrestore(&pollers->lock, flags);
	if (own)
		poll_freewait(own);
}

static int poll_in_client(struct krts_file *file)
{
	struct krts_node_core *core = container_of(file, struct open_file, file)->core;

	krts_at_death(abandon_poll, &core->pollers);
	return call_client(core, core->ops.poll, file);
}

static __poll_t node_poll(struct file *file, poll_table *table)
{
	struct open_file *open = file->private_data;
	int events;

	poll_wait(file, &open->core->pollers, table);
	events = visit(file, ops_of(file)->poll ? poll_in_client : NULL, (__force int)DEFAULT_POLLMASK,
		       0, 0, 0);
	return events < 0 ? EPOLLERR | EPOLLHUP : (__force __poll_t)events;
}

/* The thread is dying, so the kernel will never put what it took to open the file. */
static void abandon_file(void *data)
{
	struct open_file *open = data;
	struct cdev *cdev = file_inode(open->file.file)->i_cdev;

	module_put(cdev->owner);
	kobject_put(&cdev->kobj);
	module_put(THIS_MODULE);
	krts_memory_put(open);
}

/* As a visitor, so that the file is listed before the node can be removed. */
static int open_in_client(struct open_file *open)
{
	struct krts_node_core *core = open->core;

	if (core->ops.open) {
		int error;

		krts_at_death(abandon_file, open);
		error = call_client(core, core->ops.open, &open->file);
		if (error < 0)
			return error;
	}
	mutex_lock(&core->lock);
	list_add(&open->link, &core->files);
	mutex_unlock(&core->lock);
	return 0;
}

static int node_open(struct inode *inode, struct file *file)
{
	struct krts_node_core *core = file->private_data ?
		container_of(file->private_data, struct krts_node_core, misc) :
		container_of(inode->i_cdev, struct krts_node_core, cdev);
	struct open_file *open = kmalloc(sizeof(*open), GFP_KERNEL_ACCOUNT);
	int error;

	if (!open)
		return -ENOMEM;
	*open = (struct open_file){ { core->data, NULL, file }, core };
	error = krts_visit((long)open, 0, 0, 0, open_in_client, &core->visitors);
	if (error) {
		kfree(open);
		return error;
	}
	get_device(&core->device);
	file->private_data = open;
	return 0;
}

static void release_in_client(struct open_file *open, enum krts_duty duty)
{
	struct krts_client *client = open->core->visitors.master->client;
	const struct krts_file_ops *ops = &open->core->ops;

	list_del_init(&open->link);
	if (ops->release)
		krts_call_for(duty, client, ops->release, &open->file, NULL);
	if (ops->free)
		krts_call_for(duty, client, ops->free, &open->file, NULL);
}

static void abandon_release(void *data)
{
	struct open_file *open = data;

	mutex_unlock(&open->core->lock);
	put_device(&open->core->device);
	abandon_file(open);
}

static int release_once(struct open_file *open)
{
	mutex_lock(&open->core->lock);
	if (!list_empty(&open->link)) {
		krts_at_death(abandon_release, open);
		release_in_client(open, KRTS_CLOSING);
	}
	mutex_unlock(&open->core->lock);
	return 0;
}

static int node_release(struct inode *inode, struct file *file)
{
	struct open_file *open = file->private_data;
	struct krts_node_core *core = open->core;

	/* As a visitor if it can, so that a release that removes the node is refused. */
	if (krts_visit((long)open, 0, 0, 0, release_once, &core->visitors)) {
		if (!krts_is_closed(&core->visitors))
			release_once(open);
		else	/* Whoever closed it releases the files. Pairs with krts_files_release(). */
			wait_event(core->pollers, smp_load_acquire(&core->is_gone));
	}
	kfree(open);
	put_device(&core->device);
	return 0;
}

/* For a node that has been closed. */
void krts_files_release(struct krts_node_core *core)
{
	mutex_lock(&core->lock);
	while (!list_empty(&core->files))
		release_in_client(list_first_entry(&core->files, struct open_file, link),
				  KRTS_TEARING_DOWN);
	mutex_unlock(&core->lock);
	/* Pairs with node_release(). */
	smp_store_release(&core->is_gone, true);
	wake_up_all(&core->pollers);
}

const struct file_operations krts_node_operations = {
	.owner = THIS_MODULE,
	.open = node_open,
	.read = node_read,
	.write = node_write,
	.llseek = no_seek_end_llseek,
	.unlocked_ioctl = node_ioctl,
	.compat_ioctl = compat_ptr_ioctl,
	.poll = node_poll,
	.release = node_release,
};

bool krts_file_may_block(const struct krts_file *file)
{
	return !(file->file->f_flags & O_NONBLOCK);
}
EXPORT_SYMBOL_GPL(krts_file_may_block);
