// SPDX-License-Identifier: GPL-2.0
/* Finds the end of whichever stack is in use. The kernel exports that only for a task's. */
#include <krts/arch.h>
#include <linux/mm.h>
#include <linux/percpu.h>
#include <linux/sched/task_stack.h>

/*
 * For interrupts and for NMIs: a stack's bottom, plus the number of the highest
 * page seen in it. That is one word, which a nested interrupt cannot tear.
 */
static DEFINE_PER_CPU(unsigned long [2], known_stacks);

static bool is_mapped(unsigned long address)
{
	unsigned int level;
	pte_t *entry = lookup_address(address, &level);

	return entry && pte_present(*entry);
}

/* Exception stacks have a guard page. The interrupt stack has one, or else is aligned. */
static unsigned long find_bottom(unsigned long page)
{
	for (unsigned long below = 0; below < IRQ_STACK_SIZE; below += PAGE_SIZE)
		if (!is_mapped(page - below - PAGE_SIZE))
			return page - below;
	return ALIGN_DOWN(page, IRQ_STACK_SIZE);
}

static noinline unsigned long interrupt_stack_bottom(unsigned long page)
{
	int which = !!in_nmi();
	unsigned long known = this_cpu_read(known_stacks[which]), bottom = known & PAGE_MASK;

	if ((page - bottom) / PAGE_SIZE > offset_in_page(known)) {
		bottom = find_bottom(page);
		this_cpu_write(known_stacks[which], bottom | (page - bottom) / PAGE_SIZE);
	}
	return bottom;
}

notrace unsigned long krts_arch_stack_bottom(void)
{
	unsigned long here = current_stack_pointer, bottom = (unsigned long)task_stack_page(current);

	return likely(here - bottom < THREAD_SIZE) ? bottom : interrupt_stack_bottom(here & PAGE_MASK);
}
