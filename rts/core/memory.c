// SPDX-License-Identifier: GPL-2.0
/* Frees later what cannot be freed in this context. */
#include <linux/irq_work.h>
#include <linux/llist.h>
#include <linux/mm.h>
#include <linux/workqueue.h>

#include "memory.h"

static LLIST_HEAD(deferred);

static void free_deferred(struct work_struct *work)
{
	struct llist_node *memory, *next;

	llist_for_each_safe(memory, next, llist_del_all(&deferred))
		kvfree(memory);
}

static DECLARE_WORK(free_work, free_deferred);

/* An NMI cannot queue work itself. */
static void queue_free_work(struct irq_work *work)
{
	schedule_work(&free_work);
}

static DEFINE_IRQ_WORK(free_irq_work, queue_free_work);

void krts_memory_put(void *memory)
{
	if (is_vmalloc_addr(memory) ? krts_may_sleep() : krts_may_use_slab())
		kvfree(memory);
	else if (llist_add(memory, &deferred))
		irq_work_queue(&free_irq_work);
}

void krts_memory_flush(void)
{
	irq_work_sync(&free_irq_work);
	flush_work(&free_work);
}
