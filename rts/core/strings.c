// SPDX-License-Identifier: GPL-2.0
/* Images as results on the secondary stack. */
#include <krts/text.h>
#include <linux/export.h>

/* For an image that is a constant, or that had to be kept in a larger stack. */
void __krts_move_image(char *kept, char *scratch, struct krts_string image)
{
	if (image.data == scratch)
		krts_expose(scratch, KRTS_IMAGE_SIZE);
	memcpy(kept, image.data, image.length + 1);
	if (image.data == scratch)
		krts_hide(scratch, KRTS_IMAGE_SIZE);
}
EXPORT_SYMBOL_GPL(__krts_move_image);

struct krts_string __krts_image_fixed(const struct krts_site *site,
				      const struct krts_fixed *type, s64 count)
{
	char *scratch = krts_scratch(site);

	return krts_keep_scratch(site, scratch, krts_image_fixed_to(scratch, type, count));
}
EXPORT_SYMBOL_GPL(__krts_image_fixed);

struct krts_string __krts_image_as(const struct krts_site *site, __uint128_t bits,
				   bool is_signed, const struct krts_format *format)
{
	bool negative = is_signed && (__int128_t)bits < 0;
	__uint128_t magnitude = negative ? -bits : bits;
	struct krts_room room = krts_stack_room(site);
	long length = krts_format_integer(room.start, room.size, magnitude, negative, format);
	char *kept = krts_stack_keep(site, room, max(length, 0L) + 1);

	if (length < 0)
		krts_raise_at(site, KRTS_RANGE_CHECK, "base ", format->base, " is not in 2 .. 16");
	if (kept != room.start)
		krts_format_integer(kept, length + 1, magnitude, negative, format);
	return krts_bytes(kept, length);
}
EXPORT_SYMBOL_GPL(__krts_image_as);

struct krts_string __krts_pad(const struct krts_site *site, struct krts_string text,
			      const struct krts_format *format)
{
	size_t length = krts_format_text(NULL, 0, text, format);
	char *kept = krts_stack_take(site, size_add(length, 1), 1);

	return krts_bytes(kept, krts_format_text(kept, length + 1, text, format));
}
EXPORT_SYMBOL_GPL(__krts_pad);

struct krts_string __krts_image_enum(const struct krts_site *site, const struct krts_enum *type,
				     int value)
{
	long length = krts_image_enum_to(NULL, 0, type, value);
	char *kept;

	if (length < 0)
		krts_raise_at(site, KRTS_RANGE_CHECK, value, " is not a value of the enumeration");
	kept = krts_stack_take(site, length + 1, 1);
	return krts_bytes(kept, krts_image_enum_to(kept, length + 1, type, value));
}
EXPORT_SYMBOL_GPL(__krts_image_enum);

struct krts_string __krts_image_record(const struct krts_site *site,
				       const struct krts_record *record, const void *value)
{
	struct krts_room room = krts_stack_room(site);
	size_t length = __krts_image_record_to(room.start, room.size, record, value);
	char *kept = krts_stack_keep(site, room, length + 1);

	if (kept != room.start)
		__krts_image_record_to(kept, length + 1, record, value);
	return krts_bytes(kept, length);
}
EXPORT_SYMBOL_GPL(__krts_image_record);
