// SPDX-License-Identifier: GPL-2.0
/* Every locking of a protected object that the inline path does not take. */
#include <krts/check.h>
#include <linux/export.h>

#include "../core/boundary.h"
#include "deadlock.h"
#include "protected.h"
#include "queue.h"

/* A thread that is not real-time is under every ceiling. */
static noinline int active_priority(const struct krts_protected *outer)
{
	const struct krts_task *task;

	if (!in_task())
		return KRTS_INTERRUPT_PRIORITY;
	if (outer)
		return outer->ceiling;
	task = krts_current_task();
	return task ? task->priority : (int)current->rt_priority - 1;
}

static noinline bool contend(struct krts_protected *object, const struct krts_protected *outer)
{
	struct krts_contender contender;

	if (!krts_contender_add(&contender, outer, object))
		return false;
	arch_spin_lock(&object->lock);
	krts_contender_remove(&contender);
	return true;
}

/* Returns false, with nothing changed, if it would wait for ever. */
static __always_inline bool lock(struct krts_protected *object, struct krts_protected *outer)
{
	unsigned long flags = 0;

	if (object->ceiling > KRTS_MAX_PRIORITY)
		local_irq_save(flags);
	krts_preempt_off();
	__krts_lockdep_protect(object, outer);
	if (!outer) {
		arch_spin_lock(&object->lock);
	} else if (!arch_spin_trylock(&object->lock) && !contend(object, outer)) {
		__krts_lockdep_unprotect();
		if (object->ceiling > KRTS_MAX_PRIORITY)
			local_irq_restore(flags);
		krts_preempt_on();
		return false;
	}
	object->flags = flags;
	object->outer = outer;
	object->depth = preempt_count();
	__this_cpu_write(__krts_held, object);
	return true;
}

static __always_inline bool is_above(const struct krts_protected *object,
				     const struct krts_protected *outer)
{
	return object->ceiling < KRTS_INTERRUPT_PRIORITY && active_priority(outer) > object->ceiling;
}

/* Returns NULL, or the object if it is not to be locked. It raises nothing. */
notrace struct krts_protected *krts_protected_lock_or_refuse(struct krts_protected *object)
{
	struct krts_protected *outer = this_cpu_read(__krts_held);

	return likely(!in_nmi() && !is_above(object, outer) && lock(object, outer)) ? NULL : object;
}

void __krts_protected_lock(const struct krts_site *site, struct krts_protected *object)
{
	struct krts_protected *outer;

	if (likely(!krts_protected_lock_or_refuse(object)))
		return;
	outer = this_cpu_read(__krts_held);
	if (in_nmi())
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "ceiling violation: the caller is an NMI");
	if (is_above(object, outer))
		krts_raise_at(site, KRTS_PROGRAM_ERROR, "ceiling violation: priority ",
			      active_priority(outer), " is above ", (int)object->ceiling);
	krts_fail_at(site, KRTS_PROGRAM_ERROR,
		     "deadlock: the object's holder waits for this protected action to end");
}
EXPORT_SYMBOL_GPL(__krts_protected_lock);

notrace void __krts_protected_unlock(struct krts_protected *object)
{
	bool masks = object->ceiling > KRTS_MAX_PRIORITY;
	unsigned long flags = object->flags;

	__this_cpu_write(__krts_held, object->outer);
	object->outer = NULL;
	object->depth = 0;
	__krts_lockdep_unprotect();
	arch_spin_unlock(&object->lock);
	if (masks)
		local_irq_restore(flags);
	krts_preempt_on();
}
EXPORT_SYMBOL_GPL(__krts_protected_unlock);

/* For a caller that has passed the checks once, and holds nothing. */
void krts_protected_lock_again(struct krts_protected *object)
{
	lock(object, NULL);
}

/*
 * Ends the actions that an exception is leaving: those since the preemption count was
 * @depth. Ada ends its own, unless its frames are being discarded.
 */
void krts_protected_abandon(int depth, bool foreign_too)
{
	while (krts_protected_since(depth)) {
		struct krts_protected *object = __this_cpu_read(__krts_held);
		struct krts_client *client;

		if (object->is_foreign && !foreign_too)
			return;
		krts_queues_forget_current(object);
		/* The waiters of a stopped client are woken anyway. */
		client = object->waited_on ? object->waited_on->first->waiter.site->client : NULL;
		if (client && !object->is_foreign && !READ_ONCE(client->refusal))
			krts_call_last_chance(client, __krts_protected_serve, object);
		krts_protected_unlock(object);
	}
}
