/* SPDX-License-Identifier: GPL-2.0 */
/* s390x: what the code around Ada needs to know of the machine. */
#ifndef _KRTS_ARCH_ADA_H
#define _KRTS_ARCH_ADA_H

#define KRTS_ADA_STACK_WORDS 11
#define KRTS_ADA_HANDLER_STACK 3328

#ifndef __ASSEMBLY__

#include <linux/compiler.h>

/* A call from outside. The gate stores r1 to r15 in the caller's save area. */
struct krts_ada_call {
	void *function;
	long arguments[5];
	unsigned long callee_saved[7];
	unsigned long return_address;
	unsigned long stack_pointer;
	unsigned long back_chain;
	long stack_words[KRTS_ADA_STACK_WORDS];
};

/* Only in a function that Ada calls, in a file that is built with -ffixed-r10. */
static __always_inline void *krts_arch_ada_entry(void)
{
	void *entry;

	asm("lgr %0, %%r10" : "=d"(entry));
	return entry;
}

#endif
#endif
