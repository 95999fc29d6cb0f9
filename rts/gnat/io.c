// SPDX-License-Identifier: GPL-2.0
/* Output and the time of day. */
#include <linux/export.h>
#include <linux/ktime.h>

#include "crossing.h"

/* Each crossing collects its own line, so concurrent callers do not mix theirs. */
KRTS_FOR_ADA(void, put, bool is_error, struct ada_string text)
{
	struct krts_line *line = &krts_ada_crossing()->line;
	int level = is_error ? LOGLEVEL_WARNING : KRTS_OUTPUT;

	if (line->level != level)
		krts_line_flush(line);
	line->level = level;
	krts_line_add(line, krts_from_ada(text));
}

/* Ada.Calendar's, as a Duration. This accessor is safe in any context. */
KRTS_FOR_ADA(s64, clock, void)
{
	return ktime_get_real_fast_ns();
}
