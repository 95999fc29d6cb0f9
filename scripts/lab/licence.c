// SPDX-License-Identifier: GPL-2.0
/* What a plain Ada program lacks to load in a guest. */
#include <linux/module.h>

MODULE_DESCRIPTION("An Ada main procedure");
MODULE_LICENSE("GPL");
