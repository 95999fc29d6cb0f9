/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _SCALE_H
#define _SCALE_H

#include "report.h"

#define KEEP(x) asm volatile("" : : "r"(x) : "memory")

/* Hundredths of an instruction for each of so many things. These runs are long, so ticks count too. */
#define COST(count, ...) ({				\
	u64 __start = ktime_get_ns();			\
							\
	__VA_ARGS__;					\
	(ktime_get_ns() - __start) * 100 / (count);	\
})

#define report_for(what, count, ours, baseline, target) do {			\
	krts_scope();								\
	report(krts_concat(what "-", count).data, ours, baseline, target);		\
} while (0)

void measure_tasks(unsigned int count);

#endif
