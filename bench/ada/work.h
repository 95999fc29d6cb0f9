/* SPDX-License-Identifier: GPL-2.0 */
/* What work.ads exports. */
#define WORK_INPUTS 1024

int work_batch(int row);
