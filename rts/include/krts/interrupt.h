/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Interrupt handlers
 *
 * These handlers run inside a boundary, and krts detaches them at unload. For an interrupt of a
 * device that a krts driver has probed, use krts_device_attach() instead.
 */
#ifndef _KRTS_INTERRUPT_H
#define _KRTS_INTERRUPT_H

#include <krts/internal/interrupt.h>
#include <krts/owner.h>
#include <linux/interrupt.h>

/**
 * struct krts_interrupt - an interrupt handler
 * @handler: runs inside a boundary, and returns IRQ_HANDLED or IRQ_NONE; it can use
 *	krts_protect() to share data with tasks
 * @argument: is passed to @handler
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

/**
 * krts_interrupt_attach() - attach a handler to an interrupt
 * @interrupt: points to the handler, which must last until it is detached or the client finishes
 * @irq: the kernel's number for the interrupt
 *
 * Context: Process context; may sleep.
 * Return: 0, -EBUSY if the handler is already attached, or an error of request_irq(). If the client
 * is stopping, it is an error of krts_delay_until().
 */
#define krts_interrupt_attach(interrupt, irq) \
	__krts_sleeping(krts_interrupt_attach_to(&krts_this_client.master, interrupt, irq))

/**
 * krts_interrupt_detach() - detach a handler, and wait until it has returned
 * @interrupt: points to the handler; one that is not attached is ignored
 *
 * You need not detach a handler at unload: krts detaches them all before the client's finalizers
 * run.
 *
 * Context: Process context; may sleep.
 */
#define krts_interrupt_detach(interrupt) __krts_sleeping(__krts_interrupt_detach(interrupt))

#endif
