// SPDX-License-Identifier: GPL-2.0
#include <linux/module.h>

#include "core/runtime.h"

static int __init krts_init(void)
{
	return krts_runtime_init();
}
module_init(krts_init);

static void __exit krts_exit(void)
{
	krts_runtime_uninit();
}
module_exit(krts_exit);

MODULE_DESCRIPTION("A run-time system for drivers in C and Ada");
MODULE_LICENSE("GPL");
