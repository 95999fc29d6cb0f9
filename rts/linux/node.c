// SPDX-License-Identifier: GPL-2.0
/* Makes and removes character devices. */
#include <linux/export.h>
#include <linux/slab.h>

#include "node.h"
#include "../core/owner.h"
#include "../core/visitors.h"

static void wake_pollers(struct irq_work *wake)
{
	wake_up_all(&container_of(wake, struct krts_node_core, wake)->pollers);
}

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
		.minor = MISC_DYNAMIC_MINOR, .name = core->name, .fops = &krts_node_operations,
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
	krts_files_release(core);
	drop_core(node, core);
}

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
	cdev_init(&core->cdev, &krts_node_operations);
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
