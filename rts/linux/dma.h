/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_LINUX_DMA_H
#define _KRTS_LINUX_DMA_H

#include <linux/dma-mapping.h>

/* As the kernel's dmam_ functions. module/client.mk sends clients' calls of those here. */
void *krts_dmam_alloc_attrs(struct device *device, size_t size, dma_addr_t *bus_address, gfp_t gfp,
			    unsigned long attributes);
void krts_dmam_free_coherent(struct device *device, size_t size, void *data, dma_addr_t bus_address);

void krts_dma_abandon(struct device *device);

#endif
