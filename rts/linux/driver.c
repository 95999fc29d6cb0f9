// SPDX-License-Identifier: GPL-2.0
/* What drivers share on any bus: probing, and the order in which a device's resources go. */
#include <linux/export.h>

#include "../core/boundary.h"
#include "dma.h"
#include "driver.h"
#include "../core/owner.h"

/* Its place among a device's managed resources says that the device can own things. */
static void binding(struct device *device, void *master)
{
}

static int is_of(struct device *device, void *master, void *wanted)
{
	return *(struct krts_master **)master == wanted;
}

bool krts_is_bound(struct krts_master *master, struct device *device)
{
	return devres_find(device, binding, is_of, master);
}

/* The device must be kept off memory before that is freed, even if its driver has faulted. */
static void tear_down(struct krts_driver *driver, struct device *device, bool is_probed)
{
	struct krts_client *client = driver->master->client;

	krts_release_rank(driver->master, device, KRTS_RANK_ENTRANCE);
	if (is_probed && driver->ops->remove)
		krts_call_for(KRTS_TEARING_DOWN, client, driver->ops->remove, driver->data, device);
	if (dev_is_pci(device))
		pci_clear_master(to_pci_dev(device));
	else if (READ_ONCE(client->refusal))
		krts_dma_abandon(device);
	devres_destroy(device, binding, NULL, NULL);
	for (enum krts_rank rank = KRTS_RANK_ENTRANCE; rank <= KRTS_RANK_PASSIVE; rank++)
		krts_release_rank(driver->master, device, rank);
}

int krts_driver_probe(struct krts_driver *driver, struct device *device)
{
	struct krts_master **master = devres_alloc(binding, sizeof(*master), GFP_KERNEL);
	int error;

	if (!master)
		return -ENOMEM;
	*master = driver->master;
	devres_add(device, master);
	error = krts_call_for(KRTS_PROBING, driver->master->client, driver->ops->probe, driver->data,
			      device);
	if (error < 0)
		tear_down(driver, device, false);
	return min(error, 0);
}

/* From the bus's own remove, so the device still has its power and all that devm_ gave. */
void krts_driver_remove(struct krts_driver *driver, struct device *device)
{
	tear_down(driver, device, true);
}

int krts_driver_prepare(const struct krts_owner *owner, struct krts_driver *driver, const char *name,
			const struct krts_driver_ops *ops, void *data)
{
	int error = krts_owner_check(owner, &driver->resource);

	if (error)
		return error;
	memset(driver, 0, sizeof(*driver));
	driver->master = owner->master;
	driver->ops = ops;
	driver->data = data;
	return krts_copy_name(owner, driver->name, name);
}

static void detach(struct krts_resource *resource)
{
	__krts_interrupt_detach(container_of(resource, struct krts_interrupt, resource));
}

static int irq_of(struct device *device, unsigned int index)
{
	return dev_is_pci(device) ? pci_irq_vector(to_pci_dev(device), index) ?: -ENXIO :
				    platform_get_irq(to_platform_device(device), index);
}

int krts_device_attach(const struct krts_owner *owner, struct krts_interrupt *interrupt,
		       unsigned int index)
{
	int irq = krts_device_check(owner, &interrupt->resource) ?: irq_of(owner->device, index);

	if (irq < 0)
		return irq;
	return krts_interrupt_attach_to(owner->master, interrupt, irq) ?:
	       krts_own(owner, &interrupt->resource, KRTS_RANK_HANDLER, detach);
}
EXPORT_SYMBOL_GPL(krts_device_attach);
