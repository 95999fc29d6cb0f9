// SPDX-License-Identifier: GPL-2.0
/*
 * The lock that Ada's library takes around its shared data, and the chains of controlled
 * objects that it covers. Any context may take it, so no user's code runs under it.
 */
#include <krts/check.h>
#include <linux/export.h>

#include "../core/lockdep.h"
#include "lock.h"

KRTS_LOCK_CLASS(ada_library_lock, LD_WAIT_INV);

/* The lock names its holder's CPU, so that an NMI can tell when waiting would never end. */
static void lock(struct krts_ada_crossing *ada)
{
	int holder, me;

	if (ada->lock_depth) {
		ada->lock_depth++;
		return;
	}
	local_irq_save(ada->lock_flags);
	me = smp_processor_id() + 1;
	while ((holder = atomic_cmpxchg_acquire(&ada->library->lock, 0, me))) {
		if (holder == me) {
			local_irq_restore(ada->lock_flags);
			krts_fail_at(ada->site, KRTS_PROGRAM_ERROR,
				     "an NMI needs shared data that the interrupted code holds");
		}
		cpu_relax();
	}
	spin_acquire(&ada_library_lock, 0, in_nmi(), _RET_IP_);
	ada->lock_depth = 1;
}

static void unlock(struct krts_ada_crossing *ada)
{
	if (--ada->lock_depth)
		return;
	spin_release(&ada_library_lock, _RET_IP_);
	atomic_set_release(&ada->library->lock, 0);
	local_irq_restore(ada->lock_flags);
}

void krts_ada_drop_lock(struct krts_ada_crossing *ada)
{
	while (ada->lock_depth)
		unlock(ada);
}

KRTS_FOR_ADA(void, lock, void)
{
	lock(krts_ada_crossing());
	krts_ada_set_limit(krts_ada_crossing());
}

KRTS_FOR_ADA(void, unlock, void)
{
	unlock(krts_ada_crossing());
	krts_ada_set_limit(krts_ada_crossing());
}

KRTS_FOR_ADA(void, chain_add, struct list_head *chain, struct list_head *link)
{
	lock(krts_ada_crossing());
	list_add(link, chain);
	unlock(krts_ada_crossing());
}

/* It may be off its chain already. */
KRTS_FOR_ADA(void, chain_remove, struct list_head *link)
{
	lock(krts_ada_crossing());
	list_del_init(link);
	unlock(krts_ada_crossing());
}

KRTS_FOR_ADA(struct list_head *, chain_newest, struct list_head *chain)
{
	return list_empty(chain) ? NULL : READ_ONCE(chain->next);
}
