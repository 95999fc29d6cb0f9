/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64: what the code around Ada needs to know of the machine. */
#ifndef _KRTS_ARCH_ADA_H
#define _KRTS_ARCH_ADA_H

#define KRTS_ADA_HANDLER_STACK 2048

#ifndef __ASSEMBLY__

#include <linux/compiler.h>

/* As the gate leaves them on the stack. */
struct krts_ada_arguments {
	long registers[7];	/* the last is the static chain */
	const struct krts_ada_gate *gate;
	unsigned long frame_pointer;
	unsigned long return_address;
};

/* Which of those registers has the address for a large result, and takes a second word back. */
#define KRTS_ADA_RESULT_ADDRESS 0
#define KRTS_ADA_SECOND_RESULT 2

/* Only in a function that Ada calls, in a file that is built with -ffixed-r15. */
static __always_inline void *krts_arch_ada_crossing(void)
{
	void *ada;

	asm("movq %%r15, %0" : "=r"(ada));
	return ada;
}

#endif
#endif
