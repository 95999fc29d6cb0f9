// SPDX-License-Identifier: GPL-2.0
/*
 * Each write to /sys/module/ledger/parameters/entry goes to Ada, which raises an exception
 * if it refuses. C catches that, so the writer gets an errno and the module goes on.
 */
#include <krts/krts.h>

#include "ledger.h"

static KRTS_DEFINE_EXCEPTION(overdrawn, "Ledger.Overdrawn", -ERANGE);

static int post(const char *text)
{
	return ledger_post(krts_concat(krts_trim(krts_cstring(text))).data);
}

/* The kernel lets one writer in at a time. */
static int set_entry(const char *text, const struct kernel_param *parameter)
{
	struct krts_occurrence caught;
	int error = krts_try(&caught, post, text);

	if (!caught.id)
		return error;
	krts_put_line("refused: ", krts_exception_name(caught.id), ": ", caught.message);
	return krts_caught(&caught, &overdrawn) ? -ERANGE : -EINVAL;
}

static const struct kernel_param_ops entry_ops = { .set = set_entry };
module_param_cb(entry, &entry_ops, NULL, 0200);
MODULE_PARM_DESC(entry, "a name and a change, such as \"tea -2\"");

KRTS_MODULE();
MODULE_DESCRIPTION("Containers and exceptions in Ada, called from C");
MODULE_LICENSE("GPL");
