/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/text.h> expand to. */
#ifndef _KRTS_INTERNAL_TEXT_H
#define _KRTS_INTERNAL_TEXT_H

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

static __always_inline void __krts_put_seq(struct seq_file *file,
					   const struct krts_piece *pieces, size_t count)
{
	char *buffer;
	size_t size = seq_get_buf(file, &buffer);
	size_t length = __krts_write_pieces(buffer, size, pieces, count);

	seq_commit(file, length < size ? length : -1);
}

#define __krts_value(type, text, attempt) ({					\
	struct krts_string __text = (text);					\
	type __value;								\
	int __error = attempt;							\
										\
	if (unlikely(__error))							\
		__krts_never_returns(__krts_fail_value(KRTS_HERE, __text, __error)); \
	__value;								\
})

#endif
