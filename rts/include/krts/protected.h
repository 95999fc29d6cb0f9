/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Protected objects. A protected action holds a spinlock with preemption off, and
 * interrupts too at KRTS_INTERRUPT_PRIORITY, so nothing under its ceiling can run.
 */
#ifndef _KRTS_PROTECTED_H
#define _KRTS_PROTECTED_H

#include <krts/task.h>

/* The calls that wait at one entry, oldest first. All zero is empty. */
struct krts_queue {
	struct krts_entry_call *first;	/* of a ring */
	struct krts_queue *next;
	unsigned int count;
};

/**
 * struct krts_protected - the lock and the queues of a protected object
 * @ceiling: the highest priority that may call it; initialize the rest to zero
 */
struct krts_protected {
	u8 ceiling;

	/* private: */
	bool is_foreign;	/* another language evaluates its barriers */
	bool uses_counts;	/* so a barrier may open when a call is queued */
	/* Not a raw_spinlock_t: Ada embeds it, and objects nest in any order. */
	arch_spinlock_t lock;
	/* Only the out-of-line path sets these three. */
	int depth;		/* the preemption count inside */
	unsigned long flags;
	struct krts_protected *outer;

	struct krts_queue *waited_on;	/* those with calls, by address */
	struct krts_entry_call *serving;
};

/**
 * struct krts_entry - an operation that waits until its barrier is open
 * @object: the protected object
 * @when: the barrier, which says whether a call may go ahead; it may read only protected data and counts
 * @body: runs in a protected action, of the caller or of whoever opened the barrier
 * @max_queue_length: the most calls that may wait, or 0; one more is Program_Error
 *
 * An array of entries is a family. The functions tell which member they serve from @entry.
 */
struct krts_entry {
	struct krts_protected *object;
	bool (*when)(struct krts_entry *entry);
	int (*body)(struct krts_entry *entry, void *parameters);
	unsigned int max_queue_length;

	/* private: */
	struct krts_queue queue;
};

void __krts_protected_lock(const struct krts_site *site, struct krts_protected *object);
void __krts_protected_unlock(struct krts_protected *object);
void __krts_protected_serve(struct krts_protected *object);
int __must_check krts_entry_call_at(const struct krts_site *site, struct krts_entry *entry,
				    void *parameters);

#define krts_entry_call(entry, parameters) krts_entry_call_at(KRTS_HERE, entry, parameters)

/* How many calls wait at an entry. Use it inside a protected action of its object. */
static inline unsigned int krts_entry_count(const struct krts_entry *entry)
{
	entry->object->uses_counts = true;
	return entry->queue.count;
}

/* The count goes up on any kernel, so that a fault, or a sleep, can see the action. */
static __always_inline void krts_protected_pin(void)
{
	preempt_count_inc();
	barrier();
}

static __always_inline void krts_protected_unpin(void)
{
	barrier();
	if (IS_ENABLED(CONFIG_PREEMPT_COUNT))
		preempt_enable();
	else
		preempt_count_dec();
}

/* Takes the usual case: a thread that holds nothing, and a free object that is for threads. */
static __always_inline bool krts_protected_lock_quickly(struct krts_protected *object)
{
	unsigned int ceiling = object->ceiling;

	if (unlikely(preempt_count()) || (IS_ENABLED(CONFIG_PREEMPT_RT) && !in_task()) ||
	    ceiling > KRTS_MAX_PRIORITY || unlikely(current->rt_priority > ceiling + 1))
		return false;
	krts_protected_pin();
	if (unlikely(!arch_spin_trylock(&object->lock))) {
		krts_protected_unpin();
		return false;
	}
	__this_cpu_write(__krts_held, object);
	return true;
}

static __always_inline void krts_protected_unlock(struct krts_protected *object)
{
	if (unlikely(object->depth))
		return __krts_protected_unlock(object);
	__this_cpu_write(__krts_held, NULL);
	arch_spin_unlock(&object->lock);
	krts_protected_unpin();
}

static __always_inline struct krts_protected *krts_protected_begin(const struct krts_site *site,
								   struct krts_protected *object)
{
	if (unlikely(!krts_protected_lock_quickly(object)))
		__krts_protected_lock(site, object);
	return object;
}

static __always_inline void krts_protected_end(struct krts_protected **object)
{
	if ((*object)->waited_on)
		__krts_protected_serve(*object);
	krts_protected_unlock(*object);
}

/**
 * krts_protect() - make the rest of the block a protected action
 * @object: a pointer to the struct krts_protected
 *
 * A declaration. At the closing brace, or at an exception, the calls whose barriers
 * have opened are served, and the object is unlocked. A caller above the ceiling,
 * or one that would deadlock, gets Program_Error.
 *
 * Context: Any but an NMI. Interrupts and softirqs have KRTS_INTERRUPT_PRIORITY.
 */
#define krts_protect(object)							\
	struct krts_protected *__UNIQUE_ID(action) __maybe_unused		\
		__cleanup(krts_protected_end) = krts_protected_begin(KRTS_HERE, object)

#endif
