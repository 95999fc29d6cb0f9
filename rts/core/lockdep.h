/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CORE_LOCKDEP_H
#define _KRTS_CORE_LOCKDEP_H

#include <linux/lockdep.h>

/* The class of a kind of lock that is no raw_spinlock_t, for spin_acquire() and spin_release(). */
#ifdef CONFIG_DEBUG_LOCK_ALLOC
#define KRTS_LOCK_CLASS(map, wait_type) \
	static struct lockdep_map map = { .name = "krts_" #map, .wait_type_inner = wait_type }
#else
#define KRTS_LOCK_CLASS(map, wait_type) extern struct lockdep_map map
#endif

#endif
