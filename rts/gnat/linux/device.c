// SPDX-License-Identifier: GPL-2.0
/* A bound device's registers and coherent memory, and handlers that are not protected. */
#include <krts/check.h>
#include <krts/driver.h>
#include <krts/register.h>
#include <linux/export.h>

#include "../../linux/dma.h"
#include "../../core/owner.h"
#include "../crossing.h"
#include "objects.h"

static const struct resource *memory_of(struct device *device, unsigned int index)
{
	if (!dev_is_pci(device))
		return platform_get_resource(to_platform_device(device), IORESOURCE_MEM, index);
	return index < PCI_STD_NUM_BARS ? &to_pci_dev(device)->resource[index] : NULL;
}

/* A task that goes on using it gets an exception, not an oops. */
static void unmap(struct krts_resource *resource)
{
	struct ada_region *region = container_of(resource, struct ada_region, resource);
	size_t size = xchg(&region->size, 0);

	synchronize_rcu_expedited();
	iounmap(region->base);
	release_mem_region(region->start, size);
}

KRTS_FOR_ADA(int, map, const struct krts_owner *owner, struct ada_region *region, int index)
{
	int error = krts_device_check(owner, &region->resource);
	const struct resource *memory = error ? NULL : memory_of(owner->device, index);

	if (error)
		return error;
	if (!memory || resource_type(memory) != IORESOURCE_MEM)
		return -ENXIO;
	region->start = memory->start;
	if (!request_mem_region(memory->start, resource_size(memory), owner->site->client->name))
		return -EBUSY;
	region->base = ioremap(memory->start, resource_size(memory));
	if (!region->base) {
		release_mem_region(memory->start, resource_size(memory));
		return -ENOMEM;
	}
	/* Pairs with access_register(). */
	smp_store_release(&region->size, resource_size(memory));
	return krts_own(owner, &region->resource, KRTS_RANK_PASSIVE, unmap);
}

/* The value is in the processor's byte order; the bus is little-endian. */
static __always_inline u64 access_register(const struct ada_region *region, size_t offset,
					   size_t width, bool writes, u64 value)
{
	size_t size;
	bool fits;

	rcu_read_lock();
	/* Pairs with krts_ada_map(). */
	size = smp_load_acquire(&region->size);
	fits = width <= size && offset <= size - width && !(offset & (width - 1));
	if (fits && writes)
		__krts_write_sized(region->base + offset, width, value);
	else if (fits)
		value = __krts_read_sized(region->base + offset, width);
	rcu_read_unlock();
	if (unlikely(!fits))
		krts_raise_at(krts_ada_crossing()->site, KRTS_INDEX_CHECK, "no register of ", width,
			      " bytes at ", offset, " in the ", size, " that are mapped");
	return value;
}

KRTS_FOR_ADA(u64, read_register, const struct ada_region *region, size_t offset, size_t width)
{
	return access_register(region, offset, width, false, 0);
}

KRTS_FOR_ADA(void, write_register, const struct ada_region *region, size_t offset, size_t width,
	     u64 value)
{
	access_register(region, offset, width, true, value);
}

static void release_dma(struct krts_resource *resource)
{
	struct ada_dma *dma = container_of(resource, struct ada_dma, resource);

	krts_dmam_free_coherent(resource->device, dma->size, xchg(&dma->data, NULL), dma->bus_address);
}

KRTS_FOR_ADA(int, allocate_dma, const struct krts_owner *owner, struct ada_dma *dma, size_t size,
	     int address_bits)
{
	int error = krts_device_check(owner, &dma->resource) ?:
		    dma_set_mask_and_coherent(owner->device, DMA_BIT_MASK(address_bits));

	if (error)
		return error;
	dma->size = size;
	dma->data = krts_dmam_alloc_attrs(owner->device, size, &dma->bus_address,
					  GFP_KERNEL_ACCOUNT | __GFP_NOWARN, DMA_ATTR_NO_WARN);
	if (!dma->data)
		return -ENOMEM;
	if (dev_is_pci(owner->device))
		pci_set_master(to_pci_dev(owner->device));
	return krts_own(owner, &dma->resource, KRTS_RANK_PASSIVE, release_dma);
}

KRTS_FOR_ADA(int, attach_plain, const struct krts_owner *owner, struct krts_interrupt *interrupt,
	     int index, irqreturn_t (*handler)(void *argument), void *argument)
{
	if (READ_ONCE(interrupt->resource.master))
		return -EBUSY;
	*interrupt = (struct krts_interrupt){ handler, argument, IRQF_SHARED };
	return krts_device_attach(owner, interrupt, index);
}

KRTS_FOR_ADA(struct ada_string, device_name, const struct device *device)
{
	return krts_ada_string(krts_ada_crossing(), krts_cstring(device ? dev_name(device) : ""));
}
