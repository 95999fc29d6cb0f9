/* SPDX-License-Identifier: GPL-2.0 */
/*
 * An encapsulated copy of krts exports nothing. The kernel's __DISABLE_EXPORTS would also turn
 * off landing pads, return thunks and the padding of functions.
 */
#include <linux/export.h>

#undef EXPORT_SYMBOL_GPL
#define EXPORT_SYMBOL_GPL(symbol)
