// SPDX-License-Identifier: GPL-2.0
/* 'Image and 'Value of enumerations, of which Boolean and Character are two. */
#include <krts/image.h>
#include <krts/value.h>
#include <linux/errno.h>
#include <linux/export.h>

#include "enum.h"
#include "numeral.h"

const struct krts_enum krts_boolean = KRTS_ENUM(KRTS_NAMED(0, "FALSE"), KRTS_NAMED(1, "TRUE"));
EXPORT_SYMBOL_GPL(krts_boolean);

#define N(code, name) KRTS_NAMED(code, #name)

/* The characters that have a name instead of a glyph (RM A.1). */
static const struct krts_enum nongraphic =
	KRTS_ENUM(N(0, NUL), N(1, SOH), N(2, STX), N(3, ETX), N(4, EOT), N(5, ENQ), N(6, ACK),
		  N(7, BEL), N(8, BS), N(9, HT), N(10, LF), N(11, VT), N(12, FF), N(13, CR),
		  N(14, SO), N(15, SI), N(16, DLE), N(17, DC1), N(18, DC2), N(19, DC3),
		  N(20, DC4), N(21, NAK), N(22, SYN), N(23, ETB), N(24, CAN), N(25, EM),
		  N(26, SUB), N(27, ESC), N(28, FS), N(29, GS), N(30, RS), N(31, US),
		  N(127, DEL), N(128, RESERVED_128), N(129, RESERVED_129), N(130, BPH),
		  N(131, NBH), N(132, RESERVED_132), N(133, NEL), N(134, SSA), N(135, ESA),
		  N(136, HTS), N(137, HTJ), N(138, VTS), N(139, PLD), N(140, PLU), N(141, RI),
		  N(142, SS2), N(143, SS3), N(144, DCS), N(145, PU1), N(146, PU2), N(147, STS),
		  N(148, CCH), N(149, MW), N(150, SPA), N(151, EPA), N(152, SOS),
		  N(153, RESERVED_153), N(154, SCI), N(155, CSI), N(156, ST), N(157, OSC),
		  N(158, PM), N(159, APC), N(173, SOFT_HYPHEN));

const struct krts_literal *krts_find_literal(const struct krts_enum *type, int value)
{
	if ((size_t)value < type->count && type->literals[value].value == value)
		return &type->literals[value];
	for (size_t i = 0; i < type->count; i++)
		if (type->literals[i].value == value)
			return &type->literals[i];
	return NULL;
}

/* Identifiers have no letter case; character literals do. */
static char canonical(struct krts_string name, size_t i)
{
	char c = name.data[i];

	return c >= 'a' && c <= 'z' && name.data[0] != '\'' ? c - 'a' + 'A' : c;
}

char *krts_write_identifier(char *at, char *end, struct krts_string name)
{
	for (long i = 0; i < min_t(long, name.length, end - at); i++)
		at[i] = canonical(name, i);
	return at + name.length;
}

static bool same_name(struct krts_string a, struct krts_string b)
{
	if (a.length != b.length)
		return false;
	for (size_t i = 0; i < a.length; i++)
		if (canonical(a, i) != canonical(b, i))
			return false;
	return true;
}

long krts_image_enum_to(char *buffer, size_t size, const struct krts_enum *type, int value)
{
	const struct krts_literal *literal = krts_find_literal(type, value);
	struct krts_string name;

	if (!literal)
		return -ERANGE;
	name = literal->name;
	if (name.length < size)
		*krts_write_identifier(buffer, buffer + name.length, name) = '\0';
	return name.length;
}
EXPORT_SYMBOL_GPL(krts_image_enum_to);

int krts_try_value_enum(struct krts_string text, const struct krts_enum *type, int *result)
{
	int error = krts_strip_blanks(&text);

	if (error)
		return error;
	for (size_t i = 0; i < type->count; i++) {
		if (same_name(text, type->literals[i].name)) {
			*result = type->literals[i].value;
			return 0;
		}
	}
	return -EINVAL;
}
EXPORT_SYMBOL_GPL(krts_try_value_enum);

struct krts_string krts_image_character(char *buffer, char c)
{
	u8 code = c;
	const struct krts_literal *literal =
		code >= ' ' && code <= '~' ? NULL : krts_find_literal(&nongraphic, code);

	if (literal)
		return literal->name;
	buffer[0] = '\'';
	buffer[1] = c;
	buffer[2] = '\'';
	return __krts_terminate(buffer, buffer + 3);
}
EXPORT_SYMBOL_GPL(krts_image_character);

int krts_try_value_character(struct krts_string text, char *result)
{
	int code, error = krts_strip_blanks(&text);

	if (error)
		return error;
	if (text.length == 3 && text.data[0] == '\'' && text.data[2] == '\'')
		code = text.data[1];
	else if (krts_try_value_enum(text, &nongraphic, &code))
		return -EINVAL;
	*result = code;
	return 0;
}
EXPORT_SYMBOL_GPL(krts_try_value_character);
