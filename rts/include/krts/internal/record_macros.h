/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What KRTS_RECORD() expands to. Each part applies a macro to every field. The macro
 * gets an argument of its own, and then the field: its shape (scalar, array or nested),
 * type, name, count, first bit, last bit and rule.
 *
 * They expand to declarations and to parts of expressions, not to statements.
 * checkpatch-except: MULTISTATEMENT_MACRO_USE_DO_WHILE,TRAILING_SEMICOLON,SPACING
 */
#ifndef _KRTS_INTERNAL_RECORD_MACROS_H
#define _KRTS_INTERNAL_RECORD_MACROS_H

#include <krts/internal/field.h>

/* So that an error points at the declaration, with no trail of macros after it. */
#pragma GCC system_header

/* Iteration, over up to 128 items. A short list is padded with empty ones. */

#define __krts_open(...) __VA_ARGS__
#define __krts_choose(class, macro, argument, kind, ...) class##kind(macro, argument, __VA_ARGS__)
#define __krts_route(...) __krts_choose(__VA_ARGS__)
#define __krts_one(job, item) __krts_route(__krts_open job, __krts_open item)
#define __krts_four(job, a, b, c, d) \
	__krts_one(job, a) __krts_one(job, b) __krts_one(job, c) __krts_one(job, d)

#define __krts_head16(job, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ...)	\
	__krts_four(job, a, b, c, d) __krts_four(job, e, f, g, h)		\
	__krts_four(job, i, j, k, l) __krts_four(job, m, n, o, p)
#define __krts_tail16(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ...) __VA_ARGS__

#define __krts_after16(...) __krts_tail16(__VA_ARGS__, , , , , , , , , , , , , , , ,)
#define __krts_after32(...) __krts_after16(__krts_after16(__VA_ARGS__))
#define __krts_after64(...) __krts_after32(__krts_after32(__VA_ARGS__))

#define __krts_each16(job, ...) __krts_head16(job, __VA_ARGS__, , , , , , , , , , , , , , , ,)
#define __krts_each32(job, ...) \
	__krts_each16(job, __VA_ARGS__) __krts_each16(job, __krts_after16(__VA_ARGS__))
#define __krts_each64(job, ...) \
	__krts_each32(job, __VA_ARGS__) __krts_each32(job, __krts_after32(__VA_ARGS__))
#define __krts_each128(job, ...) \
	__krts_each64(job, __VA_ARGS__) __krts_each64(job, __krts_after64(__VA_ARGS__))

/* An item is a field, an order, or empty, which leaves __krts_open unexpanded as its kind. */
#define __krts_fields_field(macro, ...) macro(__VA_ARGS__)
#define __krts_fields_order(...)
#define __krts_fields__krts_open(...)
#define __krts_orders_field(...)
#define __krts_orders_order(macro, ...) macro(__VA_ARGS__)
#define __krts_orders__krts_open(...)

#define __krts_fields(macro, argument, ...) \
	__krts_each128((__krts_fields, macro, argument), __VA_ARGS__)
#define __krts_orders(macro, ...) __krts_each128((__krts_orders, macro,), __VA_ARGS__)

/* Constants. */

#define __KRTS_STATED_KRTS_DEFAULT_ORDER 0
#define __KRTS_STATED_KRTS_HIGH_ORDER_FIRST KRTS_HIGH_ORDER_FIRST
#define __KRTS_STATED_KRTS_LOW_ORDER_FIRST KRTS_LOW_ORDER_FIRST
#define __KRTS_STATED_KRTS_NATIVE_ORDER KRTS_NATIVE_ORDER
#define __krts_or_default(order) ((order) ? (order) : __PASTE(__KRTS_STATED_, KRTS_DEFAULT_ORDER))

#define __krts_bit_order(none, bits, storage) | (bits)
#define __krts_storage_order(none, bits, storage) | (storage)

/* Has a bit for each depth at which there is a record. */
#define __krts_depths(none, shape, type, ...) __krts_##shape##_depths(type)
#define __krts_scalar_depths(type)
#define __krts_array_depths(type)
#define __krts_nested_depths(inner) | __##inner##_depths << 1

#define __krts_record_constants(record, bits, ...)					\
enum {											\
	__##record##_bits = (bits),							\
	__##record##_size = ((bits) + 7) / 8,						\
	__##record##_bit_order =							\
		__krts_or_default(0 __krts_orders(__krts_bit_order, __VA_ARGS__)),	\
	__##record##_order =								\
		__krts_or_default(0 __krts_orders(__krts_storage_order, __VA_ARGS__)),	\
	__##record##_depths = 1 __krts_fields(__krts_depths, 0, __VA_ARGS__),		\
}

/* Types. */

#define __krts_member(none, shape, type, name, count, ...) __krts_##shape##_member(type, name, count);
#define __krts_scalar_member(type, name, count) type name
#define __krts_array_member(type, name, count) type name[count]
#define __krts_nested_member(inner, name, count) struct inner name

#define __krts_record_types(record, ...)						\
struct record {										\
	__krts_fields(__krts_member, 0, __VA_ARGS__)					\
};											\
struct record##_packed {								\
	u8 bytes[__##record##_size];							\
}

/* Descriptions. A rule says whether there is a range, its bounds, and any literals. */

#define __KRTS_ANY (false, 0, 0, NULL)
#define __krts_is_ranged(ranged, least, most, literals) (ranged)
#define __krts_least(ranged, least, most, literals) (least)
#define __krts_most(ranged, least, most, literals) (most)
#define __krts_literals(ranged, least, most, literals) (literals)

#define __krts_integer_kind(type) ((type)-1 < (type)1 ? KRTS_FIELD_SIGNED : KRTS_FIELD_UNSIGNED)

/* Plain char has a sign on some machines only. */
#define __krts_kind(type)								\
	(__builtin_types_compatible_p(type, bool) ? KRTS_FIELD_BOOLEAN :		\
	 __builtin_types_compatible_p(type, char) ? KRTS_FIELD_CHARACTER : __krts_integer_kind(type))

#define __krts_width(count, first, last) (((last) - (first) + 1) / ((count) + !(count)))

#define __krts_most_in(kind, width)							\
	((kind) == KRTS_FIELD_BOOLEAN ? 1 : __krts_ones(width) >> ((kind) == KRTS_FIELD_SIGNED))
#define __krts_least_in(kind, width) ((kind) == KRTS_FIELD_SIGNED ? ~(__krts_ones(width) >> 1) : 0)

#define __krts_scalar_details(type, bits, rule)						\
	.kind = __krts_kind(type), .size = sizeof(type), .literals = __krts_literals rule, \
	.least = __krts_is_ranged rule ? (u64)__krts_least rule :			\
					 __krts_least_in(__krts_kind(type), bits),	\
	.most = __krts_is_ranged rule ? (u64)__krts_most rule :				\
					__krts_most_in(__krts_kind(type), bits)
#define __krts_array_details __krts_scalar_details
#define __krts_nested_details(inner, bits, rule) .nested = &__##inner##_record

#define __krts_describe(record, shape, type, id, elements, from, to, rule, ...)		\
static const struct krts_field __##record##_field_##id = {				\
	.name = KRTS_STRING(#id),							\
	.first = (from), .width = __krts_width(elements, from, to),			\
	.count = (elements), .offset = offsetof(struct record, id),			\
	.high = __##record##_order == (int)KRTS_HIGH_ORDER_FIRST,			\
	__krts_##shape##_details(type, __krts_width(elements, from, to), rule)		\
};

#define __krts_list(record, shape, type, name, ...) &__##record##_field_##name,

#define __krts_record_description(record, ...)						\
__krts_fields(__krts_describe, record, __VA_ARGS__)					\
static const struct krts_field *const __##record##_fields[] = {				\
	__krts_fields(__krts_list, record, __VA_ARGS__) NULL				\
};											\
static const struct krts_record __##record##_record = {					\
	#record, __##record##_size, __##record##_fields					\
}

/* Functions. */

#define __krts_scalar_step(record, pass, type, name, first)				\
	krts_scalar_##pass(&__##record##_field_##name, bytes, size, base, &value->name)
#define __krts_array_step(record, pass, type, name, first)				\
	krts_array_##pass(&__##record##_field_##name, bytes, size, base, value->name)
#define __krts_nested_step(record, pass, inner, name, first)				\
	__##inner##_##pass(bytes, size, base + (first), &value->name)

#define __krts_invoke(macro, ...) macro(__VA_ARGS__)
#define __krts_step(which, shape, type, name, count, first, ...)			\
	&& __krts_invoke(__krts_##shape##_step, __krts_open which, type, name, first)

#define __krts_pass(record, pass, bytes_type, value_type, ...)				\
static __always_inline bool __##record##_##pass(bytes_type bytes, unsigned int size,	\
						unsigned int base, value_type value)	\
{											\
	return true __krts_fields(__krts_step, (record, pass), __VA_ARGS__);		\
}

#define __krts_scalar_accessors(record, type, name, field, get, set)			\
static __always_inline __maybe_unused type get(const struct record##_packed *packed)	\
{											\
	return krts_field_get(&field, packed->bytes, sizeof(*packed), 0);		\
}											\
static __always_inline __maybe_unused __must_check int					\
set(struct record##_packed *packed, __int128_t value)					\
{											\
	return krts_field_set(&field, packed->bytes, 0, value);				\
}

#define __krts_array_accessors(record, type, name, field, get, set)			\
static __always_inline __maybe_unused __must_check int					\
get(const struct record##_packed *packed, size_t index, type *value)			\
{											\
	if (unlikely(index >= field.count))						\
		return -ERANGE;								\
	*value = krts_field_get(&field, packed->bytes, sizeof(*packed), index * field.width); \
	return 0;									\
}											\
static __always_inline __maybe_unused __must_check int					\
set(struct record##_packed *packed, size_t index, __int128_t value)			\
{											\
	if (unlikely(index >= field.count))						\
		return -ERANGE;								\
	return krts_field_set(&field, packed->bytes, index * field.width, value);	\
}

#define __krts_nested_accessors(record, inner, name, field, get, set)			\
static __always_inline __maybe_unused struct inner get(const struct record##_packed *packed) \
{											\
	struct inner value;								\
											\
	__##inner##_decode(packed->bytes, sizeof(*packed), field.first, &value);	\
	return value;									\
}											\
static __always_inline __maybe_unused __must_check int					\
set(struct record##_packed *packed, const struct inner *value)				\
{											\
	if (unlikely(!__##inner##_value_valid(packed->bytes, 0, 0, value)))		\
		return -ERANGE;								\
	__##inner##_encode(packed->bytes, 0, field.first, value);			\
	return 0;									\
}

#define __krts_accessors(record, shape, type, name, ...)				\
	__krts_##shape##_accessors(record, type, name, __##record##_field_##name,	\
				   record##_get_##name, record##_set_##name)

#define __krts_refuse(record, buffer, size, value, why) ({				\
	if (why)									\
		__krts_record_explain(&__##record##_record, buffer, size, value, why);	\
	size < __##record##_size ? -EMSGSIZE : -ERANGE;					\
})

#define __krts_record_functions(record, ...)						\
__krts_pass(record, bytes_valid, const u8 *, const struct record *, __VA_ARGS__)	\
__krts_pass(record, value_valid, const u8 *, const struct record *, __VA_ARGS__)	\
__krts_pass(record, decode, const u8 *__restrict, struct record *__restrict, __VA_ARGS__) \
__krts_pass(record, encode, u8 *__restrict, const struct record *__restrict, __VA_ARGS__) \
__krts_fields(__krts_accessors, record, __VA_ARGS__)					\
											\
static inline __must_check int record##_check(const void *buffer, size_t size,		\
					      struct krts_record_error *why)		\
{											\
	/* This pass reads no members, so any address will do for them. */		\
	if (likely(size >= __##record##_size &&						\
		   __##record##_bytes_valid(buffer, __##record##_size, 0, buffer)))	\
		return 0;								\
	return __krts_refuse(record, buffer, size, NULL, why);				\
}											\
											\
static inline __must_check int record##_unpack(struct record *value, const void *buffer, \
					       size_t size, struct krts_record_error *why) \
{											\
	if (unlikely(size < __##record##_size ||					\
		     !__##record##_bytes_valid(buffer, __##record##_size, 0, value)))	\
		return __krts_refuse(record, buffer, size, NULL, why);			\
	__##record##_decode(buffer, __##record##_size, 0, value);			\
	return 0;									\
}											\
											\
static inline __must_check int record##_pack(void *buffer, size_t size,			\
					     const struct record *value,		\
					     struct krts_record_error *why)		\
{											\
	if (unlikely(size < __##record##_size || !__##record##_value_valid(buffer, 0, 0, value))) \
		return __krts_refuse(record, NULL, size, value, why);			\
	__builtin_memset(buffer, 0, __##record##_size);					\
	__##record##_encode(buffer, __##record##_size, 0, value);			\
	return 0;									\
}

/* Assertions. */

#define __krts_insist(ok, record, name, text) _Static_assert(ok, #record "." #name " " text)

#define __krts_as_int128(x) ((x) > 0 ? (__int128_t)(u64)(x) : (__int128_t)(s64)(x))

#define __krts_scalar_assertions(record, type, name, count, first, last, rule)		\
	enum { kind = __krts_kind(type), width = __krts_width(count, first, last) };	\
											\
	__krts_insist(width <= 64, record, name, "is wider than 64 bits");		\
	__krts_insist(sizeof(type) <= 8 && (type)1 / 2 == 0, record, name,		\
		      "must have an integer type of up to 64 bits");			\
	__krts_insist(width <= 8 * (int)sizeof(type) || width > 64 ||		\
		      kind == (int)KRTS_FIELD_BOOLEAN, record, name, "is wider than its type, " #type); \
	__krts_insist(__krts_as_int128(__krts_least rule) <= __krts_as_int128(__krts_most rule), \
		      record, name, "has an empty range");				\
	__krts_insist(__krts_as_int128(__krts_least rule) >=				\
		      (s64)__krts_least_in((enum krts_field_kind)kind, width) &&	\
		      __krts_as_int128(__krts_most rule) <=				\
		      __krts_most_in((enum krts_field_kind)kind, width),		\
		      record, name, "has a range that does not fit its bits and its type")

#define __krts_array_assertions(record, type, name, count, first, last, rule)		\
	__krts_insist((count) > 0 &&							\
		      __krts_width(count, first, last) * (count) == (last) - (first) + 1, \
		      record, name, "has bits that do not divide among its " #count " elements"); \
	__krts_scalar_assertions(record, type, name, count, first, last, rule)

#define __krts_nested_assertions(record, inner, name, count, first, last, rule)		\
	__krts_insist((last) - (first) + 1 == __##inner##_bits, record, name,		\
		      "does not have the size of " #inner);				\
	__krts_insist((int)__##inner##_order == (int)__##record##_order ||		\
		      ((first) % 8 == 0 && (last) % 8 == 7), record, name,		\
		      "has another order than " #record ", so it must fill whole bytes")

/* How many fields share a bit with the one whose block this is expanded in. */
#define __krts_meets(none, shape, type, name, count, first, last, ...)			\
	+ ((first) <= __last && (last) >= __first)

#define __krts_assert_field(record, meetings, shape, type, name, count, first, last, rule, ...) { \
	enum { __first = (first), __last = (last) };					\
											\
	__krts_insist(__first >= 0 && __first <= __last, record, name,			\
		      "must give its first bit and then its last");			\
	__krts_insist((int)__last < (int)__##record##_bits, record, name,		\
		      "goes past the end of the record");				\
	__krts_insist((meetings) <= 1, record, name, "overlaps another field");		\
	__krts_##shape##_assertions(record, type, name, count, first, last, rule);	\
}

#define __krts_assert(pair, ...) __krts_invoke(__krts_assert_field, __krts_open pair, __VA_ARGS__)
#define __krts_too_many(...) + 1

#define __krts_record_assertions(record, bits, ...)					\
static inline void __##record##_assertions(void)					\
{											\
	__krts_fields(__krts_assert, (record, 0 __krts_fields(__krts_meets, 0, __VA_ARGS__)), \
		      __VA_ARGS__)							\
}											\
_Static_assert(!(0 __krts_fields(__krts_too_many, 0, __krts_after64(__krts_after64(__VA_ARGS__)))), \
	       #record " has more than 128 fields and orders; nest some");		\
_Static_assert(__##record##_depths < 1 << KRTS_MAX_RECORD_DEPTH,			\
	       #record " nests records more than 8 deep");				\
_Static_assert((bits) > 0 && (bits) <= KRTS_MAX_RECORD_BITS,				\
	       #record " must have from 1 bit to 1 MiB");				\
_Static_assert(__##record##_order && __##record##_bit_order,				\
	       #record " has no order; give it KRTS_ORDER(), or define KRTS_DEFAULT_ORDER"); \
_Static_assert(!__##record##_order || !__##record##_bit_order ||			\
	       (__##record##_order | __##record##_bit_order) <= KRTS_LOW_ORDER_FIRST,	\
	       #record " has a bit order and a storage order that differ")

#endif
