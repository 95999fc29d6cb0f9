/* SPDX-License-Identifier: GPL-2.0 */
/* s390x has only the zfp profile, which has no floating point. */
#ifndef _KRTS_ARCH_FPU_H
#define _KRTS_ARCH_FPU_H

#include <linux/types.h>

static inline bool krts_arch_fpu_begin(void)
{
	return false;
}

static inline void krts_arch_fpu_end(void)
{
}

#endif
