/* SPDX-License-Identifier: GPL-2.0 */
/* Tells KASAN which parts of the memory that krts subdivides are in use. */
#ifndef _KRTS_INTERNAL_SHADOW_H
#define _KRTS_INTERNAL_SHADOW_H

#include <linux/kconfig.h>
#include <linux/types.h>

/* Without KASAN_VMALLOC, the shadow of vmalloc memory is read-only. */
#define KRTS_SHADOW (IS_ENABLED(CONFIG_KASAN_GENERIC) && IS_ENABLED(CONFIG_KASAN_VMALLOC))

/* Addresses are multiples of 8. Hiding rounds the size up to one. */
void __krts_shadow(const void *start, size_t size, bool visible);

static __always_inline void krts_expose(const void *start, size_t size)
{
	if (KRTS_SHADOW)
		__krts_shadow(start, size, true);
}

static __always_inline void krts_hide(const void *start, size_t size)
{
	if (KRTS_SHADOW)
		__krts_shadow(start, size, false);
}

#endif
