// SPDX-License-Identifier: GPL-2.0
#include <linux/module.h>

#include "sums.h"

static int __init bare_init(void)
{
	return sums_add(40, 2) == 42 ? 0 : -EDOM;
}
module_init(bare_init);

static void __exit bare_exit(void)
{
}
module_exit(bare_exit);

MODULE_DESCRIPTION("Ada with no run-time system");
MODULE_LICENSE("GPL");
