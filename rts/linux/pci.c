// SPDX-License-Identifier: GPL-2.0
/* PCI drivers. */
#include <linux/export.h>

#include "driver.h"
#include "../core/owner.h"

static struct krts_driver *driver_of(struct pci_dev *device)
{
	return container_of(to_pci_driver(device->dev.driver), struct krts_driver, pci);
}

static int probe_pci(struct pci_dev *device, const struct pci_device_id *id)
{
	return pcim_enable_device(device) ?: krts_driver_probe(driver_of(device), &device->dev);
}

static void remove_pci(struct pci_dev *device)
{
	krts_driver_remove(driver_of(device), &device->dev);
}

static void release_pci(struct krts_resource *resource)
{
	pci_unregister_driver(&container_of(resource, struct krts_driver, resource)->pci);
}

int krts_pci_driver_add(const struct krts_owner *owner, struct krts_driver *driver, const char *name,
			const struct pci_device_id *ids, const struct krts_driver_ops *ops,
			void *data)
{
	struct krts_client *client = owner->site->client;
	int error = krts_driver_prepare(owner, driver, name, ops, data);

	if (error)
		return error;
	driver->pci.name = driver->name;
	driver->pci.id_table = ids;
	driver->pci.probe = probe_pci;
	driver->pci.remove = remove_pci;
	return __pci_register_driver(&driver->pci, client->module, client->name) ?:
	       krts_own(owner, &driver->resource, KRTS_RANK_DRIVER, release_pci);
}
EXPORT_SYMBOL_GPL(krts_pci_driver_add);
