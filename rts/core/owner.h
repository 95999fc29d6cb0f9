/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_LINUX_OWNER_H
#define _KRTS_LINUX_OWNER_H

#include <krts/owner.h>

int krts_owner_check(const struct krts_owner *owner, const struct krts_resource *resource);
int krts_copy_name(const struct krts_owner *owner, char *to, const char *name);
int krts_own(const struct krts_owner *owner, struct krts_resource *resource, enum krts_rank rank,
	     void (*release)(struct krts_resource *resource));
void krts_release_rank(struct krts_master *master, const struct device *device, enum krts_rank rank);

/* The same check, for what only a device can have. */
static inline int krts_device_check(const struct krts_owner *owner,
				    const struct krts_resource *resource)
{
	return krts_owner_check(owner, resource) ?: owner->device ? 0 : -ENODEV;
}

#endif
