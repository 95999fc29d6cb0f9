// SPDX-License-Identifier: GPL-2.0
/* An ordinary module with an Ada library inside it. It needs neither krts.ko nor its headers. */
#include <linux/module.h>

#include "crc.h"

static int __init checksum_init(void)
{
	int error;

	pr_info("[checksum] before crcinit(): %d\n", crc_of_bytes("123456789", 9));
	error = crcinit();
	if (!error)
		pr_info("[checksum] after crcinit(): %#x\n", crc_of_bytes("123456789", 9));
	return error;
}
module_init(checksum_init);

static void __exit checksum_exit(void)
{
	crcfinal();
}
module_exit(checksum_exit);

MODULE_DESCRIPTION("krts sample: an encapsulated Ada library");
MODULE_LICENSE("GPL");
