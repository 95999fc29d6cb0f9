// SPDX-License-Identifier: GPL-2.0
/* The image of a record, as in "(YEARS => 32, SAMPLES => [1, -2], STATE => READY)". */
#include <linux/export.h>

#include "../text/enum.h"
#include "write.h"

static noinline char *write_character(char *at, char *end, char c)
{
	char scratch[KRTS_IMAGE_SIZE];
	struct krts_string image = krts_image_character(scratch, c);

	return krts_write_text(at, end, image.data, image.length);
}

/* A value that has no name is shown as its number, since that is what one is looking for. */
static char *write_scalar(char *at, char *end, const struct krts_field *field, const void *member)
{
	u64 value = krts_field_member(field, member);
	const struct krts_enum *literals = field->literals;

	if (!literals && field->kind == KRTS_FIELD_CHARACTER)
		return write_character(at, end, value);
	if (!literals && field->kind == KRTS_FIELD_BOOLEAN)
		literals = &krts_boolean;
	if (literals && value == (field->kind == KRTS_FIELD_SIGNED ? (u64)(int)value : (u32)value)) {
		const struct krts_literal *literal = krts_find_literal(literals, value);

		if (literal)
			return krts_write_identifier(at, end, literal->name);
	}
	return write_number(at, end, field, value);
}

static char *write_array(char *at, char *end, const struct krts_field *field, const void *member)
{
	for (size_t i = 0; i < field->count; i++) {
		at = i ? write_words(at, end, ", ") : write_words(at, end, "[");
		at = write_scalar(at, end, field, member + i * field->size);
	}
	return write_words(at, end, "]");
}

static char *write_record(char *at, char *end, const struct krts_record *record, const void *value)
{
	at = write_words(at, end, "(");
	for (size_t i = 0; record->fields[i]; i++) {
		const struct krts_field *field = record->fields[i];
		const void *member = value + field->offset;

		if (i)
			at = write_words(at, end, ", ");
		at = write_words(krts_write_identifier(at, end, field->name), end, " => ");
		if (field->nested)
			at = write_record(at, end, field->nested, member);
		else if (field->count)
			at = write_array(at, end, field, member);
		else
			at = write_scalar(at, end, field, member);
	}
	return write_words(at, end, ")");
}

size_t __krts_image_record_to(char *buffer, size_t size, const struct krts_record *record,
			      const void *value)
{
	size_t length = write_record(buffer, buffer + size, record, value) - buffer;

	if (size)
		buffer[length < size ? length : size - 1] = '\0';
	return length;
}
EXPORT_SYMBOL_GPL(__krts_image_record_to);
