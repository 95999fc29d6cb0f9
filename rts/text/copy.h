/* SPDX-License-Identifier: GPL-2.0 */
/* Copies of text that is usually short, for which memcpy() takes longer to start. */
#ifndef _KRTS_TEXT_COPY_H
#define _KRTS_TEXT_COPY_H

#include <krts/string.h>

#define KRTS_SHORT_TEXT 32

/* Two moves of @size bytes, which may overlap, cover any length up to twice that. */
static __always_inline void copy_ends(char *to, const char *from, size_t length, size_t size)
{
	__builtin_memcpy(to, from, size);
	__builtin_memcpy(to + length - size, from + length - size, size);
}

static __always_inline void krts_copy_short(char *at, const char *data, size_t length)
{
	if (length >= 8) {
		if (length >= 16)
			copy_ends(at, data, length, 16);
		else
			copy_ends(at, data, length, 8);
	} else if (length >= 4) {
		copy_ends(at, data, length, 4);
	} else if (length >= 2) {
		copy_ends(at, data, length, 2);
	} else if (length) {
		*at = *data;
	}
}

#endif
