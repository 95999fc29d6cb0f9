/* SPDX-License-Identifier: GPL-2.0 */
/* What factorial.ads exports. */
#include <linux/compiler_types.h>

int factorial_probe(void __iomem *registers, int irq);
void factorial_remove(void);
