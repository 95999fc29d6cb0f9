/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Records that have the same bytes on every machine. All of this works in any context.
 * KRTS_RECORD() is several declarations. checkpatch-except: MULTISTATEMENT_MACRO_USE_DO_WHILE
 */
#ifndef _KRTS_RECORD_H
#define _KRTS_RECORD_H

#include <krts/record_macros.h>

#pragma GCC system_header

#define KRTS_MAX_RECORD_BITS (8 << 20)
#define KRTS_MAX_RECORD_DEPTH 8

/**
 * struct krts_record_error - why a record was refused
 * @field: the name of the first field that is wrong or missing; NULL if only padding is missing
 * @message: such as "stamp.date.month is 13, not in 1 .. 12"
 */
struct krts_record_error {
	const char *field;
	char message[160];
};

/**
 * KRTS_RECORD() - declare a layout, at file scope
 * @record: its name; "date" below
 * @bits: its size
 * @...: its order, unless KRTS_DEFAULT_ORDER is defined, and its fields
 *
 * This declares struct date, with a member for each field; struct date_packed, which is
 * the bytes; and these functions, where @why is a struct krts_record_error or NULL::
 *
 *	int date_unpack(struct date *value, const void *buffer, size_t size, why);
 *	int date_pack(void *buffer, size_t size, const struct date *value, why);
 *	int date_check(const void *buffer, size_t size, why);
 *	u8 date_get_month(const struct date_packed *packed);
 *	int date_set_month(struct date_packed *packed, any integer);
 *
 * Those that can fail return 0, -EMSGSIZE for a short buffer, or -ERANGE for a value
 * that its field does not allow. When they fail, they change nothing but @why.
 */
#define KRTS_RECORD(record, bits, ...)						\
	__krts_record_constants(record, bits, __VA_ARGS__);			\
	__krts_record_types(record, __VA_ARGS__);				\
	__krts_record_description(record, __VA_ARGS__);				\
	__krts_record_functions(record, __VA_ARGS__)				\
	__krts_record_assertions(record, bits, __VA_ARGS__)

/* An enum krts_order, for both bits and bytes. They may be stated apart, but must agree. */
#define KRTS_ORDER(which) (_order, which, which)
#define KRTS_BIT_ORDER(which) (_order, which, 0)
#define KRTS_STORAGE_ORDER(which) (_order, 0, which)

/**
 * KRTS_FIELD() - a scalar in a record
 * @type: an integer or enum type, bool or char; a signed one is in two's complement
 * @name: of the field
 * @...: its first and last bits, or KRTS_AT(); then KRTS_RANGE() or KRTS_ONE_OF(), if any
 */
#define KRTS_FIELD(type, name, ...) (_field, scalar, type, name, 0, __VA_ARGS__, __KRTS_ANY)

/**
 * KRTS_ARRAY() - packed scalars in a record
 * @type: as for KRTS_FIELD()
 * @name: of the field, whose functions take an index after the record
 * @count: of elements
 * @...: as for KRTS_FIELD(); the bits are those of the whole array
 */
#define KRTS_ARRAY(type, name, count, ...) \
	(_field, array, type, name, count, __VA_ARGS__, __KRTS_ANY)

/**
 * KRTS_NESTED() - a record in a record; it keeps its own order
 * @record: the name that KRTS_RECORD() was given
 * @name: of the field
 * @...: its first and last bits, or KRTS_AT()
 */
#define KRTS_NESTED(record, name, ...) (_field, nested, record, name, 0, __VA_ARGS__, __KRTS_ANY)

/* Bits counted from the start of a byte, as Ada's "at byte range first .. last". */
#define KRTS_AT(byte, first, last) (8 * (byte) + (first)), (8 * (byte) + (last))

#define KRTS_RANGE(least, most) (true, least, most, NULL)

/* Allows the values of a struct krts_enum, and shows them by name. */
#define KRTS_ONE_OF(literals) (false, 0, 0, literals)

__cold void __krts_record_explain(const struct krts_record *record, const void *buffer,
				  size_t size, const void *value, struct krts_record_error *why);
size_t __krts_image_record_to(char *buffer, size_t size, const struct krts_record *record,
			      const void *value);

/* Expands to two arguments. */
#define __krts_typed_record(record, value) &__##record##_record, (const struct record *){ value }

/**
 * krts_image_record_to() - the image of a record, in the caller's buffer
 * @buffer: receives what fits of it, and a NUL
 * @size: of @buffer, which may be 0
 * @record: the name that KRTS_RECORD() was given
 * @value: points to the unpacked struct, which need not be valid
 *
 * Context: Any.
 * Return: the length of the whole image, as snprintf() does.
 */
#define krts_image_record_to(buffer, size, record, value) \
	__krts_image_record_to(buffer, size, __krts_typed_record(record, value))

#endif
