/* SPDX-License-Identifier: GPL-2.0 */
/*
 * All that krts knows of the running code hangs from an anchor: four words above the marker
 * at the end of the thread's kernel stack. The kernel zeroes them at fork, and they are zero
 * again whenever nothing is open. Interrupts nest, so they share the anchor of the thread that
 * they interrupt, and tell their own things from that thread's by the level.
 */
#ifndef _KRTS_INTERNAL_ANCHOR_H
#define _KRTS_INTERNAL_ANCHOR_H

#include <linux/preempt.h>
#include <linux/sched/task_stack.h>

/* Each pointer is the newest of a list. */
struct krts_anchor {
	unsigned long not_ours;	/* the marker, or another copy's last word */
	struct krts_boundary *boundary;
	struct krts_cleanup *cleanups;
	struct krts_foreign *foreign;
	struct krts_stack *stack;
};

/* From the end of the stack. Each encapsulated copy of krts has an anchor of its own. */
extern unsigned long __krts_anchor_offset;

static __always_inline void *krts_anchor_of(struct task_struct *thread)
{
	return (void *)end_of_stack(thread) +
	       (__is_defined(KRTS_ENCAPSULATED) ? __krts_anchor_offset : 0);
}

/* Such a kernel fills the unused stack on the way to user space. */
#ifdef CONFIG_GCC_PLUGIN_STACKLEAK
#include <linux/stackleak.h>
#define krts_is_poison(word) ((long)(word) == STACKLEAK_POISON)
#else
#define krts_is_poison(word) false
#endif

static __always_inline struct krts_anchor *krts_anchor(void)
{
	void **words = krts_anchor_of(current);

	for (size_t i = 1; i < sizeof(struct krts_anchor) / sizeof(*words); i++)
		if (krts_is_poison(words[i]))
			words[i] = NULL;
	return (struct krts_anchor *)words;
}

/* An interrupt may look at any moment, so what a word leads to must be whole first. */
#define krts_publish(word, value) do { barrier(); (word) = (value); } while (0)

/* Of a preemption count, what tells a thread, a softirq, a hardirq and an NMI apart. */
#define KRTS_LEVEL_MASK (NMI_MASK | HARDIRQ_MASK | SOFTIRQ_OFFSET)

/* 0 in a thread. */
static __always_inline unsigned int krts_level(void)
{
	return irq_count() & KRTS_LEVEL_MASK;
}

#endif
