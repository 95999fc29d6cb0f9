// SPDX-License-Identifier: GPL-2.0
/*
 * C registers /proc/roman, and Ada fills it. The year is deliberately not
 * validated here: set it to 0 to see a range check fail in roman.adb.
 */
#include <krts/krts.h>
#include <linux/proc_fs.h>

#include "roman.h"

static int year = 1815;
module_param(year, int, 0644);
MODULE_PARM_DESC(year, "what /proc/roman shows, from 1 to 3999");

/* A call into Ada crosses a boundary by itself. */
static int show(struct seq_file *file, void *unused)
{
	return roman_show(file, READ_ONCE(year));
}

/* The Ada units are elaborated before this runs. */
static int mixed_elaborate(void)
{
	return proc_create_single("roman", 0444, NULL, show) ? 0 : -ENOMEM;
}

static void mixed_finalize(void)
{
	remove_proc_entry("roman", NULL);
}

KRTS_MODULE(.elaborate = mixed_elaborate, .finalize = mixed_finalize);
MODULE_DESCRIPTION("krts sample: C and Ada in one module");
MODULE_LICENSE("GPL");
