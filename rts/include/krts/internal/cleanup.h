/* SPDX-License-Identifier: GPL-2.0 */
/* What krts_defer() expands to. <krts/cleanup.h> includes this last. */
#ifndef _KRTS_INTERNAL_CLEANUP_H
#define _KRTS_INTERNAL_CLEANUP_H

#include <krts/boundary.h>
#include <krts/internal/pin.h>

struct krts_cleanup {
	void (*action)(void *argument);
	void *argument;
	bool always;
	bool is_lock;		/* @argument is held for as long as this is listed */
	bool at_death;		/* it never sleeps, so it runs even if the thread dies */
	struct krts_atomicity atomicity;
	struct krts_boundary *boundary;	/* NULL if there is none, and so it is not listed */
	struct krts_cleanup *outer;
	struct krts_pin pin;
};

struct krts_cleanup *__krts_cleanup_push(struct krts_cleanup *cleanup);
void __krts_cleanup_pop(struct krts_cleanup **cleanup);

#define __krts_cleanup(...)							\
	struct krts_cleanup *__UNIQUE_ID(cleanup) __maybe_unused		\
		__cleanup(__krts_cleanup_pop) =					\
		__krts_cleanup_push(__krts_classify(&(struct krts_cleanup){ __VA_ARGS__ }))

/* Inline, since each file has its own copy of the ready-made actions. */
static __always_inline struct krts_cleanup *__krts_classify(struct krts_cleanup *cleanup)
{
	if (cleanup->action == krts_unlock_mutex || cleanup->action == krts_unlock_spin) {
		cleanup->at_death = true;
		/* With krts_on_fault(), it may be released and freed before the block ends. */
		cleanup->is_lock = cleanup->always;
	}
	return cleanup;
}

#endif
