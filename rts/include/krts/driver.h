/* SPDX-License-Identifier: GPL-2.0 */
/* PCI and platform drivers. The match table is filled in. checkpatch-except: CONST_STRUCT */
#ifndef _KRTS_DRIVER_H
#define _KRTS_DRIVER_H

#include <krts/interrupt.h>
#include <krts/owner.h>
#include <linux/pci.h>
#include <linux/platform_device.h>

/**
 * struct krts_driver_ops - each runs inside a boundary
 * @probe: returns 0 or an errno; what krts_owner(device) has taken by then is given back
 * @remove: quiets the device, once its entrances are closed; optional
 */
struct krts_driver_ops {
	int (*probe)(void *data, struct device *device);
	void (*remove)(void *data, struct device *device);
};

struct krts_driver {
	struct krts_resource resource;
	struct krts_master *master;
	const struct krts_driver_ops *ops;
	void *data;
	char name[KRTS_NAME_SIZE];
	union {
		struct pci_driver pci;
		struct {
			struct platform_driver platform;
			struct of_device_id compatible[2];
		};
	};
};

int krts_pci_driver_add(const struct krts_owner *owner, struct krts_driver *driver, const char *name,
			const struct pci_device_id *ids, const struct krts_driver_ops *ops,
			void *data);
int krts_platform_driver_add(const struct krts_owner *owner, struct krts_driver *driver,
			     const char *name, const char *compatible,
			     const struct krts_driver_ops *ops, void *data);
int krts_device_attach(const struct krts_owner *owner, struct krts_interrupt *interrupt,
		       unsigned int index);

#endif
