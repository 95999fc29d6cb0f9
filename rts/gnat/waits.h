/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_WAITS_H
#define _KRTS_GNAT_WAITS_H

#include "../task/wait.h"
#include "entry.h"

/* The build names it in the handler tables, to take it past each "others". */
extern const struct krts_exception krts_ada_abort_signal;

void krts_ada_raise_errno(const struct krts_site *site, const struct krts_exception *exception,
			  int error, const char *message);
bool krts_ada_is_aborting(const struct krts_ada_entry *entry);
__cold void krts_ada_abort_wait(const struct krts_waiter *waiter, int error);

static __always_inline void krts_ada_waiter_init(struct krts_waiter *waiter)
{
	struct krts_ada_entry *entry = krts_ada_entry();

	krts_waiter_init(waiter, entry->site, entry->library->master, krts_ada_own_stack(entry)->task,
			 unlikely(entry->flights) && krts_ada_is_aborting(entry));
}

static __always_inline void krts_ada_end_wait(const struct krts_waiter *waiter, int error)
{
	if (unlikely(error))
		krts_ada_abort_wait(waiter, error);
}

#endif
