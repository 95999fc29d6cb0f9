/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_LINUX_DRIVER_H
#define _KRTS_LINUX_DRIVER_H

#include <krts/driver.h>

int krts_driver_prepare(const struct krts_owner *owner, struct krts_driver *driver, const char *name,
			const struct krts_driver_ops *ops, void *data);
int krts_driver_probe(struct krts_driver *driver, struct device *device);
void krts_driver_remove(struct krts_driver *driver, struct device *device);
void krts_drivers_init(void);

#endif
