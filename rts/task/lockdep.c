// SPDX-License-Identifier: GPL-2.0
/*
 * Shows protected objects to lockdep. Ada fixes their size, so they have no room for its map.
 * But actions nest and stay on their CPU, so each CPU has a stack of maps.
 */
#include <krts/protected.h>
#include <linux/export.h>

#include "../core/boundary.h"

/* lockdep gives up for good when a thread holds MAX_LOCK_DEPTH locks, so it is shown no more. */
#define DEEPEST (MAX_LOCK_DEPTH / 3)

static DEFINE_PER_CPU(struct lockdep_map [DEEPEST], maps);
static DEFINE_PER_CPU(unsigned int, depth);

/* A static object has a class of its own. The others share one for threads and one for interrupts. */
static struct lock_class_key *class_of(const struct krts_protected *object)
{
	static struct lock_class_key shared[2];
	const struct krts_boundary *boundary = krts_innermost();
	bool masks = object->ceiling > KRTS_MAX_PRIORITY;

	if (boundary && krts_is_static(krts_client_of(boundary), object))
		return (void *)object + masks;
	return &shared[masks];
}

/* Inside another action it counts as a try, since krts refuses a call that would deadlock. */
void __krts_lockdep_protect(const struct krts_protected *object, bool is_nested)
{
	unsigned int outer = this_cpu_inc_return(depth) - 1;

	if (outer >= DEEPEST)
		return;
	lockdep_init_map(this_cpu_ptr(&maps[outer]), "protected object", class_of(object), 0);
	spin_acquire(this_cpu_ptr(&maps[outer]), 0, is_nested, _RET_IP_);
}
EXPORT_SYMBOL_GPL(__krts_lockdep_protect);

void __krts_lockdep_unprotect(void)
{
	unsigned int outer = this_cpu_read(depth) - 1;

	if (outer < DEEPEST)
		spin_release(this_cpu_ptr(&maps[outer]), _RET_IP_);
	this_cpu_dec(depth);
}
EXPORT_SYMBOL_GPL(__krts_lockdep_unprotect);
