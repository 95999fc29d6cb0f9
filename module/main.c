// SPDX-License-Identifier: GPL-2.0
#include <krts/client.h>
#include <linux/module.h>

static int __init krts_init(void)
{
	return krts_runtime.start();
}
module_init(krts_init);

static void __exit krts_exit(void)
{
	krts_runtime.stop();
}
module_exit(krts_exit);

MODULE_DESCRIPTION("A run-time system for drivers in C and Ada");
MODULE_LICENSE("GPL");
