// SPDX-License-Identifier: GPL-2.0
/* Ada.Exceptions. An Exception_Occurrence is a struct krts_occurrence. */
#include <krts/check.h>
#include <linux/ctype.h>
#include <linux/export.h>

#include "../core/exception.h"
#include "propagate.h"

/* As rts/ada/cert/a-except.ads has it. */
static_assert(sizeof(struct krts_occurrence) == 8 * 37);

static const struct krts_exception * const predefined[] = {
	&krts_constraint_error, &krts_program_error, &krts_storage_error, &krts_tasking_error
};

/* The list's last member leads to itself, so that one with no link is not yet in it. */
KRTS_FOR_ADA(void, register_exception, struct krts_exception *exception)
{
	struct krts_ada_library *library = krts_ada_crossing()->library;
	struct krts_exception *first = READ_ONCE(library->exceptions);

	if (cmpxchg(&exception->next, NULL, exception))
		return;
	if (krts_exception_is_named(exception, krts_name_of(&krts_assertion_error))) {
		exception->error = krts_assertion_error.error;
		exception->kind = krts_assertion_error.kind;
	}
	do
		WRITE_ONCE(exception->next, first ?: exception);
	while (!try_cmpxchg(&library->exceptions, &first, exception));
}

const struct krts_exception *krts_ada_find_exception(const struct krts_ada_library *library,
						     struct krts_string name)
{
	const struct krts_exception *exception = READ_ONCE(library->exceptions), *last = NULL;

	for (size_t i = 0; i < ARRAY_SIZE(predefined); i++)
		if (krts_exception_is_named(predefined[i], name))
			return predefined[i];
	for (; exception != last; last = exception, exception = exception->next)
		if (krts_exception_is_named(exception, name))
			return exception;
	return NULL;
}

static const struct krts_exception *not_null(const struct krts_exception *exception)
{
	if (!exception)
		krts_fail_at(krts_ada_crossing()->site, KRTS_CONSTRAINT_ERROR, "null Exception_Id");
	return exception;
}

KRTS_FOR_ADA(struct ada_string, exception_name, const struct krts_exception *exception)
{
	struct ada_string name = krts_ada_string(krts_ada_crossing(), krts_name_of(not_null(exception)));

	/* C may have written it in any case. */
	for (int i = 0; exception->language == 'C' && i < name.bounds->last; i++)
		name.data[i] = toupper(name.data[i]);
	return name;
}

KRTS_FOR_ADA(struct ada_string, exception_message, const struct krts_occurrence *occurrence)
{
	not_null(occurrence->id);
	return krts_ada_string(krts_ada_crossing(), krts_occurrence_message(occurrence));
}

static size_t write_traceback(char *at, size_t size, const struct krts_occurrence *occurrence)
{
	size_t length = 0;

	for (unsigned int i = 0; i < occurrence->depth; i++)
		length += snprintf(at + length, size - min(length, size), "%pB\n",
				   krts_traceback_address(occurrence, i));
	return length;
}

KRTS_FOR_ADA(struct ada_string, exception_traceback, const struct krts_occurrence *occurrence)
{
	size_t length = occurrence->id ? write_traceback(NULL, 0, occurrence) : 0;
	struct ada_string text = krts_ada_result(krts_ada_crossing(), length + 1);

	/* The last byte is only for snprintf()'s NUL. */
	((struct ada_bounds *)text.bounds)->last = length;
	if (length)
		write_traceback(text.data, length + 1, occurrence);
	return text;
}

KRTS_FOR_ADA(void, save_occurrence, struct krts_occurrence *to, const struct krts_occurrence *from)
{
	krts_occurrence_copy(to, from);
}

KRTS_FOR_ADA(void, reraise_occurrence, const struct krts_occurrence *occurrence)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_flight *flight;

	if (!occurrence->id)
		return;
	flight = krts_ada_new_flight(ada);
	krts_occurrence_copy(&flight->occurrence, occurrence);
	krts_ada_launch(ada, flight);
}

/* The occurrence keeps its place, which is that of the bug. */
KRTS_FOR_ADA(void, raise_from_controlled, const struct krts_occurrence *cause)
{
	static const char prefix[] = "adjust/finalize raised ";
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_flight *flight = krts_ada_new_flight(ada);
	struct krts_occurrence *occurrence = &flight->occurrence;

	krts_occurrence_copy(occurrence, cause);
	krts_occurrence_set_kind(occurrence, KRTS_PROGRAM_ERROR);
	if (!strstarts(cause->message, prefix))
		krts_occurrence_compose(occurrence,
					__krts_pieces(prefix, krts_name_of(cause->id),
						      cause->length ? ": " : "",
						      krts_occurrence_message(cause)));
	krts_ada_launch(ada, flight);
}

/* Library-level objects are all finalized before the first failure among them is raised. */
KRTS_FOR_ADA(void, save_library_failure, const struct krts_occurrence *occurrence)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_occurrence *first = &ada->library->finalization_failure;

	if (!first->id)
		krts_occurrence_copy(first, occurrence ?: &ada->landed->occurrence);
}

KRTS_FOR_ADA(void, raise_library_failure, void)
{
	const struct krts_occurrence *first = &krts_ada_crossing()->library->finalization_failure;

	if (first->id)
		krts_ada_raise_from_controlled(first);
}

/* In a stream, an exception is its name. */
KRTS_FOR_ADA(const struct krts_exception *, exception_named, struct ada_string text)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_string name = krts_from_ada(text);
	const struct krts_exception *exception = krts_ada_find_exception(ada->library, name);

	if (!exception && name.length)
		krts_raise_at(ada->site, KRTS_PROGRAM_ERROR, "no exception is named \"", name, "\"");
	return exception;
}

KRTS_FOR_ADA(void, make_occurrence, struct krts_occurrence *occurrence,
	     const struct krts_exception *exception, struct ada_string message)
{
	krts_occurrence_init(occurrence, krts_ada_crossing()->site, not_null(exception));
	krts_occurrence_compose(occurrence, __krts_pieces(krts_from_ada(message)));
}
