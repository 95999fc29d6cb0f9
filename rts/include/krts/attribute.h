/* SPDX-License-Identifier: GPL-2.0 */
/* One value as text, in sysfs or debugfs. */
#ifndef _KRTS_ATTRIBUTE_H
#define _KRTS_ATTRIBUTE_H

#include <krts/owner.h>
#include <linux/device.h>

/**
 * struct krts_attribute_ops - each runs inside a boundary
 * @show: returns the length of the text, even if that does not fit, or an errno
 * @store: is given the text without the white space around it; optional
 */
struct krts_attribute_ops {
	ssize_t (*show)(void *data, char *buffer, size_t size);
	int (*store)(void *data, const char *text, size_t length);
};

enum krts_attribute_place {
	KRTS_SYSFS,	/* in the folder of the device, or else of the module */
	KRTS_DEBUGFS,	/* in a folder that is named after the module */
};

struct krts_attribute {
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

int krts_attribute_add(const struct krts_owner *owner, struct krts_attribute *attribute,
		       const char *name, enum krts_attribute_place place,
		       const struct krts_attribute_ops *ops, void *data);

#endif
