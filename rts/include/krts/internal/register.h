/* SPDX-License-Identifier: GPL-2.0 */
/* Accesses of a size that is known at compile time, for <krts/register.h> and for Ada. */
#ifndef _KRTS_INTERNAL_REGISTER_H
#define _KRTS_INTERNAL_REGISTER_H

#include <krts/record.h>
#include <linux/io.h>

static __always_inline u64 __krts_read_sized(const void __iomem *address, size_t size)
{
	return size == 1 ? readb(address) : size == 2 ? readw(address) :
	       size == 4 ? readl(address) : readq(address);
}

static __always_inline void __krts_write_sized(void __iomem *address, size_t size, u64 word)
{
	if (size == 1)
		writeb(word, address);
	else if (size == 2)
		writew(word, address);
	else if (size == 4)
		writel(word, address);
	else
		writeq(word, address);
}

/* readl() and its kin take a register as little-endian, so these keep the bytes in order. */
static __always_inline void __krts_read_register(u8 *bytes, size_t size,
						 const void __iomem *address)
{
	__krts_store_word(bytes, size, false, __krts_read_sized(address, size));
}

static __always_inline void __krts_write_register(const u8 *bytes, size_t size,
						  void __iomem *address)
{
	__krts_write_sized(address, size, __krts_load_word(bytes, size, false));
}

#define __krts_access_register(access, packed, address) do {			\
	__auto_type __copy = (packed);					\
	_Static_assert(sizeof(*__copy) <= 8 && !(sizeof(*__copy) & (sizeof(*__copy) - 1)), \
		       "a register must be a record of 8, 16, 32 or 64 bits");	\
										\
	access(__copy->bytes, sizeof(*__copy), address);			\
} while (0)

#endif
