/* SPDX-License-Identifier: GPL-2.0 */
/* The library that crc.ads declares. The build adds the first two. */
#include <linux/types.h>

int crcinit(void);
void crcfinal(void);
int crc_of_bytes(const void *data, size_t length);
