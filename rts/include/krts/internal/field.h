/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What KRTS_RECORD() knows of a record, and the operations on one field that its
 * functions are made of.
 *
 * Descriptions are constants, so they cost nothing here. Only images and error
 * messages read them at run time. A value is held in a u64, with its sign extended.
 */
#ifndef _KRTS_INTERNAL_FIELD_H
#define _KRTS_INTERNAL_FIELD_H

#include <krts/bits.h>
#include <krts/scalar.h>
#include <linux/errno.h>

struct krts_record;

enum krts_field_kind {
	KRTS_FIELD_UNSIGNED,
	KRTS_FIELD_SIGNED,
	KRTS_FIELD_BOOLEAN,
	KRTS_FIELD_CHARACTER,
};

struct krts_field {
	struct krts_string name;
	const struct krts_enum *literals;
	const struct krts_record *nested;
	u64 least, most;
	unsigned int first;
	unsigned int width;	/* of one element */
	unsigned int count;	/* 0 unless it is an array */
	unsigned int offset;	/* of its member in the unpacked struct */
	u8 size;		/* of one element there */
	u8 kind;
	bool high;		/* order first */
};

struct krts_record {
	const char *name;
	unsigned int size;
	const struct krts_field *const *fields;	/* ends with NULL */
};

/* An enumeration up to this long is compared inline, if the compiler can see it. */
#define KRTS_INLINE_LITERALS 32

bool krts_field_has_literal(const struct krts_field *field, u64 value);

__compiletime_error("an enumeration has a value that does not fit the record's field")
void __krts_literal_too_wide(void);

static __always_inline bool krts_field_in_range(const struct krts_field *field, u64 value)
{
	return value - field->least <= field->most - field->least;
}

static __always_inline u64 krts_field_literal(const struct krts_field *field, size_t i)
{
	int value = field->literals->literals[i].value;

	return field->kind == KRTS_FIELD_SIGNED ? (u64)value : (u32)value;
}

static __always_inline bool krts_field_allows(const struct krts_field *field, u64 value)
{
	bool found = false, fit = true;

	if (!krts_field_in_range(field, value))
		return false;
	if (!field->literals)
		return true;
	if (!__builtin_constant_p(field->literals->count) ||
	    field->literals->count > KRTS_INLINE_LITERALS)
		return krts_field_has_literal(field, value);

#pragma GCC unroll 32
	for (size_t i = 0; i < field->literals->count; i++) {
		found |= value == krts_field_literal(field, i);
		fit &= krts_field_in_range(field, krts_field_literal(field, i));
	}
	if (__builtin_constant_p(fit) && !fit)
		__krts_literal_too_wide();
	return found;
}

static __always_inline u64 krts_field_extend(const struct krts_field *field, u64 bits,
					     unsigned int width)
{
	if (field->kind == KRTS_FIELD_SIGNED)
		return (s64)(bits << (64 - width)) >> (64 - width);
	return bits;
}

/* The element that is @base bits past where the field starts in a record of its own. */
static __always_inline u64 krts_field_get(const struct krts_field *field, const u8 *bytes,
					  unsigned int size, unsigned int base)
{
	u64 bits = krts_bits_get(bytes, size, field->high, base + field->first, field->width);

	return krts_field_extend(field, bits, field->width);
}

/* So wide that no argument of any type is cut to something that fits. */
static __always_inline int krts_field_set(const struct krts_field *field, u8 *bytes,
					  unsigned int base, __int128_t value)
{
	if (unlikely(field->kind == KRTS_FIELD_SIGNED ? value != (s64)value : value != (u64)value))
		return -ERANGE;
	if (unlikely(!krts_field_allows(field, value)))
		return -ERANGE;
	krts_bits_set(bytes, 0, field->high, base + field->first, field->width, value);
	return 0;
}

static __always_inline u64 krts_field_member(const struct krts_field *field, const void *member)
{
	u64 bits = __krts_load_word(member, field->size,
				    KRTS_NATIVE_ORDER == KRTS_HIGH_ORDER_FIRST);

	return krts_field_extend(field, bits, 8 * field->size);
}

/*
 * The four passes over a record. They have one shape, so that one macro can chain
 * them, and return false to stop. Each takes the field, the bytes of the outermost
 * record, its size, where in it the field's own record starts, and the member.
 */
static __always_inline bool krts_scalar_bytes_valid(const struct krts_field *field, const u8 *bytes,
						    unsigned int size, unsigned int base,
						    const void *member)
{
	return krts_field_allows(field, krts_field_get(field, bytes, size, base));
}

static __always_inline bool krts_scalar_value_valid(const struct krts_field *field, const u8 *bytes,
						    unsigned int size, unsigned int base,
						    const void *member)
{
	return krts_field_allows(field, krts_field_member(field, member));
}

static __always_inline bool krts_scalar_decode(const struct krts_field *field, const u8 *bytes,
					       unsigned int size, unsigned int base, void *member)
{
	u64 value = krts_field_get(field, bytes, size, base);

	__krts_store_word(member, field->size, KRTS_NATIVE_ORDER == KRTS_HIGH_ORDER_FIRST,
			  field->kind == KRTS_FIELD_BOOLEAN ? !!value : value);
	return true;
}

static __always_inline bool krts_scalar_encode(const struct krts_field *field, u8 *bytes,
					       unsigned int size, unsigned int base,
					       const void *member)
{
	krts_bits_set(bytes, size, field->high, base + field->first, field->width,
		      krts_field_member(field, member));
	return true;
}

/* Eight elements are a whole number of bytes, so each of the eight has constant shifts. */
#define __KRTS_ARRAY_PASS(pass, bytes_type, member_type)				\
static __always_inline bool krts_array_##pass(const struct krts_field *field,		\
					      bytes_type bytes, unsigned int size,	\
					      unsigned int base, member_type member)	\
{											\
	unsigned int width = field->width, step = width % 8 ? 8 : 1;			\
											\
	for (size_t group = 0; group < field->count; group += step) {			\
		_Pragma("GCC unroll 8")							\
		for (size_t i = 0; i < step; i++) {					\
			if (group + i < field->count &&					\
			    !krts_scalar_##pass(field, bytes + group / step * (step * width / 8), \
						0, base + i * width,			\
						member + (group + i) * field->size))	\
				return false;						\
		}									\
	}										\
	return true;									\
}

__KRTS_ARRAY_PASS(bytes_valid, const u8 *, const void *)
__KRTS_ARRAY_PASS(value_valid, const u8 *, const void *)
__KRTS_ARRAY_PASS(decode, const u8 *, void *)
__KRTS_ARRAY_PASS(encode, u8 *, const void *)

#endif
