// SPDX-License-Identifier: GPL-2.0
/*
 * Mutexes and spinlocks. One that is held is a clean-up, so whatever leaves the Ada
 * frames for good releases it. Ada's own handlers do not.
 */
#include <krts/check.h>
#include <linux/export.h>
#include <linux/freezer.h>

#include "../../core/cleanup.h"
#include "../../core/exception.h"
#include "../../core/stack.h"
#include "../../task/wait.h"
#include "../crossing.h"
#include "stand_in.h"

enum { FRESH, PREPARING, READY };

static __always_inline void release(struct ada_lock *lock, bool is_mutex)
{
	/* Once it is unlocked, another thread may free it. */
	bool is_stand_in = lock->place == ADA_STAND_IN;

	if (is_mutex) {
		mutex_unlock(&lock->mutex);
	} else {
		__acquire(&lock->spinlock);
		spin_unlock_irqrestore(&lock->spinlock, lock->flags);
	}
	if (unlikely(is_stand_in))
		krts_stand_in_put(lock);
}

static void release_mutex(void *lock)
{
	release(lock, true);
}

static void release_spinlock(void *lock)
{
	release(lock, false);
}

static enum ada_lock_place place_of(const struct ada_lock *lock)
{
	if (lock->place == ADA_STAND_IN)
		return ADA_STAND_IN;
	if (krts_is_static(krts_ada_crossing()->site->client, lock))
		return ADA_STATIC;
	return krts_is_transient(lock) ? ADA_TRANSIENT : ADA_ALLOCATED;
}

/* Only one in the module's own data can have a class of lockdep's to itself. */
static noinline void prepare(struct ada_lock *lock, bool is_mutex)
{
	unsigned long flags;

	local_irq_save(flags);
	if (cmpxchg(&lock->state, FRESH, PREPARING) == FRESH) {
		lock->place = place_of(lock);
		lock->cleanup = (struct krts_cleanup){
			is_mutex ? release_mutex : release_spinlock, lock,
			.is_lock = true, .at_death = true
		};
		if (is_mutex) {
			/* It is only ever taken where the caller may sleep. */
			lock->cleanup.atomicity.irq_flags = flags;
			mutex_init(&lock->mutex);
			if (lock->place == ADA_STATIC)
				lockdep_set_class(&lock->mutex, &lock->key);
		} else {
			spin_lock_init(&lock->spinlock);
			if (lock->place == ADA_STATIC)
				lockdep_set_class(&lock->spinlock, &lock->key);
		}
		/* Pairs with make_ready(). */
		smp_store_release(&lock->state, READY);
	}
	local_irq_restore(flags);
	smp_cond_load_acquire(&lock->state, VAL == READY);
}

static __always_inline void make_ready(struct ada_lock *lock, bool is_mutex)
{
	/* Pairs with prepare(). */
	if (unlikely(smp_load_acquire(&lock->state) != READY))
		prepare(lock, is_mutex);
}

static __always_inline void require_unheld(const struct ada_lock *lock)
{
	for (const struct krts_cleanup *held = krts_anchor()->cleanups; held; held = held->outer)
		if (held == &lock->cleanup)
			krts_fail_at(krts_ada_crossing()->site, KRTS_PROGRAM_ERROR,
				     "the caller holds this lock already");
}

static noinline struct ada_lock *begin_transient(const struct ada_lock *lock, bool is_mutex)
{
	struct ada_lock *stand_in = krts_stand_in_find(lock);

	if (stand_in)
		require_unheld(stand_in);
	stand_in = krts_stand_in_get(lock);
	if (!stand_in)
		krts_run_short(krts_ada_crossing()->site, "no memory to take a lock that is on the stack");
	make_ready(stand_in, is_mutex);
	return stand_in;
}

/* Returns the lock that is to be taken. */
static __always_inline struct ada_lock *begin(struct ada_lock *lock, bool is_mutex)
{
	make_ready(lock, is_mutex);
	if (unlikely(lock->place == ADA_TRANSIENT))
		return begin_transient(lock, is_mutex);
	require_unheld(lock);
	return lock;
}

static __always_inline void hold(struct ada_lock *lock)
{
	krts_cleanup_link(&lock->cleanup, krts_ada_crossing()->foreign.boundary);
	krts_ada_crossing()->own_cleanups = &lock->cleanup;
	if (lock->place == ADA_ALLOCATED)
		krts_pin_lock(&lock->cleanup.pin, lock);
}

/* Returns the lock that is to be released. */
static __always_inline struct ada_lock *let_go(struct ada_lock *lock)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();
	const struct krts_cleanup *newest = krts_anchor()->cleanups;

	if (unlikely(lock->place == ADA_TRANSIENT))
		lock = krts_stand_in_find(lock) ?: lock;
	if (unlikely(newest != &lock->cleanup || newest == ada->first_cleanups ||
		     krts_protected_since(lock->cleanup.atomicity.preempt_count)))
		krts_fail_at(ada->site, KRTS_PROGRAM_ERROR,
			     "only the last lock that the caller took can be released");
	ada->own_cleanups = lock->cleanup.outer;
	krts_cleanup_unlink(&lock->cleanup);
	return lock;
}

/* Its holder may be frozen in a wait, and then this thread must not hold up the suspend. */
static noinline void lock_through_signals(struct mutex *mutex)
{
	do {
		if (!freezing(current))
			return mutex_lock(mutex);
		krts_freeze_in_place();
	} while (mutex_lock_interruptible(mutex));
}

static __always_inline void take_mutex(struct ada_lock *lock)
{
	if (unlikely(mutex_lock_interruptible(&lock->mutex)))
		lock_through_signals(&lock->mutex);
	hold(lock);
}

/* Or its holder could unlock and free it before this thread runs again. */
static noinline void await_mutex(struct ada_lock *lock)
{
	static const struct krts_pin_kind awaited = { "a lock that a thread waits for", KRTS_RANK_HELD };
	struct krts_pin pin;

	__krts_pin(&pin, lock, &awaited);
	take_mutex(lock);
	__krts_unpin(&pin);
}

KRTS_FOR_ADA(notrace void, mutex_lock, struct ada_lock *lock)
{
	krts_require_sleepable(krts_ada_crossing()->site);
	lock = begin(lock, true);
	if (lock->place == ADA_ALLOCATED && mutex_is_locked(&lock->mutex))
		await_mutex(lock);
	else
		take_mutex(lock);
}

KRTS_FOR_ADA(notrace void, mutex_unlock, struct ada_lock *lock)
{
	release(let_go(lock), true);
}

KRTS_FOR_ADA(void, spin_lock, struct ada_lock *lock)
{
	unsigned long flags;

	/* Any kernel refuses what PREEMPT_RT could not do, so that it shows at once. */
	if (in_nmi() || this_cpu_read(__krts_held) || (IS_ENABLED(CONFIG_PREEMPT_RT) && !preemptible()))
		krts_fail_at(krts_ada_crossing()->site, KRTS_PROGRAM_ERROR,
			     "a spinlock may sleep on PREEMPT_RT, so it cannot be taken here");
	lock = begin(lock, false);
	spin_lock_irqsave(&lock->spinlock, flags);
	lock->flags = flags;
	krts_note_atomicity(&lock->cleanup.atomicity);
	hold(lock);
	__release(&lock->spinlock);
}

KRTS_FOR_ADA(void, spin_unlock, struct ada_lock *lock)
{
	release(let_go(lock), false);
}
