/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64: borrowing the FPU. */
#ifndef _KRTS_ARCH_FPU_H
#define _KRTS_ARCH_FPU_H

#include <asm/fpu/api.h>

/* irq_fpu_usable() warns in an NMI. Ada is compiled for SSE, so the x87 needs no reset. */
static inline bool krts_arch_fpu_begin(void)
{
	if (in_nmi() || !irq_fpu_usable())
		return false;
	kernel_fpu_begin_mask(KFPU_MXCSR);
	return true;
}

static inline void krts_arch_fpu_end(void)
{
	kernel_fpu_end();
}

#endif
