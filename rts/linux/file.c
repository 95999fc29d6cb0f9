// SPDX-License-Identifier: GPL-2.0
/* Character devices. An open file holds krts and the node's core, but nothing of the client's. */
#include <krts/file.h>
#include <linux/cdev.h>
#include <linux/export.h>
#include <linux/miscdevice.h>
#include <linux/sched/task_stack.h>
#include <linux/slab.h>

#include "../fault/boundary.h"
#include "../heap/memory.h"
#include "owner.h"
#include "visitors.h"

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
		else	/* Whoever closed it releases the files. Pairs with release_node(). */
			wait_event(core->pollers, smp_load_acquire(&core->is_gone));
	}
	kfree(open);
	put_device(&core->device);
	return 0;
}

static const struct file_operations node_operations = {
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

/**
 * krts_file_may_block() - tell whether a read or a write may wait
 * @file: the open file
 *
 * Context: One of its operations.
 * Return: false if it has O_NONBLOCK.
 */
bool krts_file_may_block(const struct krts_file *file)
{
	return !(file->file->f_flags & O_NONBLOCK);
}
EXPORT_SYMBOL_GPL(krts_file_may_block);

static void wake_pollers(struct irq_work *wake)
{
	wake_up_all(&container_of(wake, struct krts_node_core, wake)->pollers);
}

/**
 * krts_node_wake() - have whoever polls a node's files ask again
 * @node: one that is not in use is ignored
 *
 * Context: Any, a protected action on PREEMPT_RT included.
 */
void krts_node_wake(struct krts_node *node)
{
	struct krts_node_core *core;

	rcu_read_lock();
	core = rcu_dereference(node->core);
	if (core && wq_has_sleeper(&core->pollers))
		irq_work_queue(&core->wake);
	rcu_read_unlock();
}
EXPORT_SYMBOL_GPL(krts_node_wake);

static char *give_mode(const struct device *device, umode_t *mode, kuid_t *user, kgid_t *group)
{
	if (mode)
		*mode = container_of(device, struct krts_node_core, device)->mode;
	return NULL;
}

static void free_core(struct device *device)
{
	kfree(container_of(device, struct krts_node_core, device));
}

/* The parameter became const in Linux 6.3. */
static const struct device_type node_type = { .devnode = (void *)give_mode, .release = free_core };

static int publish_with_major(struct krts_node_core *core)
{
	int error = dev_set_name(&core->device, "%s", core->name) ?:
		    alloc_chrdev_region(&core->device.devt, 0, 1, core->name);

	if (error)
		return error;
	error = cdev_device_add(&core->cdev, &core->device);
	if (error)
		unregister_chrdev_region(core->device.devt, 1);
	return error;
}

/*
 * The misc layer holds one lock for the whole machine while it opens a device, so a client
 * that waited or died there would stop them all. A cdev for this number alone comes first.
 */
static int publish_as_misc(struct krts_node_core *core)
{
	int error;

	core->misc = (struct miscdevice){
		.minor = MISC_DYNAMIC_MINOR, .name = core->name, .fops = &node_operations,
		.parent = core->device.parent, .mode = core->mode,
	};
	error = misc_register(&core->misc);
	if (error)
		return error;
	cdev_set_parent(&core->cdev, &core->device.kobj);
	error = cdev_add(&core->cdev, MKDEV(MISC_MAJOR, core->misc.minor), 1);
	if (error)
		misc_deregister(&core->misc);
	return error;
}

static void drop_core(struct krts_node *node, struct krts_node_core *core)
{
	RCU_INIT_POINTER(node->core, NULL);
	synchronize_rcu_expedited();
	irq_work_sync(&core->wake);
	put_device(&core->device);
}

static void release_node(struct krts_resource *resource)
{
	struct krts_node *node = container_of(resource, struct krts_node, resource);
	struct krts_node_core *core = rcu_dereference_protected(node->core, true);

	if (core->device.devt) {
		cdev_device_del(&core->cdev, &core->device);
		unregister_chrdev_region(core->device.devt, 1);
	} else {
		cdev_del(&core->cdev);
		misc_deregister(&core->misc);
	}
	mutex_lock(&core->lock);
	while (!list_empty(&core->files))
		release_in_client(list_first_entry(&core->files, struct open_file, link),
				  KRTS_TEARING_DOWN);
	mutex_unlock(&core->lock);
	/* Pairs with node_release(). */
	smp_store_release(&core->is_gone, true);
	wake_up_all(&core->pollers);
	drop_core(node, core);
}

/**
 * krts_node_add() - make a character device, and its name in /dev
 * @owner: krts_owner()
 * @node: must last until it is removed
 * @name: is copied
 * @mode: its permissions, and perhaps KRTS_OWN_MAJOR
 * @ops: are copied
 * @data: for them
 *
 * When it is removed, waits in its operations end, and each open file is released. The
 * files that stay open then give -ENODEV.
 *
 * Context: Process context; may sleep.
 * Return: 0; -EINVAL for the name; -EBUSY if @node is in use; or the kernel's errno.
 */
int krts_node_add(const struct krts_owner *owner, struct krts_node *node, const char *name,
		  unsigned int mode, const struct krts_file_ops *ops, void *data)
{
	int error = krts_owner_check(owner, &node->resource);
	struct krts_node_core *core = error ? NULL : kzalloc(sizeof(*core), GFP_KERNEL_ACCOUNT);

	if (!core)
		return error ?: -ENOMEM;
	device_initialize(&core->device);
	core->device.type = &node_type;
	core->device.parent = owner->device;
	krts_visitors_open(&core->visitors, owner->master);
	cdev_init(&core->cdev, &node_operations);
	core->cdev.owner = THIS_MODULE;
	core->ops = *ops;
	core->data = data;
	core->mode = mode & 0777;
	mutex_init(&core->lock);
	INIT_LIST_HEAD(&core->files);
	init_waitqueue_head(&core->pollers);
	init_irq_work(&core->wake, wake_pollers);
	rcu_assign_pointer(node->core, core);

	error = krts_copy_name(owner, core->name, name) ?:
		mode & KRTS_OWN_MAJOR ? publish_with_major(core) : publish_as_misc(core);
	if (error) {
		krts_visitors_close(&core->visitors);
		drop_core(node, core);
		return error;
	}
	node->resource.visitors = &core->visitors;
	return krts_own(owner, &node->resource, KRTS_RANK_ENTRANCE, release_node);
}
EXPORT_SYMBOL_GPL(krts_node_add);
