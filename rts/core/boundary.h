/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CORE_BOUNDARY_H
#define _KRTS_CORE_BOUNDARY_H

#include <krts/boundary.h>

/* Frames of another language inside a boundary, which may have handlers and finalizers. */
struct krts_foreign {
	/*
	 * Offers the frames an occurrence, or with NULL only lets go of them. It returns
	 * if they do not handle it, and says whether their finalizers have all run.
	 */
	bool (*propagate)(struct krts_foreign *foreign, struct krts_occurrence *occurrence);
	struct krts_foreign *outer;
	struct krts_boundary *boundary;
};

static __always_inline unsigned int krts_level_of(const struct krts_boundary *boundary)
{
	return IS_ENABLED(CONFIG_PREEMPT_RT) ? boundary->level :
					       boundary->atomicity.preempt_count & KRTS_LEVEL_MASK;
}

/* Returns NULL if it is not this context's, but that of the code that was interrupted. */
static __always_inline struct krts_boundary *krts_own_boundary(struct krts_boundary *boundary)
{
	return boundary && krts_level_of(boundary) == krts_level() ? boundary : NULL;
}

#define krts_innermost() krts_own_boundary(krts_anchor()->boundary)

#define krts_for_each_boundary(each) \
	for (struct krts_boundary *each = krts_innermost(); each; each = krts_own_boundary(each->outer))

static inline struct krts_client *krts_client_of(const struct krts_boundary *boundary)
{
	return (struct krts_client *)(boundary->client & ~KRTS_HAS_NOTES);
}

static inline struct krts_terms krts_terms_of(const struct krts_boundary *boundary)
{
	return boundary->client & KRTS_HAS_NOTES ? boundary->notes.terms : __krts_terms();
}

struct krts_notes *krts_notes_of(struct krts_boundary *boundary);
enum krts_duty krts_duty(void);
struct krts_scope krts_scope_await(void);
void krts_call_last_chance(struct krts_client *client, void *function, const void *argument);

/* May sleep. It waits for memory, since a device must not be left as it is for want of that. */
#define krts_call_for(duty, client, ...) ({						\
	struct krts_scope __scope __cleanup(krts_scope_close) = krts_scope_await();	\
											\
	krts_call_on(__krts_terms(NULL, duty), client, __VA_ARGS__);			\
})

#define krts_call_regardless(client, ...) \
	krts_call_on(__krts_terms(.is_forced = true), client, __VA_ARGS__)

#endif
