/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Bit orders
 *
 * A record states the order in which its bits and its bytes are numbered. <krts/record.h> includes
 * this header.
 */
#ifndef _KRTS_BITS_H
#define _KRTS_BITS_H

#include <krts/internal/bits.h>

/**
 * enum krts_order - how the bits of a record are numbered
 * @KRTS_HIGH_ORDER_FIRST: Bit 0 is the most significant bit of the first byte, and a value
 *	starts with its most significant bit. This is big-endian, the order of network protocols.
 * @KRTS_LOW_ORDER_FIRST: Bit 0 is the least significant bit of the first byte, and a value
 *	starts with its least significant bit. This is little-endian.
 * @KRTS_NATIVE_ORDER: Whichever of the two the machine has.
 */
enum krts_order {
	KRTS_HIGH_ORDER_FIRST = 1,
	KRTS_LOW_ORDER_FIRST = 2,
	KRTS_NATIVE_ORDER = __KRTS_IS_BIG_ENDIAN ? KRTS_HIGH_ORDER_FIRST : KRTS_LOW_ORDER_FIRST,
};

#endif
