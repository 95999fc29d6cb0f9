// SPDX-License-Identifier: GPL-2.0
/* Lists clean-ups while their blocks run. */
#include <linux/export.h>

#include "boundary.h"
#include "cleanup.h"

/* Of those that krts can see. For a thread. */
bool krts_holds_a_lock(void)
{
	const struct krts_cleanup *cleanup = krts_anchor()->cleanups;

	while (cleanup && !cleanup->is_lock)
		cleanup = cleanup->outer;
	return cleanup;
}

struct krts_cleanup *__krts_cleanup_push(struct krts_cleanup *cleanup)
{
	struct krts_boundary *boundary = krts_innermost();

	/* Without a boundary nothing unwinds. */
	if (!boundary)
		return cleanup;
	krts_note_atomicity(&cleanup->atomicity);
	krts_cleanup_link(cleanup, boundary);
	if (cleanup->is_lock && !in_nmi() && !krts_is_static(krts_client_of(boundary), cleanup->argument))
		krts_pin_lock(&cleanup->pin, cleanup->argument);
	return cleanup;
}
EXPORT_SYMBOL_GPL(__krts_cleanup_push);

void __krts_cleanup_pop(struct krts_cleanup **variable)
{
	struct krts_cleanup *cleanup = *variable;

	if (cleanup->boundary)
		krts_cleanup_unlink(cleanup);
	if (cleanup->always)
		cleanup->action(cleanup->argument);
}
EXPORT_SYMBOL_GPL(__krts_cleanup_pop);
