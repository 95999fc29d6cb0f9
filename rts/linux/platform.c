// SPDX-License-Identifier: GPL-2.0
/* Platform drivers. */
#include <linux/export.h>

#include "driver.h"
#include "../core/owner.h"

static struct krts_driver *driver_of(struct platform_device *device)
{
	return container_of(device->dev.driver, struct krts_driver, platform.driver);
}

static int probe_platform(struct platform_device *device)
{
	return krts_driver_probe(driver_of(device), &device->dev);
}

/* It returned an int before Linux 6.11. */
#define REMOVE_RESULT typeof(((struct platform_driver *)NULL)->remove(NULL))

static REMOVE_RESULT remove_platform(struct platform_device *device)
{
	krts_driver_remove(driver_of(device), &device->dev);
	return (REMOVE_RESULT)0;
}

static void release_platform(struct krts_resource *resource)
{
	platform_driver_unregister(&container_of(resource, struct krts_driver, resource)->platform);
}

int krts_platform_driver_add(const struct krts_owner *owner, struct krts_driver *driver,
			     const char *name, const char *compatible,
			     const struct krts_driver_ops *ops, void *data)
{
	int error = krts_driver_prepare(owner, driver, name, ops, data);

	if (error)
		return error;
	if (strscpy(driver->compatible->compatible, compatible ?: "",
		    sizeof(driver->compatible->compatible)) < 0)
		return -EINVAL;
	driver->platform.driver.name = driver->name;
	driver->platform.driver.of_match_table = driver->compatible;
	driver->platform.probe = probe_platform;
	driver->platform.remove = remove_platform;
	return __platform_driver_register(&driver->platform, owner->site->client->module) ?:
	       krts_own(owner, &driver->resource, KRTS_RANK_DRIVER, release_platform);
}
EXPORT_SYMBOL_GPL(krts_platform_driver_add);
