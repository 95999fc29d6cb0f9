/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Clean-ups
 *
 * A fault discards frames without running their code, and so guard() and __free() do nothing. The
 * clean-ups of this header do run, newest first.
 */
#ifndef _KRTS_CLEANUP_H
#define _KRTS_CLEANUP_H

#include <krts/heap.h>

/**
 * krts_defer() - call a function when the block is left, or at a fault before that
 * @action: takes a pointer, and returns nothing
 * @argument: is passed to @action
 *
 * This is a declaration.
 */
#define krts_defer(action, argument) __krts_cleanup(action, argument, true)

/**
 * krts_on_fault() - call a function if a fault leaves the block
 * @action: takes a pointer, and returns nothing
 * @argument: is passed to @action
 *
 * This is a declaration.
 */
#define krts_on_fault(action, argument) __krts_cleanup(action, argument, false)

/**
 * krts_unlock_mutex() - an action that unlocks a mutex
 * @mutex: a struct mutex
 */
static inline void krts_unlock_mutex(void *mutex)
{
	mutex_unlock(mutex);
}

/**
 * krts_unlock_spin() - an action that unlocks a spinlock
 * @lock: a spinlock_t that spin_lock() took
 */
static inline void krts_unlock_spin(void *lock) __releases(lock)
{
	spin_unlock(lock);
}

/**
 * krts_free_block() - an action that frees a block of the client's heap
 * @block: as for krts_free()
 */
static inline void krts_free_block(void *block)
{
	krts_free(block);
}

#include <krts/internal/cleanup.h>

#endif
