/* SPDX-License-Identifier: GPL-2.0 */
/* What roman.ads exports. */
#include <linux/seq_file.h>

int roman_show(struct seq_file *file, int number);
