/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64: what the code that Ada calls needs to know of the machine. */
#ifndef _KRTS_ARCH_ADA_H
#define _KRTS_ARCH_ADA_H

#include <linux/compiler.h>

/* Only in a function that Ada calls, in a file that is built with -ffixed-r15. */
static __always_inline void *krts_arch_ada_entry(void)
{
	void *entry;

	asm("movq %%r15, %0" : "=r"(entry));
	return entry;
}

#endif
