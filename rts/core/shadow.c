// SPDX-License-Identifier: GPL-2.0
/* KASAN exports no way to poison memory, so this writes its shadow directly. */
#include <krts/internal/shadow.h>
#include <linux/export.h>
#include <linux/kasan.h>
#include <linux/kernel.h>
#include <linux/string.h>

#define GRANULE (1 << KASAN_SHADOW_SCALE_SHIFT)

/* The value that KASAN reports as "out of bounds", whatever the memory came from. */
#define RED_ZONE 0xf8

void __no_sanitize_address __krts_shadow(const void *start, size_t size, bool visible)
{
	u8 *shadow = kasan_mem_to_shadow(start);

	if (!visible) {
		__memset(shadow, RED_ZONE, DIV_ROUND_UP(size, GRANULE));
		return;
	}
	__memset(shadow, 0, size / GRANULE);
	if (size % GRANULE)
		shadow[size / GRANULE] = size % GRANULE;
}
EXPORT_SYMBOL_GPL(__krts_shadow);
