/* SPDX-License-Identifier: GPL-2.0 */
/* A suspension object is a flag that one thread at a time can wait for. */
#ifndef _KRTS_SUSPENSION_H
#define _KRTS_SUSPENSION_H

#include <krts/fault.h>

/* Zero is false. */
struct krts_suspension {
	unsigned long state;	/* false, true, or the waiter's address */
};

void krts_set_true_at(const struct krts_site *site, struct krts_suspension *suspension);
int __must_check krts_suspend_until_true_at(const struct krts_site *site,
					    struct krts_suspension *suspension);

#define krts_set_true(suspension) krts_set_true_at(KRTS_HERE, suspension)
#define krts_suspend_until_true(suspension) krts_suspend_until_true_at(KRTS_HERE, suspension)

static inline void krts_set_false(struct krts_suspension *suspension)
{
	cmpxchg(&suspension->state, true, false);
}

static inline bool krts_is_true(const struct krts_suspension *suspension)
{
	/* Pairs with krts_set_true(). */
	return smp_load_acquire(&suspension->state) == true;
}

#endif
