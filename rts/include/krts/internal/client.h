/* SPDX-License-Identifier: GPL-2.0 */
/* The private parts of a struct krts_client. */
#ifndef _KRTS_INTERNAL_CLIENT_H
#define _KRTS_INTERNAL_CLIENT_H

#include <krts/internal/master.h>
#include <linux/list.h>
#include <linux/seqlock.h>
#include <linux/spinlock.h>

enum krts_phase {
	KRTS_NOT_RUNNING,
	KRTS_ELABORATING,
	KRTS_RUNNING,
	KRTS_FINALIZING,
};

struct krts_heap {
	size_t ceiling;		/* sizes from here up are refused; 0 closes the heap */
	size_t quota;
	arch_spinlock_t lock;	/* covers the rest */
	struct hlist_head blocks;
	size_t bytes;
	size_t peak;
	size_t unchecked;	/* it can grow to here with no look at the peak, quota or machine */
};

struct krts_fault_log {
	atomic_t count;
	unsigned long writing;
	seqcount_t sequence;
	char last[448];
};

/* Starts and stops a copy of krts. */
struct krts_runtime {
	int (*start)(void);
	void (*stop)(void);
};

extern const struct krts_runtime krts_runtime;

#define __KRTS_OWN_RUNTIME (__is_defined(KRTS_ENCAPSULATED) ? &krts_runtime : NULL)

#endif
