/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Attributes
 *
 * An attribute is a file in sysfs or debugfs that holds one value as text.
 */
#ifndef _KRTS_ATTRIBUTE_H
#define _KRTS_ATTRIBUTE_H

#include <krts/owner.h>
#include <linux/device.h>

/**
 * struct krts_attribute_ops - the operations of an attribute
 * @show: writes the value into the buffer, without a line end; it returns the length of the
 *	whole text even if that did not fit, or a negative errno
 * @store: is given what was written, without the white space around it, and returns 0 or a
 *	negative errno; it is NULL for a read-only attribute
 *
 * Each operation runs inside a boundary.
 */
struct krts_attribute_ops {
	ssize_t (*show)(void *data, char *buffer, size_t size);
	int (*store)(void *data, const char *text, size_t length);
};

/**
 * enum krts_attribute_place - where the file of an attribute appears
 * @KRTS_SYSFS: In the sysfs folder of its owner, which is a device or the module.
 * @KRTS_DEBUGFS: In a debugfs folder that is named after the module.
 */
enum krts_attribute_place {
	KRTS_SYSFS,
	KRTS_DEBUGFS,
};

/**
 * struct krts_attribute - a value in sysfs or debugfs
 *
 * Its members are private. krts_attribute_add() sets it up, and krts_remove() removes it early.
 */
struct krts_attribute {
	/* private: */
	struct krts_resource resource;
	struct krts_visitors visitors;
	const struct krts_attribute_ops *ops;
	void *data;
	union {
		struct attribute plain;
		struct device_attribute of_device;
		struct module_attribute of_module;
	};
	struct kobject *folder;
	struct dentry *dentry;
	char name[KRTS_NAME_SIZE];
};

/**
 * krts_attribute_add() - show a value in a file
 * @owner: the result of krts_owner()
 * @attribute: the attribute, which must last until it is removed
 * @name: the name of the file, which is copied
 * @place: the file system that it goes in
 * @ops: its operations, which must last as long as @attribute; if they can store, root can write
 * @data: is passed to the operations
 *
 * Context: Process context; may sleep.
 * Return: 0, -EINVAL for a bad name, -EBUSY if @attribute is already in use, or the kernel's errno.
 */
int krts_attribute_add(const struct krts_owner *owner, struct krts_attribute *attribute,
		       const char *name, enum krts_attribute_place place,
		       const struct krts_attribute_ops *ops, void *data);

#endif
