// SPDX-License-Identifier: GPL-2.0
/* C finds QEMU's edu device, and Ada drives it. */
#include <krts/krts.h>
#include <linux/pci.h>

#include "factorial.h"

static int probe(struct pci_dev *device, const struct pci_device_id *id)
{
	return pcim_enable_device(device) ?:
	       pcim_iomap_regions(device, BIT(0), KBUILD_MODNAME) ?:
	       factorial_probe(pcim_iomap_table(device)[0], device->irq);
}

static void remove(struct pci_dev *device)
{
	factorial_remove();
}

static const struct pci_device_id ids[] = { { PCI_DEVICE(0x1234, 0x11e8) }, {} };

static struct pci_driver driver = {
	.name = KBUILD_MODNAME, .id_table = ids, .probe = probe, .remove = remove,
};

static int factorial_elaborate(void)
{
	return pci_register_driver(&driver);
}

static void factorial_finalize(void)
{
	pci_unregister_driver(&driver);
}

KRTS_MODULE(.elaborate = factorial_elaborate, .finalize = factorial_finalize);
MODULE_DESCRIPTION("krts sample: an Ada task that an interrupt releases");
MODULE_LICENSE("GPL");
