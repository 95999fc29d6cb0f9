// SPDX-License-Identifier: GPL-2.0
/* Attributes, in sysfs and debugfs. */
#include <krts/attribute.h>
#include <linux/debugfs.h>
#include <linux/export.h>
#include <linux/seq_file.h>

#include "../core/owner.h"
#include "../core/visitors.h"

/* @page is one. */
static ssize_t show(struct krts_attribute *attribute, char *page)
{
	ssize_t length = krts_visit((long)attribute->data, (long)page, PAGE_SIZE - 2, 0,
				    attribute->ops->show, &attribute->visitors);

	if (length < 0)
		return length;
	if (length > PAGE_SIZE - 2)
		return -EFBIG;
	page[length] = '\n';
	return length + 1;
}

static ssize_t store(struct krts_attribute *attribute, const char *page, size_t count)
{
	struct krts_string text = krts_trim(krts_bytes(page, count));
	int error;

	if (!attribute->ops->store)
		return -EACCES;
	/* sysfs would cut it, and store the rest as another value. */
	if (count >= PAGE_SIZE)
		return -E2BIG;
	error = krts_visit((long)attribute->data, (long)text.data, text.length, 0,
			   attribute->ops->store, &attribute->visitors);
	return error < 0 ? error : (ssize_t)count;
}

static ssize_t device_show(struct device *device, struct device_attribute *of_device, char *page)
{
	return show(container_of(of_device, struct krts_attribute, of_device), page);
}

static ssize_t device_store(struct device *device, struct device_attribute *of_device,
			    const char *page, size_t count)
{
	return store(container_of(of_device, struct krts_attribute, of_device), page, count);
}

static ssize_t module_show(struct module_attribute *of_module, struct module_kobject *module,
			   char *page)
{
	return show(container_of(of_module, struct krts_attribute, of_module), page);
}

static ssize_t module_store(struct module_attribute *of_module, struct module_kobject *module,
			    const char *page, size_t count)
{
	return store(container_of(of_module, struct krts_attribute, of_module), page, count);
}

/* seq_file's first buffer is a page. */
static int debug_show(struct seq_file *file, void *unused)
{
	char *page;
	ssize_t length = seq_get_buf(file, &page) < PAGE_SIZE ? -EFBIG : show(file->private, page);

	if (length < 0)
		return length;
	seq_commit(file, length);
	return 0;
}

static ssize_t debug_write(struct file *file, const char __user *from, size_t count, loff_t *position)
{
	char *text = count < PAGE_SIZE ? memdup_user_nul(from, count) : ERR_PTR(-E2BIG);
	ssize_t result;

	if (IS_ERR(text))
		return PTR_ERR(text);
	result = count ? store(file_inode(file)->i_private, text, count) : 0;
	kfree(text);
	return result;
}

static int debug_open(struct inode *inode, struct file *file)
{
	return single_open(file, debug_show, inode->i_private);
}

static const struct file_operations debug_operations = {
	.owner = THIS_MODULE,
	.open = debug_open,
	.read = seq_read,
	.write = debug_write,
	.llseek = seq_lseek,
	.release = single_release,
};

/* As everywhere in the kernel, a driver works on where there is no debugfs. */
static int add_to_debugfs(struct krts_client *client, struct krts_attribute *attribute)
{
	static DEFINE_MUTEX(folders_lock);

	mutex_lock(&folders_lock);
	if (!client->debugfs)
		client->debugfs = debugfs_create_dir(client->name, NULL);
	mutex_unlock(&folders_lock);
	attribute->dentry = debugfs_create_file(attribute->name, attribute->plain.mode & 0600,
						client->debugfs, attribute, &debug_operations);
	return PTR_ERR(attribute->dentry) == -EEXIST ? -EEXIST : 0;
}

static int add_to_sysfs(const struct krts_owner *owner, struct krts_attribute *attribute)
{
	if (owner->device) {
		attribute->of_device.show = device_show;
		attribute->of_device.store = device_store;
		attribute->folder = &owner->device->kobj;
	} else {
		attribute->of_module.show = module_show;
		attribute->of_module.store = module_store;
		attribute->folder = &owner->master->client->module->mkobj.kobj;
	}
	sysfs_attr_init(&attribute->plain);
	return sysfs_create_file(attribute->folder, &attribute->plain);
}

/* Removing the file waits until each thread has left it. */
static void leave_for_the_dead(struct krts_attribute *attribute)
{
	struct kernfs_node *node;

	if (!attribute->folder) {
		if (IS_ENABLED(CONFIG_DEBUG_FS))
			debugfs_file_put(attribute->dentry);
		return;
	}
	node = sysfs_break_active_protection(attribute->folder, &attribute->plain);
	if (node) {
		sysfs_put(node);
		kobject_put(attribute->folder);
	}
}

static void release_attribute(struct krts_resource *resource)
{
	struct krts_attribute *attribute = container_of(resource, struct krts_attribute, resource);

	for (unsigned int i = 0; i < attribute->visitors.deaths; i++)
		leave_for_the_dead(attribute);
	if (attribute->folder)
		sysfs_remove_file(attribute->folder, &attribute->plain);
	else
		debugfs_remove(attribute->dentry);
}

int krts_attribute_add(const struct krts_owner *owner, struct krts_attribute *attribute,
		       const char *name, enum krts_attribute_place place,
		       const struct krts_attribute_ops *ops, void *data)
{
	int error = krts_owner_check(owner, &attribute->resource);

	if (error)
		return error;
	*attribute = (struct krts_attribute){
		.resource.visitors = &attribute->visitors, .ops = ops, .data = data,
		.plain = { attribute->name, ops->store ? 0644 : 0444 },
	};
	krts_visitors_open(&attribute->visitors, owner->master);
	error = krts_copy_name(owner, attribute->name, name) ?:
		place == KRTS_DEBUGFS ? add_to_debugfs(owner->master->client, attribute) :
					add_to_sysfs(owner, attribute);
	if (error) {
		krts_visitors_close(&attribute->visitors);
		return error;
	}
	return krts_own(owner, &attribute->resource, KRTS_RANK_ENTRANCE, release_attribute);
}
EXPORT_SYMBOL_GPL(krts_attribute_add);
