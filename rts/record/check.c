// SPDX-License-Identifier: GPL-2.0
/* Finds the field for which a record was refused, and says why. */
#include <linux/export.h>

#include "write.h"

/* The record is in @bytes or, if it is being packed, in a struct. */
struct search {
	const u8 *bytes;
	size_t size;
	bool too_short;
	const char *field;
	char *end;
};

bool krts_field_has_literal(const struct krts_field *field, u64 value)
{
	for (size_t i = 0; i < field->literals->count; i++)
		if (krts_field_literal(field, i) == value)
			return true;
	return false;
}
EXPORT_SYMBOL_GPL(krts_field_has_literal);

static char *write_wrong_value(char *at, char *end, const struct krts_field *field, u64 value)
{
	at = write_number(write_words(at, end, " is "), end, field, value);
	if (field->literals)
		return write_words(at, end, ", not a value of its enumeration");
	at = write_number(write_words(at, end, ", not in "), end, field, field->least);
	return write_number(write_words(at, end, " .. "), end, field, field->most);
}

static char *write_index(char *at, char *end, const struct krts_field *field, size_t index)
{
	if (!field->count)
		return at;
	return write_words(krts_write_integer(write_words(at, end, "["), end, index, false), end, "]");
}

/* These go on with the message at @at. They return its end, or NULL if they find nothing. */
static char *search_elements(struct search *search, const struct krts_field *field,
			     unsigned int base, const void *member, char *at)
{
	char *end = search->end;

	for (size_t i = 0; i == 0 || i < field->count; i++, base += field->width) {
		u64 value;

		if (search->too_short) {
			if (base + field->first + field->width <= 8 * search->size)
				continue;
			return write_words(write_index(at, end, field, i), end, " is missing");
		}
		value = search->bytes ? krts_field_get(field, search->bytes, 0, base) :
					krts_field_member(field, member + i * field->size);
		if (!krts_field_allows(field, value))
			return write_wrong_value(write_index(at, end, field, i), end, field, value);
	}
	return NULL;
}

static char *search_fields(struct search *search, const struct krts_record *record,
			   unsigned int base, const void *value, char *at)
{
	for (size_t i = 0; record->fields[i]; i++) {
		const struct krts_field *field = record->fields[i];
		const void *member = value ? value + field->offset : NULL;
		char *next = write_words(at, search->end, ".");

		next = write_words(next, search->end, field->name.data);
		search->field = field->name.data;
		next = field->nested ?
			search_fields(search, field->nested, base + field->first, member, next) :
			search_elements(search, field, base, member, next);
		if (next)
			return next;
	}
	search->field = NULL;
	return NULL;
}

void __krts_record_explain(const struct krts_record *record, const void *buffer, size_t size,
			   const void *value, struct krts_record_error *why)
{
	char *end = why->message + sizeof(why->message) - 1;
	struct search search = { buffer, size, size < record->size, NULL, end };
	char *named = write_words(why->message, end, record->name);
	char *at = search_fields(&search, record, 0, value, named);

	/* With no field to blame, padding is missing, or a device has rewritten the buffer. */
	if (!at)
		at = write_words(named, end, search.too_short ? " is cut short" : " is changing");
	if (search.too_short) {
		at = krts_write_integer(write_words(at, end, ": the buffer has "), end, size, false);
		at = krts_write_integer(write_words(at, end, " of "), end, record->size, false);
		at = write_words(at, end, " bytes");
	}
	why->field = search.field;
	*(at < end ? at : end) = '\0';
}
EXPORT_SYMBOL_GPL(__krts_record_explain);
