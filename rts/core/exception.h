/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_EXCEPTION_H
#define _KRTS_FAULT_EXCEPTION_H

#include <krts/exception.h>

/* For Ada without propagation, which does not say what it raised. */
extern const struct krts_exception krts_unknown_exception;

static inline void krts_occurrence_init(struct krts_occurrence *occurrence,
					const struct krts_site *site,
					const struct krts_exception *exception)
{
	occurrence->id = exception;
	occurrence->site = *site;
	occurrence->error = exception->error;
	occurrence->kind = exception->kind;
	occurrence->depth = 0;
	occurrence->is_shortage = false;
}

/* After a message of this length was written, as far as it fits. */
static inline void krts_occurrence_end(struct krts_occurrence *occurrence, size_t length)
{
	occurrence->cut = length > KRTS_MESSAGE_MAX;
	occurrence->length = occurrence->cut ? KRTS_MESSAGE_MAX : length;
	occurrence->message[occurrence->length] = '\0';
}

static inline struct krts_string krts_occurrence_message(const struct krts_occurrence *occurrence)
{
	return krts_bytes(occurrence->message, occurrence->length);
}

/* Leaves out the unused end of the message. */
static inline void krts_occurrence_copy(struct krts_occurrence *to,
					const struct krts_occurrence *from)
{
	if (!from->id)
		to->id = NULL;
	else if (to != from)
		memcpy(to, from, offsetof(struct krts_occurrence, message) + from->length + 1);
}

__cold void __krts_run_short(const struct krts_site *site, const struct krts_piece *pieces,
			     size_t count);

/* Raises Storage_Error for memory that could not be had. */
#define krts_run_short(site, ...) \
	__krts_never_returns(__krts_run_short(site, __krts_pieces(__VA_ARGS__)))

void krts_occurrence_set_kind(struct krts_occurrence *occurrence, enum krts_fault_kind kind);
void krts_occurrence_compose(struct krts_occurrence *occurrence, const struct krts_piece *pieces,
			     size_t count);
bool krts_exception_is_named(const struct krts_exception *exception, struct krts_string name);

static inline struct krts_string krts_name_of(const struct krts_exception *exception)
{
	return krts_bytes(exception->name, exception->name_size - 1);
}

#endif
