/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/interrupt.h> call. */
#ifndef _KRTS_INTERNAL_INTERRUPT_H
#define _KRTS_INTERNAL_INTERRUPT_H

#include <krts/task.h>

struct krts_interrupt;

int krts_interrupt_attach_to(struct krts_master *master, struct krts_interrupt *interrupt,
			     unsigned int irq);
void __krts_interrupt_detach(struct krts_interrupt *interrupt);

#endif
