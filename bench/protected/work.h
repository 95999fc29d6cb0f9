/* SPDX-License-Identifier: GPL-2.0 */
/* What work.ads exports. */
#define WORK_INPUTS 256

int work_batch(int row);

/* From row 1 on, with their targets. */
#define WORK_ROWS									\
	{ "protected", 250 }, { "protected-function" }, { "protected-with-entry" },	\
	{ "protected-interrupt" }, { "entry-open" }, { "suspension-open" }
