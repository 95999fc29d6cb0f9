/* SPDX-License-Identifier: GPL-2.0 */
/* The match table is filled in at run time. checkpatch-except: CONST_STRUCT */
/**
 * DOC: PCI and platform drivers
 *
 * A device that one of these drivers probes can own resources; see krts_owner(). krts removes them
 * when the probe fails or the device is unbound.
 */
#ifndef _KRTS_DRIVER_H
#define _KRTS_DRIVER_H

#include <krts/interrupt.h>
#include <krts/owner.h>
#include <linux/pci.h>
#include <linux/platform_device.h>

/**
 * struct krts_driver_ops - the operations of a driver
 * @probe: takes charge of a device, and returns 0 or a negative errno; after an error, krts
 *	removes whatever the device owns by then
 * @remove: optionally quiets the device; its nodes, attributes, work items and packet filters
 *	are already closed, but its interrupt handlers are still attached
 *
 * Each operation runs inside a boundary.
 */
struct krts_driver_ops {
	int (*probe)(void *data, struct device *device);
	void (*remove)(void *data, struct device *device);
};

/**
 * struct krts_driver - a PCI or platform driver
 *
 * Its members are private. krts_pci_driver_add() or krts_platform_driver_add() sets it up, and
 * krts_remove() removes it early.
 */
struct krts_driver {
	/* private: */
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

/**
 * krts_pci_driver_add() - register a PCI driver
 * @owner: the result of ``krts_owner(NULL)``
 * @driver: the driver, which must last until it is removed
 * @name: its name, which is copied
 * @ids: the devices that it drives; the table must last as long as @driver
 * @ops: its operations, which must last as long as @driver
 * @data: is passed to the operations
 *
 * krts enables each device before it is probed.
 *
 * Context: Process context; may sleep.
 * Return: 0, -EINVAL for a bad name, -EBUSY if @driver or the name is already in use, or -ENOMEM.
 */
int krts_pci_driver_add(const struct krts_owner *owner, struct krts_driver *driver, const char *name,
			const struct pci_device_id *ids, const struct krts_driver_ops *ops,
			void *data);

/**
 * krts_platform_driver_add() - register a platform driver
 * @owner: the result of ``krts_owner(NULL)``
 * @driver: the driver, which must last until it is removed
 * @name: its name, which is copied; it drives the devices that have this name
 * @compatible: is copied; unless it is NULL or empty, the driver also drives the devices that
 *	the firmware lists as compatible with it
 * @ops: its operations, which must last as long as @driver
 * @data: is passed to the operations
 *
 * Context: Process context; may sleep.
 * Return: the same as krts_pci_driver_add().
 */
int krts_platform_driver_add(const struct krts_owner *owner, struct krts_driver *driver,
			     const char *name, const char *compatible,
			     const struct krts_driver_ops *ops, void *data);

/**
 * krts_device_attach() - attach a handler to an interrupt of a device, until the device is unbound
 * @owner: the result of krts_owner() for the device
 * @interrupt: the handler, which must last until then; for a PCI device's line it needs IRQF_SHARED
 * @index: which of the device's interrupts, counted from 0
 *
 * Context: Process context; may sleep.
 * Return: 0, -ENODEV if the device is not bound, or an error of krts_interrupt_attach().
 */
int krts_device_attach(const struct krts_owner *owner, struct krts_interrupt *interrupt,
		       unsigned int index);

#endif
