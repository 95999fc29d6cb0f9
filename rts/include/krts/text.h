/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Text for clients: results on the secondary stack, output, and 'Value that faults.
 *
 * A piece is a struct krts_string, a C string, a char, a bool, or an integer of
 * up to 64 bits, which is written in decimal without 'Image's leading space.
 * A call takes up to KRTS_MAX_PIECES.
 */
#ifndef _KRTS_TEXT_H
#define _KRTS_TEXT_H

#include <krts/record.h>
#include <krts/stack.h>
#include <krts/value.h>
#include <linux/seq_file.h>

struct krts_string __krts_image_as(const struct krts_site *site, __uint128_t bits,
				   bool is_signed, const struct krts_format *format);
struct krts_string __krts_pad(const struct krts_site *site, struct krts_string text,
			      const struct krts_format *format);
struct krts_string __krts_image_enum(const struct krts_site *site, const struct krts_enum *type,
				     int value);
struct krts_string __krts_image_fixed(const struct krts_site *site,
				      const struct krts_fixed *type, s64 count);
struct krts_string __krts_image_record(const struct krts_site *site,
				       const struct krts_record *record, const void *value);
void __krts_move_image(char *kept, char *scratch, struct krts_string image);
void __krts_put_line(const struct krts_client *client, const struct krts_piece *pieces,
		     size_t count);
__cold void __krts_fail_value(const struct krts_site *site, struct krts_string text, int error);

static __always_inline struct krts_string __krts_concat(const struct krts_site *site,
							const struct krts_piece *pieces,
							size_t count)
{
	struct krts_room room = krts_stack_room(site);
	char *kept = NULL;
	size_t length;

	/* A loop, so that the code for the pieces is there once. It rarely repeats. */
	for (;;) {
		length = __krts_write_pieces(room.start, room.size, pieces, count);
		if (likely(!kept))
			kept = krts_stack_keep(site, room, length + 1);
		if (likely(kept == room.start))
			return __krts_terminate(kept, kept + length);
		room = (struct krts_room){ kept, length };
	}
}

/**
 * krts_concat() - join pieces into a string on the secondary stack
 * @...: the pieces
 *
 * Context: Any, inside a scope, mark or boundary.
 * Return: a struct krts_string.
 */
#define krts_concat(...) __krts_concat(KRTS_HERE, __krts_pieces(__VA_ARGS__))

/* Keeps an image, which is usually in place already. */
static __always_inline struct krts_string krts_keep_scratch(const struct krts_site *site,
							    char *scratch,
							    struct krts_string image)
{
	char *kept;

	krts_hide(scratch, KRTS_IMAGE_SIZE);
	kept = krts_stack_take(site, image.length + 1, KRTS_STACK_ALIGN);
	if (unlikely(kept != image.data))
		__krts_move_image(kept, scratch, image);
	return krts_bytes(kept, image.length);
}

/**
 * krts_image() - Ada's 'Image of a scalar, on the secondary stack
 * @x: an integer of up to 128 bits, a bool, a char or a void pointer
 *
 * Context: Any, inside a scope, mark or boundary.
 * Return: a struct krts_string.
 */
#define krts_image(x) ({							\
	__auto_type __scalar = (x);						\
	char *__scratch = krts_scratch(KRTS_HERE);				\
										\
	krts_keep_scratch(KRTS_HERE, __scratch, __krts_imager(__scalar)(__scratch, __scalar)); \
})

/**
 * krts_image_as() - an integer in any base and width, on the secondary stack
 * @x: an integer of up to 128 bits
 * @...: members of struct krts_format, such as ``.base = 16, .width = 8``
 *
 * Context: Any, inside a scope, mark or boundary.
 * Return: a struct krts_string, without 'Image's leading space.
 */
#define krts_image_as(x, ...) ({						\
	__auto_type __integer = (x);						\
										\
	__krts_image_as(KRTS_HERE, __integer, is_signed_type(typeof(__integer)), \
			&(struct krts_format){ __VA_ARGS__ });			\
})

/* A struct krts_string padded, with the width, pad and left of struct krts_format. */
#define krts_pad(text, ...) __krts_pad(KRTS_HERE, text, &(struct krts_format){ __VA_ARGS__ })

/* A value that has no name fails a range check. */
#define krts_image_enum(type, value) __krts_image_enum(KRTS_HERE, type, value)

#define krts_image_fixed(type, count) __krts_image_fixed(KRTS_HERE, type, count)
#define krts_image_duration(nanoseconds) krts_image_fixed(&krts_duration, nanoseconds)

/* As krts_image_record_to(), on the secondary stack. */
#define krts_image_record(record, ...) \
	__krts_image_record(KRTS_HERE, __krts_typed_record(record, (__VA_ARGS__)))

static __always_inline ssize_t __krts_put_buffer(char *buffer, size_t size,
						 const struct krts_piece *pieces, size_t count)
{
	size_t length;

	if (unlikely(size - 1 >= INT_MAX))
		return -E2BIG;
	length = __krts_write_pieces(buffer, size, pieces, count);
	if (unlikely(length >= size)) {
		buffer[size - 1] = '\0';
		return -E2BIG;
	}
	buffer[length] = '\0';
	return length;
}

/**
 * krts_put_buffer() - write pieces and a NUL to a buffer
 * @buffer: any of its bytes may be overwritten, so no piece may be in it
 * @size: of @buffer, from 1 to INT_MAX
 * @...: the pieces
 *
 * Context: Any.
 * Return: the length or, like strscpy(), -E2BIG if the text was cut.
 */
#define krts_put_buffer(buffer, size, ...) \
	__krts_put_buffer(buffer, size, __krts_pieces(__VA_ARGS__))

static __always_inline void __krts_put_seq(struct seq_file *file,
					   const struct krts_piece *pieces, size_t count)
{
	char *buffer;
	size_t size = seq_get_buf(file, &buffer);
	size_t length = __krts_write_pieces(buffer, size, pieces, count);

	seq_commit(file, length < size ? length : -1);
}

/* Appends pieces to a seq_file, which grows and calls again if they do not fit. */
#define krts_put_seq(file, ...) __krts_put_seq(file, __krts_pieces(__VA_ARGS__))

/**
 * krts_put_line() - write pieces to the kernel log, as "[module] text"
 * @...: the pieces, of any length
 *
 * Context: Any.
 */
#define krts_put_line(...) __krts_put_line(&krts_this_client, __krts_pieces(__VA_ARGS__))

#define __krts_value(type, text, attempt) ({					\
	struct krts_string __text = (text);					\
	type __value;								\
	int __error = attempt;							\
										\
	if (unlikely(__error))							\
		__krts_never_returns(__krts_fail_value(KRTS_HERE, __text, __error)); \
	__value;								\
})

/* 'Value of text that must be right: anything else is Constraint_Error. */
#define krts_value(type, text) __krts_value(type, text, krts_try_value(__text, &__value))
#define krts_value_enum(type, text) \
	__krts_value(int, text, krts_try_value_enum(__text, type, &__value))
#define krts_value_fixed(type, text) \
	__krts_value(s64, text, krts_try_value_fixed(__text, type, &__value))

#endif
