/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Suspension objects
 *
 * A suspension object is a flag that one thread at a time can wait for. It is the simplest way for
 * an interrupt handler to wake a task.
 */
#ifndef _KRTS_SUSPENSION_H
#define _KRTS_SUSPENSION_H

#include <krts/internal/suspension.h>

/**
 * struct krts_suspension - a flag that one thread can wait for
 *
 * Its members are private. An object that is all zeroes is false.
 */
struct krts_suspension {
	/* private: */
	unsigned long state;	/* false, true, or the waiter's address */
};

/**
 * krts_suspend_until_true() - wait until a suspension object is true, and make it false
 * @suspension: points to the object; if another thread already waits for it, that raises
 *	Program_Error
 *
 * Context: Any thread that may sleep. A call from anywhere else raises Program_Error.
 * Return: 0, or an error of krts_delay_until().
 */
#define krts_suspend_until_true(suspension) krts_suspend_until_true_at(KRTS_HERE, suspension)

/**
 * krts_set_true() - wake the thread that waits or, if none does, make the object true
 * @suspension: points to the object
 *
 * Context: Any but an NMI.
 */
#define krts_set_true(suspension) krts_set_true_at(KRTS_HERE, suspension)

/**
 * krts_set_false() - make a suspension object false
 * @suspension: the object
 *
 * Context: Any.
 */
static inline void krts_set_false(struct krts_suspension *suspension)
{
	cmpxchg(&suspension->state, true, false);
}

/**
 * krts_is_true() - read a suspension object without waiting
 * @suspension: the object
 *
 * Context: Any.
 * Return: its state.
 */
static inline bool krts_is_true(const struct krts_suspension *suspension)
{
	/* Pairs with krts_set_true(). */
	return smp_load_acquire(&suspension->state) == true;
}

#endif
