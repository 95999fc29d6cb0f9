/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_WAITS_H
#define _KRTS_GNAT_WAITS_H

#include "../task/wait.h"
#include "crossing.h"

/* The build names it in the handler tables, to take it past each "others". */
extern const struct krts_exception krts_ada_abort_signal;

void krts_ada_raise_errno(const struct krts_site *site, const struct krts_exception *exception,
			  int error, const char *message);
bool krts_ada_is_aborting(const struct krts_ada_crossing *ada);
__cold void krts_ada_abort_wait(const struct krts_waiter *waiter, int error);

static __always_inline void krts_ada_waiter_init(struct krts_waiter *waiter)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();

	krts_waiter_init(waiter, ada->site, ada->library->master, krts_ada_own_stack(ada)->task,
			 unlikely(ada->flights) && krts_ada_is_aborting(ada));
}

static __always_inline void krts_ada_end_wait(const struct krts_waiter *waiter, int error)
{
	if (unlikely(error))
		krts_ada_abort_wait(waiter, error);
}

#endif
