/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64: what the code around Ada needs to know of the machine. */
#ifndef _KRTS_ARCH_ADA_H
#define _KRTS_ARCH_ADA_H

#define KRTS_ADA_STACK_WORDS 10
#define KRTS_ADA_HANDLER_STACK 2048

#ifndef __ASSEMBLY__

#include <linux/compiler.h>

/* A call from outside, as the gate leaves it on the stack. */
struct krts_ada_call {
	long arguments[6];	/* the third also takes the second word of a result back */
	void *function;
	unsigned long frame_pointer;
	unsigned long return_address;
	long stack_words[KRTS_ADA_STACK_WORDS];
};

/* Only in a function that Ada calls, in a file that is built with -ffixed-r15. */
static __always_inline void *krts_arch_ada_entry(void)
{
	void *entry;

	asm("movq %%r15, %0" : "=r"(entry));
	return entry;
}

#endif
#endif
