// SPDX-License-Identifier: GPL-2.0
/* Counts the Ada rows on krts, and prints each beside libgnat's count. */
#include <linux/ktime.h>

#include "report.h"
#include "work.h"

#define TRIES 15

static const struct {
	const char *id;
	unsigned int target;
} rows[] = { { "nothing" }, WORK_ROWS };

static long libgnat[ARRAY_SIZE(rows)];
module_param_array(libgnat, long, NULL, 0);
MODULE_PARM_DESC(libgnat, "instructions in each row's batch, on the host");

/* Some try has no tick in it. */
static s64 instructions(int row)
{
	u64 best = U64_MAX;

	for (int try = 0; try < TRIES; try++) {
		u64 start = ktime_get_ns();

		if (work_batch(row))
			return 0;
		best = min(best, ktime_get_ns() - start);
	}
	return best;
}

static int elaborate(void)
{
	for (int row = 1; row < ARRAY_SIZE(rows); row++)
		report(rows[row].id, (instructions(row) - instructions(0)) * 100 / WORK_INPUTS,
		       (libgnat[row] - libgnat[0]) * 100 / WORK_INPUTS, rows[row].target);
	return 0;
}

KRTS_MODULE(.elaborate = elaborate);
MODULE_DESCRIPTION("Ada on krts beside Ada on libgnat");
MODULE_LICENSE("GPL");
