// SPDX-License-Identifier: GPL-2.0
/* Managed coherent memory that, unlike the kernel's, can be left to a device that may still write it. */
#include <linux/device.h>
#include <linux/export.h>

#include "dma.h"

struct coherent {
	void *data;
	size_t size;
	dma_addr_t bus_address;
	unsigned long attributes;
	bool is_abandoned;
};

static void release(struct device *device, void *resource)
{
	const struct coherent *memory = resource;

	if (!memory->is_abandoned)
		dma_free_attrs(device, memory->size, memory->data, memory->bus_address,
			       memory->attributes);
}

void *krts_dmam_alloc_attrs(struct device *device, size_t size, dma_addr_t *bus_address, gfp_t gfp,
			    unsigned long attributes)
{
	struct coherent *memory = devres_alloc(release, sizeof(*memory), gfp);
	void *data = memory ? dma_alloc_attrs(device, size, bus_address, gfp, attributes) : NULL;

	if (!data) {
		devres_free(memory);
		return NULL;
	}
	*memory = (struct coherent){ data, size, *bus_address, attributes };
	devres_add(device, memory);
	return data;
}
EXPORT_SYMBOL_GPL(krts_dmam_alloc_attrs);

static int is_at(struct device *device, void *resource, void *data)
{
	return ((struct coherent *)resource)->data == data;
}

void krts_dmam_free_coherent(struct device *device, size_t size, void *data, dma_addr_t bus_address)
{
	WARN_ON(devres_release(device, release, is_at, data));
}
EXPORT_SYMBOL_GPL(krts_dmam_free_coherent);

static void abandon(struct device *device, void *resource, void *total)
{
	struct coherent *memory = resource;

	memory->is_abandoned = true;
	*(size_t *)total += memory->size;
}

/* For a device that its driver has not quieted, on a bus that cannot cut it off. */
void krts_dma_abandon(struct device *device)
{
	size_t total = 0;

	devres_for_each_res(device, release, NULL, NULL, abandon, &total);
	if (total)
		dev_warn(device, "after the fault it may still write %zu bytes of DMA memory, so they are not freed\n",
			 total);
}
