/* SPDX-License-Identifier: GPL-2.0 */
/* KRTS_RECORD() is several declarations. checkpatch-except: MULTISTATEMENT_MACRO_USE_DO_WHILE */
/**
 * DOC: Records
 *
 * A record is a layout of bits, such as a packet header or a register, that has the same bytes on
 * every machine. KRTS_RECORD() declares one, together with the functions that pack and unpack it.
 * Everything here works in any context, and nothing faults.
 */
#ifndef _KRTS_RECORD_H
#define _KRTS_RECORD_H

#include <krts/bits.h>
#include <krts/internal/record.h>

#pragma GCC system_header

/**
 * define KRTS_MAX_RECORD_BITS - the size of the largest record, which is 1 MiB
 */
#define KRTS_MAX_RECORD_BITS (8 << 20)

/**
 * define KRTS_MAX_RECORD_DEPTH - how deep records can nest
 */
#define KRTS_MAX_RECORD_DEPTH 8

/**
 * struct krts_record_error - why a record was refused
 * @field: the name of the first field that is wrong or missing; NULL if only padding is missing
 * @message: what is wrong, such as "stamp.date.month is 13, not in 1 .. 12"
 */
struct krts_record_error {
	const char *field;
	char message[160];
};

/**
 * KRTS_RECORD() - declare a record, at file scope
 * @record: its name
 * @bits: its size in bits
 * @...: its KRTS_ORDER() and its fields; the order is optional if KRTS_DEFAULT_ORDER is defined
 *
 * For a record named ``date``, this declares two structs. ``date`` has a member for each field, and
 * ``date_packed`` holds the bytes. It also declares the functions below, with a get and a set
 * function for each field. ``why`` points to a &struct krts_record_error, or is NULL::
 *
 *	int date_unpack(struct date *value, const void *buffer, size_t size, why);
 *	int date_pack(void *buffer, size_t size, const struct date *value, why);
 *	int date_check(const void *buffer, size_t size, why);
 *	u8 date_get_month(const struct date_packed *packed);
 *	int date_set_month(struct date_packed *packed, any integer);
 *
 * The functions that can fail return 0, -EMSGSIZE for a short buffer, or -ERANGE for a value that
 * its field does not allow. When they fail, they change nothing but ``why``.
 */
#define KRTS_RECORD(record, bits, ...)						\
	__krts_record_constants(record, bits, __VA_ARGS__);			\
	__krts_record_types(record, __VA_ARGS__);				\
	__krts_record_description(record, __VA_ARGS__);				\
	__krts_record_functions(record, __VA_ARGS__)				\
	__krts_record_assertions(record, bits, __VA_ARGS__)

/**
 * KRTS_ORDER() - give a record the order of both its bits and its bytes
 * @which: an &enum krts_order
 */
#define KRTS_ORDER(which) (_order, which, which)

/**
 * KRTS_BIT_ORDER() - give a record the order of its bits
 * @which: an &enum krts_order, which must agree with the order of the bytes
 */
#define KRTS_BIT_ORDER(which) (_order, which, 0)

/**
 * KRTS_STORAGE_ORDER() - give a record the order of its bytes
 * @which: an &enum krts_order, which must agree with the order of the bits
 */
#define KRTS_STORAGE_ORDER(which) (_order, 0, which)

/**
 * KRTS_FIELD() - declare a scalar field of a record
 * @type: an integer or enum type, bool or char; a signed type is stored in two's complement
 * @name: the name of the field
 * @...: its first and last bits, or KRTS_AT(); then, optionally, KRTS_RANGE() or KRTS_ONE_OF()
 */
#define KRTS_FIELD(type, name, ...) (_field, scalar, type, name, 0, __VA_ARGS__, __KRTS_ANY)

/**
 * KRTS_ARRAY() - declare a field that is a packed array of scalars
 * @type: the type of an element, as for KRTS_FIELD()
 * @name: the name of the field; its get and set functions take an index after the record
 * @count: the number of elements
 * @...: as for KRTS_FIELD(), but the bits are those of the whole array
 */
#define KRTS_ARRAY(type, name, count, ...) \
	(_field, array, type, name, count, __VA_ARGS__, __KRTS_ANY)

/**
 * KRTS_NESTED() - declare a field that is another record
 * @record: the name of the inner record, which keeps its own order
 * @name: the name of the field
 * @...: its first and last bits, or KRTS_AT()
 */
#define KRTS_NESTED(record, name, ...) (_field, nested, record, name, 0, __VA_ARGS__, __KRTS_ANY)

/**
 * KRTS_AT() - give a field's bits, counted from the start of a byte
 * @byte: the offset of that byte in the record
 * @first: the first bit
 * @last: the last bit
 *
 * This is Ada's ``at byte range first .. last``.
 */
#define KRTS_AT(byte, first, last) (8 * (byte) + (first)), (8 * (byte) + (last))

/**
 * KRTS_RANGE() - allow only a range of values in a field
 * @least: the smallest value
 * @most: the largest value
 */
#define KRTS_RANGE(least, most) (true, least, most, NULL)

/**
 * KRTS_ONE_OF() - allow only the values of an enumeration in a field
 * @literals: points to a &struct krts_enum; the record's image shows the values by these names
 */
#define KRTS_ONE_OF(literals) (false, 0, 0, literals)

/**
 * krts_image_record_to() - write the image of a record into the caller's buffer
 * @buffer: receives as much of the image as fits, and a NUL
 * @size: the size of @buffer, which may be 0
 * @record: the name that KRTS_RECORD() was given
 * @value: points to the unpacked struct, whose values need not be valid
 *
 * Return: the length of the whole image, as snprintf() does.
 */
#define krts_image_record_to(buffer, size, record, value) \
	__krts_image_record_to(buffer, size, __krts_typed_record(record, value))

#endif
