// SPDX-License-Identifier: GPL-2.0
/* Attaches a client's handlers to the kernel's interrupts. */
#include <krts/boundary.h>
#include <krts/interrupt.h>
#include <linux/export.h>

#include "../core/master.h"
#include "hooks.h"

/* Covers each interrupt's master, and each master's list. */
static DEFINE_MUTEX(interrupts_lock);

static irqreturn_t handle(int irq, void *data)
{
	struct krts_interrupt *interrupt = data;
	struct krts_client *client = interrupt->master->client;
	int result = krts_call_in(client, interrupt->handler, interrupt->argument);

	if (likely(!READ_ONCE(client->refusal)))
		return result > IRQ_NONE ? IRQ_HANDLED : IRQ_NONE;
	/* Nobody will quiet the device now. The kernel deals with a storm on a shared line. */
	if (!(interrupt->flags & IRQF_SHARED))
		disable_irq_nosync(irq);
	return IRQ_NONE;
}

static void detach_pinned(const struct krts_site *site, struct krts_pin *pin)
{
	__krts_interrupt_detach(container_of(pin, struct krts_interrupt, pin));
}

static const struct krts_pin_kind attached = { "a handler", KRTS_RANK_HANDLER, detach_pinned };

static int attach(struct krts_master *master, struct krts_interrupt *interrupt, unsigned int irq)
{
	int error = krts_master_refusal(master);

	if (error)
		return error;
	if (interrupt->master)
		return -EBUSY;
	interrupt->master = master;
	interrupt->irq = irq;
	error = request_irq(irq, handle, interrupt->flags, master->client->name, interrupt);
	if (error) {
		interrupt->master = NULL;
		return error;
	}
	list_add(&interrupt->link, &master->interrupts);
	krts_pin(&interrupt->pin, master->client, interrupt, &attached);
	return 0;
}

int krts_interrupt_attach_to(struct krts_master *master, struct krts_interrupt *interrupt,
			     unsigned int irq)
{
	int error;

	if (!interrupt->handler)
		return -EINVAL;
	mutex_lock(&interrupts_lock);
	error = attach(master, interrupt, irq);
	mutex_unlock(&interrupts_lock);
	return error;
}
EXPORT_SYMBOL_GPL(krts_interrupt_attach_to);

static void detach(struct krts_interrupt *interrupt)
{
	free_irq(interrupt->irq, interrupt);
	list_del(&interrupt->link);
	krts_unpin(&interrupt->pin);
	interrupt->master = NULL;
}

void __krts_interrupt_detach(struct krts_interrupt *interrupt)
{
	mutex_lock(&interrupts_lock);
	if (interrupt->master)
		detach(interrupt);
	mutex_unlock(&interrupts_lock);
}
EXPORT_SYMBOL_GPL(__krts_interrupt_detach);

void krts_interrupts_close(struct krts_master *master)
{
	struct krts_interrupt *interrupt, *older;

	mutex_lock(&interrupts_lock);
	list_for_each_entry_safe(interrupt, older, &master->interrupts, link)
		detach(interrupt);
	mutex_unlock(&interrupts_lock);
}
