/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CORE_CLEANUP_H
#define _KRTS_CORE_CLEANUP_H

#include <krts/cleanup.h>

#include "pin.h"

/* A declaration, for a block that raises nothing. The action runs if the thread dies in it. */
#define krts_at_death(action, argument) __krts_cleanup(action, argument, .at_death = true)

static inline void krts_cleanup_link(struct krts_cleanup *cleanup, struct krts_boundary *boundary)
{
	cleanup->boundary = boundary;
	cleanup->outer = krts_anchor()->cleanups;
	krts_publish(krts_anchor()->cleanups, cleanup);
}

/* For the newest. */
static inline void krts_cleanup_unlink(struct krts_cleanup *cleanup)
{
	WRITE_ONCE(krts_anchor()->cleanups, cleanup->outer);
	krts_unpin_lock(&cleanup->pin);
}

bool krts_holds_a_lock(void);

#endif
