// SPDX-License-Identifier: GPL-2.0
/* What drivers share on any bus: probing, and the order in which a device's resources go. */
#include <krts/boundary.h>
#include <linux/export.h>

#include "driver.h"
#include "owner.h"

struct binding {
	struct krts_driver *driver;
	bool is_probed;
};

/* The device must be kept off memory before that is freed, even if its driver has faulted. */
static void tear_down(struct device *device, void *resource)
{
	struct binding *binding = resource;
	struct krts_driver *driver = binding->driver;

	krts_release_rank(driver->master, device, KRTS_RANK_ENTRANCE);
	if (binding->is_probed && driver->ops->remove)
		__krts_call((long)driver->data, (long)device, 0, 0, 0, 0, driver->master->client,
			    driver->ops->remove);
	if (dev_is_pci(device))
		pci_clear_master(to_pci_dev(device));
	for (enum krts_rank rank = KRTS_RANK_ENTRANCE; rank <= KRTS_RANK_PASSIVE; rank++)
		krts_release_rank(driver->master, device, rank);
}

bool krts_is_bound(struct krts_master *master, struct device *device)
{
	struct binding *binding = devres_find(device, tear_down, NULL, NULL);

	return binding && binding->driver->master == master;
}

/* The binding goes to the end of the device's list, to be released before what probe() took. */
int krts_driver_probe(struct krts_driver *driver, struct device *device)
{
	struct binding *binding = devres_alloc(tear_down, sizeof(*binding), GFP_KERNEL);
	int error;

	if (!binding)
		return -ENOMEM;
	binding->driver = driver;
	devres_add(device, binding);
	error = __krts_call((long)driver->data, (long)device, 0, 0, 0, 0, driver->master->client,
			    driver->ops->probe);
	binding->is_probed = error >= 0;
	devres_add(device, devres_remove(device, tear_down, NULL, NULL));
	return min(error, 0);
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

/**
 * krts_device_attach() - attach a handler to one of a device's interrupts, until it is unbound
 * @owner: krts_owner() of the device
 * @interrupt: must last until then; a PCI device's line needs IRQF_SHARED
 * @index: 0 for its first interrupt
 *
 * Context: Process context; may sleep.
 * Return: 0; -ENODEV if it is not bound; or as krts_interrupt_attach_to().
 */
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
