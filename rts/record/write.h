/* SPDX-License-Identifier: GPL-2.0 */
/* Text about records. These work as the writers in <krts/internal/piece.h> do. */
#ifndef _KRTS_RECORD_WRITE_H
#define _KRTS_RECORD_WRITE_H

#include <krts/piece.h>
#include <krts/record.h>

static __always_inline char *write_words(char *at, char *end, const char *words)
{
	return __krts_write_piece(at, end, __krts_piece_cstring(words));
}

static inline char *write_number(char *at, char *end, const struct krts_field *field, u64 value)
{
	return __krts_write_piece(at, end, field->kind == KRTS_FIELD_SIGNED ?
				  __krts_piece_s64(value) : __krts_piece_u64(value));
}

#endif
