// SPDX-License-Identifier: GPL-2.0
/* The predefined exceptions, and the making of occurrences. */
#include <linux/export.h>

#include "exception.h"
#include "last_chance.h"

const struct krts_exception krts_constraint_error =
	__KRTS_EXCEPTION("CONSTRAINT_ERROR", -EINVAL, KRTS_CONSTRAINT_ERROR);
EXPORT_SYMBOL_GPL(krts_constraint_error);

const struct krts_exception krts_program_error =
	__KRTS_EXCEPTION("PROGRAM_ERROR", -ENOTRECOVERABLE, KRTS_PROGRAM_ERROR);
EXPORT_SYMBOL_GPL(krts_program_error);

const struct krts_exception krts_storage_error =
	__KRTS_EXCEPTION("STORAGE_ERROR", -ENOMEM, KRTS_STORAGE_ERROR);
EXPORT_SYMBOL_GPL(krts_storage_error);

const struct krts_exception krts_assertion_error =
	__KRTS_EXCEPTION("ADA.ASSERTIONS.ASSERTION_ERROR", -ENOTRECOVERABLE, KRTS_ASSERTION_ERROR);
EXPORT_SYMBOL_GPL(krts_assertion_error);

const struct krts_exception krts_tasking_error =
	__KRTS_EXCEPTION("TASKING_ERROR", -EINVAL, KRTS_EXCEPTION);
EXPORT_SYMBOL_GPL(krts_tasking_error);

KRTS_DEFINE_EXCEPTION(krts_unknown_exception, "UNKNOWN", -EINVAL);

static const struct {
	const char *name;
	const struct krts_exception *exception;
	int error;		/* if not the exception's */
} kinds[] = {
	[KRTS_RANGE_CHECK]	= { "range check failed", &krts_constraint_error, -ERANGE },
	[KRTS_INDEX_CHECK]	= { "index check failed", &krts_constraint_error, -ERANGE },
	[KRTS_OVERFLOW_CHECK]	= { "overflow check failed", &krts_constraint_error, -EOVERFLOW },
	[KRTS_DIVISION_CHECK]	= { "division by zero", &krts_constraint_error, -EDOM },
	[KRTS_ACCESS_CHECK]	= { "null check failed", &krts_constraint_error, -EFAULT },
	[KRTS_ASSERTION_ERROR]	= { "assertion failed", &krts_assertion_error },
	[KRTS_CONSTRAINT_ERROR]	= { "Constraint_Error", &krts_constraint_error },
	[KRTS_PROGRAM_ERROR]	= { "Program_Error", &krts_program_error },
	[KRTS_STORAGE_ERROR]	= { "Storage_Error", &krts_storage_error },
	[KRTS_EXCEPTION]	= { "unhandled exception", &krts_unknown_exception },
};

static enum krts_fault_kind known_kind(enum krts_fault_kind kind)
{
	return kind < ARRAY_SIZE(kinds) ? kind : KRTS_PROGRAM_ERROR;
}

const char *krts_fault_name(enum krts_fault_kind kind)
{
	return kinds[known_kind(kind)].name;
}
EXPORT_SYMBOL_GPL(krts_fault_name);

/* Also sets the exception and the errno that go with it. */
void krts_occurrence_set_kind(struct krts_occurrence *occurrence, enum krts_fault_kind kind)
{
	occurrence->kind = kind = known_kind(kind);
	occurrence->id = kinds[kind].exception;
	occurrence->error = kinds[kind].error ?: occurrence->id->error;
}

void krts_occurrence_compose(struct krts_occurrence *occurrence, const struct krts_piece *pieces,
			     size_t count)
{
	char *at = occurrence->message;

	for (size_t i = 0; i < count; i++)
		at = __krts_write_piece(at, occurrence->message + KRTS_MESSAGE_MAX, pieces[i]);
	krts_occurrence_end(occurrence, at - occurrence->message);
}

bool krts_exception_is_named(const struct krts_exception *exception, struct krts_string name)
{
	return krts_name_of(exception).length == name.length &&
	       !strncasecmp(exception->name, name.data, name.length);
}

bool krts_caught(const struct krts_occurrence *occurrence, const struct krts_exception *exception)
{
	const struct krts_exception *id = occurrence->id;

	return id == exception || (id && id->language != exception->language &&
				   krts_exception_is_named(id, krts_name_of(exception)));
}
EXPORT_SYMBOL_GPL(krts_caught);

void *krts_traceback_address(const struct krts_occurrence *occurrence, unsigned int index)
{
	/* Only the low half is kept. All modules are within 2 GiB of this one. */
	unsigned long near = (unsigned long)&krts_constraint_error;

	if (!occurrence->id || index >= occurrence->depth)
		return NULL;
	return (void *)(near + (s32)(occurrence->traceback[index] - near));
}
EXPORT_SYMBOL_GPL(krts_traceback_address);

void __krts_raise(const struct krts_site *site, enum krts_fault_kind kind,
		  const struct krts_piece *pieces, size_t count)
{
	struct krts_occurrence occurrence;

	krts_occurrence_init(&occurrence, site, &krts_unknown_exception);
	krts_occurrence_set_kind(&occurrence, kind);
	krts_occurrence_compose(&occurrence, pieces, count);
	krts_propagate(&occurrence);
}
EXPORT_SYMBOL_GPL(__krts_raise);

void __krts_run_short(const struct krts_site *site, const struct krts_piece *pieces, size_t count)
{
	struct krts_occurrence occurrence;

	krts_occurrence_init(&occurrence, site, &krts_storage_error);
	occurrence.is_shortage = true;
	krts_occurrence_compose(&occurrence, pieces, count);
	krts_propagate(&occurrence);
}

void __krts_throw(const struct krts_site *site, const struct krts_exception *exception,
		  const struct krts_piece *pieces, size_t count)
{
	struct krts_occurrence occurrence;

	krts_occurrence_init(&occurrence, site, exception ?: &krts_constraint_error);
	krts_occurrence_compose(&occurrence, pieces, count);
	krts_propagate(&occurrence);
}
EXPORT_SYMBOL_GPL(__krts_throw);

void __krts_reraise(const struct krts_site *site, const struct krts_occurrence *occurrence)
{
	struct krts_occurrence copy;

	if (!occurrence->id)
		krts_raise_at(site, KRTS_PROGRAM_ERROR, "there is no occurrence to raise again");
	krts_occurrence_copy(&copy, occurrence);
	krts_propagate(&copy);
}
EXPORT_SYMBOL_GPL(__krts_reraise);
