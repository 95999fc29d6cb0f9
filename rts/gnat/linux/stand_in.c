// SPDX-License-Identifier: GPL-2.0
/*
 * A lock in a frame can go while it is held, by a return or an exception, with no word to
 * krts. So another is locked in its place, which lasts for as long as anyone holds or wants it.
 */
#include "../../core/memory.h"
#include "stand_in.h"

struct stand_in {
	struct ada_lock lock;
	const struct ada_lock *of;	/* is only compared */
	unsigned int users;
	struct list_head link;
};

static LIST_HEAD(stand_ins);
static DEFINE_RAW_SPINLOCK(stand_ins_lock);

static struct stand_in *find(const struct ada_lock *lock)
{
	struct stand_in *stand_in;

	list_for_each_entry(stand_in, &stand_ins, link)
		if (stand_in->of == lock)
			return stand_in;
	return NULL;
}

/* Unless the caller holds it, the result is good only for comparing. */
struct ada_lock *krts_stand_in_find(const struct ada_lock *lock)
{
	struct stand_in *stand_in;
	unsigned long flags;

	raw_spin_lock_irqsave(&stand_ins_lock, flags);
	stand_in = find(lock);
	raw_spin_unlock_irqrestore(&stand_ins_lock, flags);
	return stand_in ? &stand_in->lock : NULL;
}

/* Returns NULL for want of memory. */
struct ada_lock *krts_stand_in_get(const struct ada_lock *lock)
{
	struct stand_in *fresh = krts_memory_get(sizeof(*fresh), krts_safe_gfp()), *stand_in;
	unsigned long flags;

	if (!fresh)
		return NULL;
	*fresh = (struct stand_in){ .lock.place = ADA_STAND_IN, .of = lock };
	raw_spin_lock_irqsave(&stand_ins_lock, flags);
	stand_in = find(lock) ?: fresh;
	if (!stand_in->users++)
		list_add(&stand_in->link, &stand_ins);
	raw_spin_unlock_irqrestore(&stand_ins_lock, flags);
	if (stand_in != fresh)
		krts_memory_put(fresh);
	return &stand_in->lock;
}

void krts_stand_in_put(struct ada_lock *lock)
{
	struct stand_in *stand_in = container_of(lock, struct stand_in, lock);
	unsigned long flags;
	bool is_last;

	raw_spin_lock_irqsave(&stand_ins_lock, flags);
	is_last = !--stand_in->users;
	if (is_last)
		list_del(&stand_in->link);
	raw_spin_unlock_irqrestore(&stand_ins_lock, flags);
	if (is_last)
		krts_memory_put(stand_in);
}
