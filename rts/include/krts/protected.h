/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Protected objects
 *
 * A protected object is data with a lock. Code that holds the lock is a *protected action*. It
 * holds a spinlock with preemption off, so it must be short and must not sleep.
 *
 * Each object has a *ceiling*, which is the highest priority that may use it. If the ceiling is
 * KRTS_INTERRUPT_PRIORITY, an action also turns interrupts off.
 *
 * An *entry* is an operation whose callers wait until a condition on the data is true. That
 * condition is the entry's *barrier*.
 */
#ifndef _KRTS_PROTECTED_H
#define _KRTS_PROTECTED_H

#include <krts/internal/queue.h>
#include <krts/task.h>

/**
 * struct krts_protected - the lock and the queues of a protected object
 * @ceiling: the highest priority that may use the object
 *
 * Put this beside the data that it protects. Initialize its other members to zero.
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
 * krts_protect() - make the rest of the block a protected action
 * @object: points to the &struct krts_protected
 *
 * This is a declaration. The action ends at the closing brace, or when an exception leaves the
 * block. krts then serves the waiting calls whose barriers have become true, and unlocks the
 * object.
 *
 * A caller whose priority is above the ceiling gets Program_Error. So does one that would deadlock.
 *
 * Context: Any but an NMI. Interrupts and softirqs have KRTS_INTERRUPT_PRIORITY.
 */
#define krts_protect(object)							\
	struct krts_protected *__UNIQUE_ID(action) __maybe_unused		\
		__cleanup(krts_protected_end) = krts_protected_begin(KRTS_HERE, object)

/**
 * struct krts_entry - an operation that waits until its barrier is true
 * @object: the protected object that it belongs to
 * @when: the barrier, which says whether a call may go ahead; it may read only the object's
 *	data and krts_entry_count()
 * @body: the operation; it runs in a protected action, either the caller's or that of the
 *	thread that made the barrier true
 * @max_queue_length: the most calls that may wait, or 0 for no limit; one more raises Program_Error
 *
 * An array of entries can share @when and @body, like an entry family in Ada. Their first argument
 * tells them which element they are called for.
 */
struct krts_entry {
	struct krts_protected *object;
	bool (*when)(struct krts_entry *entry);
	int (*body)(struct krts_entry *entry, void *parameters);
	unsigned int max_queue_length;

	/* private: */
	struct krts_queue queue;
};

/**
 * krts_entry_call() - wait until an entry's barrier is true, and have its body run
 * @entry: points to the entry; its calls are served in order of arrival
 * @parameters: is passed to the body
 *
 * If the body raises an exception, it is raised in the caller.
 *
 * Context: Any thread that may sleep. A call from anywhere else raises Program_Error.
 * Return: what the body returns. If the wait ends before the body has run, it is an error of
 * krts_delay_until().
 */
#define krts_entry_call(entry, parameters) krts_entry_call_at(KRTS_HERE, entry, parameters)

/**
 * krts_entry_count() - count the calls that wait at an entry
 * @entry: the entry
 *
 * Context: A protected action of the entry's object, or one of its barriers.
 * Return: the number of calls.
 */
static inline unsigned int krts_entry_count(const struct krts_entry *entry)
{
	entry->object->uses_counts = true;
	return entry->queue.count;
}

#include <krts/internal/protected.h>

#endif
