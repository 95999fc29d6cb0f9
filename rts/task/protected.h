/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_PROTECTED_H
#define _KRTS_TASK_PROTECTED_H

#include <krts/protected.h>

struct krts_protected *krts_protected_lock_or_refuse(struct krts_protected *object);
void krts_protected_lock_again(struct krts_protected *object);
void krts_protected_abandon(int depth, bool foreign_too);

/* Whether this context has begun a protected action since it had this preemption count. */
static inline bool krts_protected_since(int depth)
{
	struct krts_protected *object = this_cpu_read(__krts_held);

	return object && (object->depth ?: PREEMPT_OFFSET) > depth;
}

#endif
