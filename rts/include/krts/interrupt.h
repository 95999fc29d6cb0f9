/* SPDX-License-Identifier: GPL-2.0 */
/* Interrupt handlers that a client owns. */
#ifndef _KRTS_INTERRUPT_H
#define _KRTS_INTERRUPT_H

#include <krts/owner.h>
#include <linux/interrupt.h>

/**
 * struct krts_interrupt - a handler, and the line that it is attached to
 * @handler: runs inside a boundary; krts_protect() makes it a protected procedure
 * @argument: for @handler
 * @flags: as for request_irq(), such as IRQF_SHARED or IRQF_NO_THREAD
 */
struct krts_interrupt {
	irqreturn_t (*handler)(void *argument);
	void *argument;
	unsigned long flags;

	/* private: */
	struct krts_master *master;
	unsigned int irq;
	struct list_head link;
	struct krts_pin pin;
	struct krts_resource resource;	/* if a device is to detach it */
};

int krts_interrupt_attach_to(struct krts_master *master, struct krts_interrupt *interrupt,
			     unsigned int irq);
void __krts_interrupt_detach(struct krts_interrupt *interrupt);

#define krts_interrupt_attach(interrupt, irq) \
	__krts_sleeping(krts_interrupt_attach_to(&krts_this_client.master, interrupt, irq))

#define krts_interrupt_detach(interrupt) __krts_sleeping(__krts_interrupt_detach(interrupt))

#endif
