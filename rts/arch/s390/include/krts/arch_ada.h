/* SPDX-License-Identifier: GPL-2.0 */
/* s390x: what the code around Ada needs to know of the machine. */
#ifndef _KRTS_ARCH_ADA_H
#define _KRTS_ARCH_ADA_H

#define KRTS_ADA_HANDLER_STACK 3328

#ifndef __ASSEMBLY__

#include <linux/compiler.h>

/* The gate stores r0 to r15 in the caller's save area. */
struct krts_ada_arguments {
	long static_chain;
	const struct krts_ada_gate *gate;
	long registers[12];
	unsigned long return_address;
};

/* Which of those registers has the address for a large result. None has a second word. */
#define KRTS_ADA_RESULT_ADDRESS 0
#define KRTS_ADA_SECOND_RESULT 1

/* Only in a function that Ada calls, in a file that is built with -ffixed-r10. */
static __always_inline void *krts_arch_ada_crossing(void)
{
	void *ada;

	asm("lgr %0, %%r10" : "=d"(ada));
	return ada;
}

#endif
#endif
