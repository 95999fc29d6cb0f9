// SPDX-License-Identifier: GPL-2.0
/*
 * Ceilings prevent deadlock on one CPU only. Each member of a cycle spins while it
 * holds an object, so those are listed, and the one that would close a cycle is refused.
 */
#include "deadlock.h"

static LIST_HEAD(contenders);
static DEFINE_RAW_SPINLOCK(contenders_lock);

static bool holds(const struct krts_contender *contender, const struct krts_protected *object)
{
	for (const struct krts_protected *held = contender->held; held; held = held->outer)
		if (held == object)
			return true;
	return false;
}

/* The oldest, so that an interrupt does not hide the thread under it. */
static const struct krts_contender *holder_of(const struct krts_protected *object)
{
	const struct krts_contender *contender;

	list_for_each_entry(contender, &contenders, link)
		if (holds(contender, object))
			return contender;
	return NULL;
}

/* Returns false if it would never get what it wants. */
bool krts_contender_add(struct krts_contender *contender, const struct krts_protected *held,
			const struct krts_protected *wanted)
{
	const struct krts_contender *blocked = contender;
	unsigned long flags;

	contender->held = held;
	contender->wanted = wanted;
	raw_spin_lock_irqsave(&contenders_lock, flags);
	while (blocked && !holds(contender, blocked->wanted))
		blocked = holder_of(blocked->wanted);
	if (!blocked)
		list_add_tail(&contender->link, &contenders);
	raw_spin_unlock_irqrestore(&contenders_lock, flags);
	return !blocked;
}

void krts_contender_remove(struct krts_contender *contender)
{
	unsigned long flags;

	raw_spin_lock_irqsave(&contenders_lock, flags);
	list_del(&contender->link);
	raw_spin_unlock_irqrestore(&contenders_lock, flags);
}
