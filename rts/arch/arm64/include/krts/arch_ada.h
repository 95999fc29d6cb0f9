/* SPDX-License-Identifier: GPL-2.0 */
/* arm64: what the code around Ada needs to know of the machine. */
#ifndef _KRTS_ARCH_ADA_H
#define _KRTS_ARCH_ADA_H

#define KRTS_ADA_STACK_WORDS 8
#define KRTS_ADA_HANDLER_STACK 2560

#ifndef __ASSEMBLY__

#include <linux/compiler.h>

/* A call from outside, as the gate leaves it on the stack. */
struct krts_ada_call {
	long arguments[9];	/* the second also takes the second word of a result back */
	void *function;
	unsigned long frame_pointer;
	unsigned long return_address;
	long stack_words[KRTS_ADA_STACK_WORDS];
};

/* Only in a function that Ada calls, in a file that is built with -ffixed-x28. */
static __always_inline void *krts_arch_ada_entry(void)
{
	void *entry;

	asm("mov %0, x28" : "=r"(entry));
	return entry;
}

#endif
#endif
