// SPDX-License-Identifier: GPL-2.0
/* Reads and writes the registers of QEMU's edu device. QEMU's trace shows each access. */
#include <krts/krts.h>
#include <linux/pci.h>

#define EDU_IDENTITY 0x00
#define EDU_INVERTER 0x04
#define EDU_DMA_SOURCE 0x80

#define KRTS_DEFAULT_ORDER KRTS_LOW_ORDER_FIRST

KRTS_RECORD(identity, 32,
	    KRTS_FIELD(u16, magic, 0, 15),
	    KRTS_FIELD(u8, minor, 16, 23),
	    KRTS_FIELD(u8, major, 24, 31));
KRTS_RECORD(swapped, 32, KRTS_ORDER(KRTS_HIGH_ORDER_FIRST), KRTS_FIELD(u32, all, 0, 31));
KRTS_RECORD(source, 64, KRTS_FIELD(u16, offset, 0, 11), KRTS_FIELD(u64, page, 12, 63));

static void use_registers(void __iomem *base)
{
	struct identity_packed identity;
	struct swapped_packed swapped = {};
	struct source_packed source = {};

	krts_read_register(&identity, base + EDU_IDENTITY);
	krts_put_line(identity_get_magic(&identity), " version ", identity_get_major(&identity), ".",
		      identity_get_minor(&identity));

	krts_assert(!swapped_set_all(&swapped, 0x01020304));
	krts_write_register(&swapped, base + EDU_INVERTER);
	krts_read_register(&swapped, base + EDU_INVERTER);
	krts_put_line(krts_image_as(swapped_get_all(&swapped), .base = 16));

	krts_assert(!source_set_page(&source, 0x123456789) && !source_set_offset(&source, 0xabc));
	krts_write_register(&source, base + EDU_DMA_SOURCE);
	source = (struct source_packed){};
	krts_read_register(&source, base + EDU_DMA_SOURCE);
	krts_put_line(krts_image_as(source_get_page(&source), .base = 16));
}

static int elaborate(void)
{
	struct pci_dev *device = krts_not_null(pci_get_device(0x1234, 0x11e8, NULL));
	void __iomem *base;

	krts_assert(!pci_enable_device(device));
	base = krts_not_null(pci_ioremap_bar(device, 0));
	use_registers(base);
	iounmap(base);
	pci_disable_device(device);
	pci_dev_put(device);
	return 0;
}

KRTS_MODULE(.elaborate = elaborate);
MODULE_DESCRIPTION("Records as registers");
MODULE_LICENSE("GPL");
