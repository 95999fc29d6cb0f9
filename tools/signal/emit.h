/* SPDX-License-Identifier: GPL-2.0 */
/* A program as C, and its interface as Ada. GLib's types confuse checkpatch-except: SPACING */
#ifndef _SIGNAL_EMIT_H
#define _SIGNAL_EMIT_H

#include "program.h"

/* The state is an array of booleans and one of integers, indexed by is_integer. */
struct layout {
	GPtrArray *initials[2];		/* of the memories, which come first in each */
	guint sizes[2];
};

struct code {
	const char *prefix;	/* of its names in C */
	struct layout layout;
	GString *header, *body;
};

struct code emit_c(const struct program *program, const char *header_name);
GString *emit_ada(const struct program *program, const struct code *code, const char *unit);
void write_text(const char *path, const GString *text);

#define put(text, ...) g_string_append_printf(text, __VA_ARGS__)

#endif
