// SPDX-License-Identifier: GPL-2.0
#include <krts/krts.h>
#include <linux/proc_fs.h>

static int number = 42;
module_param(number, int, 0644);
MODULE_PARM_DESC(number, "what /proc/@NAME@ shows the square of");

/* The result is on the secondary stack, so nobody frees it. */
static struct krts_string describe(int n)
{
	return krts_concat("The answer is", krts_image(n));
}

static int show_square(struct seq_file *file)
{
	/* An overflow here names this line in the log, and the read fails with an errno. */
	krts_put_seq(file, describe(krts_pow(READ_ONCE(number), 2)), "\n");
	return 0;
}

/* Every way in from the kernel crosses a boundary. */
static int show(struct seq_file *file, void *unused)
{
	return krts_call(show_square, file);
}

static int elaborate(void)
{
	krts_put_line(describe(number));
	return proc_create_single(KBUILD_MODNAME, 0444, NULL, show) ? 0 : -ENOMEM;
}

static void finalize(void)
{
	remove_proc_entry(KBUILD_MODNAME, NULL);
}

KRTS_MODULE(.elaborate = elaborate, .finalize = finalize);
MODULE_DESCRIPTION("A client of krts");
MODULE_LICENSE("GPL");

#if IS_ENABLED(CONFIG_KUNIT)
#include "suite.c"
#endif
