// SPDX-License-Identifier: GPL-2.0
/* Passes each word that is written to /proc/crew on to Ada, in the writer's thread. */
#include <krts/krts.h>
#include <linux/proc_fs.h>

#include "orders.h"

static KRTS_DEFINE_EXCEPTION(jammed, "Jammed", -EBUSY);
static struct krts_protected own = { .ceiling = KRTS_MAX_PRIORITY };

void crew_throw_inside(int port)
{
	krts_protect(&own);
	if (port)
		krts_throw(&jammed, "port ", port);
}

static ssize_t write(struct file *file, const char __user *from, size_t count, loff_t *offset)
{
	char word[16] = "";

	if (count >= sizeof(word) || copy_from_user(word, from, count))
		return -EINVAL;
	return crew_obey(word, count) ?: count;
}

static const struct proc_ops operations = { .proc_write = write };

static int elaborate(void)
{
	return proc_create("crew", 0200, NULL, &operations) ? 0 : -ENOMEM;
}

static void finalize(void)
{
	remove_proc_entry("crew", NULL);
}

KRTS_MODULE(.elaborate = elaborate, .finalize = finalize);
MODULE_DESCRIPTION("Tasks that do as they are told");
MODULE_LICENSE("GPL");
