/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TEXT_WIDE_H
#define _KRTS_TEXT_WIDE_H

#include <linux/types.h>

u64 krts_divide_wide(__uint128_t *n, u64 divisor);

#endif
