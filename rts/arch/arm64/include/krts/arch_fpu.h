/* SPDX-License-Identifier: GPL-2.0 */
/* arm64: borrowing the FPU. */
#ifndef _KRTS_ARCH_FPU_H
#define _KRTS_ARCH_FPU_H

#include <asm/neon.h>
#include <asm/simd.h>

static inline bool krts_arch_fpu_begin(void)
{
	if (!may_use_simd())
		return false;
	kernel_neon_begin();
	/* The kernel has saved the process's rounding mode, but leaves it in force. */
	write_sysreg(0, fpcr);
	return true;
}

static inline void krts_arch_fpu_end(void)
{
	kernel_neon_end();
}

#endif
