/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Registers
 *
 * A record of 8, 16, 32 or 64 bits can describe a memory-mapped register. Read the register into
 * the record's packed struct, use the record's get and set functions on that copy, and write it
 * back.
 */
#ifndef _KRTS_REGISTER_H
#define _KRTS_REGISTER_H

#include <krts/internal/register.h>

/**
 * krts_read_register() - read a register, in one access of its size
 * @packed: points to the packed struct of a record of 8, 16, 32 or 64 bits
 * @address: the address of the register, from ioremap() or the like
 *
 * Context: Any. It is ordered as readl() is.
 */
#define krts_read_register(packed, address) \
	__krts_access_register(__krts_read_register, packed, address)

/**
 * krts_write_register() - write a register, in one access of its size
 * @packed: points to the packed struct of a record of 8, 16, 32 or 64 bits
 * @address: the address of the register, from ioremap() or the like
 *
 * Context: Any. It is ordered as writel() is.
 */
#define krts_write_register(packed, address) \
	__krts_access_register(__krts_write_register, packed, address)

#endif
