/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_HEAP_PIN_H
#define _KRTS_HEAP_PIN_H

#include <krts/internal/pin.h>
#include <krts/internal/sleep.h>

/* What each adds to its bucket's word. */
#define KRTS_LONE_LOCK 1
#define KRTS_LISTED_PIN 2

extern const void *krts_lone_locks[KRTS_PIN_BUCKETS];
extern const struct krts_pin_kind krts_held_lock;

void __krts_vacate(const struct krts_site *site, const void *start, size_t size);

static inline bool krts_needs_vacating(const void *start, size_t size)
{
	return size > PAGE_SIZE || krts_may_be_pinned(start);
}

/* Before memory is freed. It undoes what krts has there, or else is Program_Error. */
static inline void krts_vacate(const struct krts_site *site, const void *start, size_t size)
{
	if (krts_needs_vacating(start, size))
		__krts_vacate(site, start, size);
}

/* Locks are pinned each time that they are taken, so the first in a bucket needs no list. */
static __always_inline void krts_pin_lock(struct krts_pin *pin, const void *lock)
{
	size_t bucket = krts_pin_bucket(lock);

	pin->address = lock;
	if (likely(!(atomic_fetch_or_acquire(KRTS_LONE_LOCK, &__krts_pinned[bucket]) & KRTS_LONE_LOCK)))
		WRITE_ONCE(krts_lone_locks[bucket], lock);
	else
		__krts_pin(pin, lock, &krts_held_lock);
}

/* The pin is all zero if the lock needed none. */
static __always_inline void krts_unpin_lock(struct krts_pin *pin)
{
	size_t bucket = krts_pin_bucket(pin->address);

	if (!pin->address)
		return;
	if (unlikely(pin->kind))
		return __krts_unpin(pin);
	WRITE_ONCE(krts_lone_locks[bucket], NULL);
	atomic_sub_return_release(KRTS_LONE_LOCK, &__krts_pinned[bucket]);
}

#endif
