/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_DEADLOCK_H
#define _KRTS_TASK_DEADLOCK_H

#include <krts/protected.h>

/* A CPU that spins for one protected object while it holds others. */
struct krts_contender {
	struct list_head link;
	const struct krts_protected *held;	/* the innermost */
	const struct krts_protected *wanted;
};

bool krts_contender_add(struct krts_contender *contender, const struct krts_protected *held,
			const struct krts_protected *wanted);
void krts_contender_remove(struct krts_contender *contender);

#endif
