/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TEXT_ENUM_H
#define _KRTS_TEXT_ENUM_H

#include <krts/scalar.h>

const struct krts_literal *krts_find_literal(const struct krts_enum *type, int value);

/* Writes a name as 'Image has it, in the way of krts_write_text(). */
char *krts_write_identifier(char *at, char *end, struct krts_string name);

#endif
