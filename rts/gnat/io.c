// SPDX-License-Identifier: GPL-2.0
/* GNAT.IO. Each entry collects its own line, so concurrent callers do not mix theirs. */
#include <linux/export.h>

#include "entry.h"

KRTS_FOR_ADA(void, put, bool is_error, struct ada_string text)
{
	struct krts_line *line = &krts_ada_entry()->line;

	if (line->is_error != is_error)
		krts_line_flush(line);
	line->is_error = is_error;
	krts_line_add(line, krts_from_ada(text));
}
