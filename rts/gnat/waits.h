/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_WAITS_H
#define _KRTS_GNAT_WAITS_H

#include "../task/wait.h"
#include "entry.h"

/* The build names it in the handler tables, to take it past each "others". */
extern const struct krts_exception krts_ada_abort_signal;

void krts_ada_waiter_init(struct krts_waiter *waiter);
void krts_ada_raise_errno(const struct krts_site *site, const struct krts_exception *exception,
			  int error, const char *message);
void krts_ada_end_wait(const struct krts_waiter *waiter, int error);

#endif
