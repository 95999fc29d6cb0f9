// SPDX-License-Identifier: GPL-2.0
/*
 * Mutexes and spinlocks. One that is held is a clean-up, so whatever leaves the Ada
 * frames for good releases it. Ada's own handlers do not.
 */
#include <krts/check.h>
#include <linux/export.h>

#include "../../fault/boundary.h"
#include "../entry.h"
#include "objects.h"

enum { FRESH, PREPARING, READY };

static void release_mutex(void *lock)
{
	mutex_unlock(&((struct ada_lock *)lock)->mutex);
}

static void release_spinlock(void *data) __releases(&lock->spinlock)
{
	struct ada_lock *lock = data;

	spin_unlock_irqrestore(&lock->spinlock, lock->flags);
}

/* Only one in the module's own data can have a class of lockdep's to itself. */
static noinline void prepare(struct ada_lock *lock, bool is_mutex)
{
	bool is_static = within_module((unsigned long)lock, krts_ada_entry()->site->client->module);
	unsigned long flags;

	local_irq_save(flags);
	if (cmpxchg(&lock->state, FRESH, PREPARING) == FRESH) {
		if (is_mutex) {
			mutex_init(&lock->mutex);
			if (is_static)
				lockdep_set_class(&lock->mutex, &lock->key);
		} else {
			spin_lock_init(&lock->spinlock);
			if (is_static)
				lockdep_set_class(&lock->spinlock, &lock->key);
		}
		/* Pairs with begin(). */
		smp_store_release(&lock->state, READY);
	}
	local_irq_restore(flags);
	smp_cond_load_acquire(&lock->state, VAL == READY);
}

static __always_inline struct krts_context *begin(struct ada_lock *lock, bool is_mutex)
{
	struct krts_ada_entry *entry = krts_ada_entry();
	struct krts_context *context = container_of(entry->state, struct krts_context, state);

	/* Pairs with prepare(). */
	if (unlikely(smp_load_acquire(&lock->state) != READY))
		prepare(lock, is_mutex);
	for (const struct krts_cleanup *held = context->cleanups; held; held = held->outer)
		if (held == &lock->cleanup)
			krts_fail_at(entry->site, KRTS_PROGRAM_ERROR, "the caller holds this lock already");
	return context;
}

static __always_inline void hold(struct ada_lock *lock, struct krts_context *context,
				 void (*release)(void *lock), struct krts_atomicity atomicity)
{
	lock->cleanup.action = release;
	lock->cleanup.argument = lock;
	lock->cleanup.atomicity = atomicity;
	lock->cleanup.outer = context->cleanups;
	context->cleanups = krts_ada_entry()->binding.cleanups = &lock->cleanup;
}

static __always_inline void let_go(struct ada_lock *lock)
{
	struct krts_ada_entry *entry = krts_ada_entry();
	struct krts_context *context = container_of(entry->state, struct krts_context, state);

	if (unlikely(context->cleanups != &lock->cleanup || context->cleanups == entry->first_cleanups ||
		     krts_protected_since(lock->cleanup.atomicity.preempt_count)))
		krts_fail_at(entry->site, KRTS_PROGRAM_ERROR,
			     "only the last lock that the caller took can be released");
	context->cleanups = entry->binding.cleanups = lock->cleanup.outer;
}

KRTS_FOR_ADA(notrace void, mutex_lock, struct ada_lock *lock)
{
	struct krts_context *context;

	krts_require_sleepable(krts_ada_entry()->site);
	context = begin(lock, true);
	mutex_lock(&lock->mutex);
	hold(lock, context, release_mutex, (struct krts_atomicity){});
}

KRTS_FOR_ADA(notrace void, mutex_unlock, struct ada_lock *lock)
{
	let_go(lock);
	release_mutex(lock);
}

KRTS_FOR_ADA(void, spin_lock, struct ada_lock *lock)
{
	struct krts_context *context;
	unsigned long flags;

	/* Any kernel refuses what PREEMPT_RT could not do, so that it shows at once. */
	if (in_nmi() || this_cpu_read(__krts_held) || (IS_ENABLED(CONFIG_PREEMPT_RT) && !preemptible()))
		krts_fail_at(krts_ada_entry()->site, KRTS_PROGRAM_ERROR,
			     "a spinlock may sleep on PREEMPT_RT, so it cannot be taken here");
	context = begin(lock, false);
	spin_lock_irqsave(&lock->spinlock, flags);
	lock->flags = flags;
	hold(lock, context, release_spinlock, krts_atomicity());
	__release(&lock->spinlock);
}

KRTS_FOR_ADA(void, spin_unlock, struct ada_lock *lock)
{
	let_go(lock);
	__acquire(&lock->spinlock);
	release_spinlock(lock);
}
