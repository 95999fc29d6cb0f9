/* SPDX-License-Identifier: GPL-2.0 */
/* What work.ads exports. */
#define WORK_INPUTS 1024

int work_batch(int row);

/* From row 1 on, with their targets. */
#define WORK_ROWS								\
	{ "ada-image-32", 300 }, { "ada-image-64", 400 }, { "ada-value", 300 },	\
	{ "ada-return", 120 }, { "ada-return-4096" }, { "ada-image-duration" },	\
	{ "ada-new-32" }, { "ada-return-known", 120 }
