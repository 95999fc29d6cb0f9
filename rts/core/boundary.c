// SPDX-License-Identifier: GPL-2.0
/* What boundaries do out of line. */
#include <linux/delay.h>
#include <linux/export.h>

#include "boundary.h"

/* One that has none yet was opened with no secondary stack, and no tracer. */
struct krts_notes *krts_notes_of(struct krts_boundary *boundary)
{
	if (!(boundary->client & KRTS_HAS_NOTES))
		boundary->notes = (struct krts_notes){};
	boundary->client |= KRTS_HAS_NOTES;
	return &boundary->notes;
}

notrace int __krts_boundary_end(const struct krts_boundary *boundary)
{
	struct krts_stack *stack = krts_stack_find();

	if (stack)
		krts_stack_restore(stack, boundary->notes.state);
	return boundary->notes.error;
}
EXPORT_SYMBOL_GPL(__krts_boundary_end);

enum krts_duty krts_duty(void)
{
	krts_for_each_boundary(boundary)
		if (krts_terms_of(boundary).duty)
			return krts_terms_of(boundary).duty;
	return KRTS_SERVING;
}

struct krts_scope krts_scope_await(void)
{
	struct krts_scope scope;

	while (!(scope = krts_scope_open(NULL)).stack)
		msleep(20);
	return scope;
}

/* For code that runs while a fault is handled, so that a fault in it ends only it. */
void krts_call_last_chance(struct krts_client *client, void *function, const void *argument)
{
	void (*handler)(const void *argument) = function;

	krts_call_on(__krts_terms(.is_forced = true, .is_last_chance = true), client, handler, argument);
}

/* From C, which gives it a version. checkpatch-except: EXPORT_SYMBOL */
EXPORT_SYMBOL_GPL(krts_arch_stub);
