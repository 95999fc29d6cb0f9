/* SPDX-License-Identifier: GPL-2.0 */
/* What work.ads exports. */
#define WORK_INPUTS 256

int work_batch(int row);

/* From row 1 on, with their targets. */
#define WORK_ROWS									\
	{ "raise-1", 8000 }, { "raise-10", 5000 }, { "raise-check" }, { "raise-finalize-3" }, \
	{ "handler-idle" }, { "cert-return" }, { "cert-new-controlled" }, { "cert-map" }
