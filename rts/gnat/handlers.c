// SPDX-License-Identifier: GPL-2.0
/*
 * Protected procedures as the handlers of interrupts and timing events. An access to
 * one is the object's address and the procedure's, as struct krts_event_handler is.
 */
#include <krts/check.h>
#include <krts/driver.h>
#include <krts/heap.h>
#include <linux/export.h>

#include "../task/event.h"
#include "waits.h"

/* Ada.Interrupts.Names.Line'First. An identity under it is the kernel's number. */
#define FIRST_LINE BIT(24)

/* As rts/ada/tasking/a-rttiev.ads has it. */
static_assert(sizeof(struct krts_event) == 8 * (1 + 12));

struct ada_attachment {
	int id;
	void *object;
	void (*procedure)(void *object);
};

/* It is on the client's heap. */
struct krts_ada_handler {
	struct krts_interrupt interrupt;
	struct ada_attachment attachment;
	const struct krts_site *site;
	struct krts_ada_handler *older;
};

/* A parameterless handler cannot say that the interrupt was not its device's. */
static irqreturn_t handle(void *argument)
{
	const struct ada_attachment *attachment = argument;

	attachment->procedure(attachment->object);
	return IRQ_HANDLED;
}

static struct krts_ada_handler *find_handler(int id)
{
	struct krts_ada_handler *handler = krts_ada_crossing()->library->handlers;

	while (handler && handler->attachment.id != id)
		handler = handler->older;
	return handler;
}

static int attach(struct krts_ada_handler *handler, unsigned int irq)
{
	return krts_interrupt_attach_to(krts_ada_crossing()->library->master,
					&handler->interrupt, irq);
}

static void attach_if_known(struct krts_ada_handler *handler)
{
	int error = handler->attachment.id < FIRST_LINE ? attach(handler, handler->attachment.id) : 0;

	if (error)
		krts_ada_raise_errno(handler->site, &krts_program_error, error,
				     "the kernel refuses a handler for this interrupt");
}

/* For each protected object with Attach_Handler, as it is elaborated. */
KRTS_FOR_ADA(void, install_handlers, int ceiling, const struct ada_attachment *attachments,
	     const struct ada_bounds *bounds)
{
	struct krts_ada_library *library = krts_ada_crossing()->library;
	const struct krts_site *site = krts_ada_crossing()->site;

	if (ceiling < KRTS_INTERRUPT_PRIORITY)
		krts_fail_at(site, KRTS_PROGRAM_ERROR,
			     "an interrupt handler's ceiling must be an Interrupt_Priority");
	for (int i = 0; i <= bounds->last - bounds->first; i++) {
		struct krts_ada_handler *handler;

		if (find_handler(attachments[i].id))
			krts_fail_at(site, KRTS_PROGRAM_ERROR, "the interrupt has a handler already");
		handler = krts_heap_alloc(site, sizeof(*handler), __alignof__(*handler), KRTS_GFP_AUTO);
		*handler = (struct krts_ada_handler){
			{ handle, &handler->attachment, IRQF_NO_THREAD }, attachments[i], site,
			library->handlers
		};
		library->handlers = handler;
		if (!library->is_sequential)
			attach_if_known(handler);
	}
}

KRTS_FOR_ADA(void, attach_later_handlers, void)
{
	struct krts_ada_handler *handler = krts_ada_crossing()->library->handlers;

	for (; handler; handler = handler->older)
		attach_if_known(handler);
}

static struct krts_ada_handler *handler_of_line(int id)
{
	struct krts_ada_handler *handler = find_handler(id);

	krts_require_sleepable(krts_ada_crossing()->site);
	if (!handler)
		krts_fail_at(krts_ada_crossing()->site, KRTS_PROGRAM_ERROR, "the line has no handler");
	return handler;
}

KRTS_FOR_ADA(int, connect_line, int id, int irq, bool is_shared)
{
	struct krts_ada_handler *handler = handler_of_line(id);

	if (READ_ONCE(handler->interrupt.master))
		return -EBUSY;
	/* A thread would run under some tasks. But all who share a line must agree. */
	handler->interrupt.flags = is_shared ? IRQF_SHARED : IRQF_NO_THREAD;
	return attach(handler, irq);
}

KRTS_FOR_ADA(int, connect_device, int id, struct device *device, int index)
{
	struct krts_ada_handler *handler = handler_of_line(id);
	const struct krts_ada_crossing *ada = krts_ada_crossing();

	if (READ_ONCE(handler->interrupt.master))
		return -EBUSY;
	handler->interrupt.flags = device && dev_is_pci(device) ? IRQF_SHARED : IRQF_NO_THREAD;
	return krts_device_attach(&(struct krts_owner){ ada->site, ada->library->master, device },
				  &handler->interrupt, index);
}

KRTS_FOR_ADA(void, disconnect_line, int id)
{
	struct krts_interrupt *interrupt = &handler_of_line(id)->interrupt;

	krts_remove_at(krts_ada_crossing()->site, &interrupt->resource);
	__krts_interrupt_detach(interrupt);
}

KRTS_FOR_ADA(bool, event_change, struct krts_event *event, ktime_t time,
	     struct krts_event_handler handler)
{
	const struct krts_ada_crossing *ada = krts_ada_crossing();

	return krts_event_change(ada->site, ada->library->master, event, time, handler);
}

KRTS_FOR_ADA(struct krts_event_handler, event_handler, const struct krts_event *event)
{
	const struct krts_ada_crossing *ada = krts_ada_crossing();
	ktime_t time;

	return krts_event_read(ada->site, ada->library->master, event, &time);
}

KRTS_FOR_ADA(ktime_t, event_time, const struct krts_event *event)
{
	const struct krts_ada_crossing *ada = krts_ada_crossing();
	ktime_t time;

	return krts_event_read(ada->site, ada->library->master, event, &time).function ? time :
	       KTIME_MIN;
}
