// SPDX-License-Identifier: GPL-2.0
/* Sets the run-time system up, in krts.ko or in a client that carries its own copy. */
#include <krts/value.h>
#include <linux/module.h>

#include "core/anchor.h"
#include "core/block.h"
#include "core/client.h"
#include "core/death.h"
#include "core/last_chance.h"
#include "core/memory.h"
#include "debugfs.h"
#include "linux/driver.h"
#include "task/hooks.h"

#ifndef CONFIG_TRACEPOINTS
#error "krts needs CONFIG_TRACEPOINTS, to learn when a task exits"
#endif

static const struct krts_enum policies =
	KRTS_ENUM(KRTS_NAMED(KRTS_WARN, "warn"), KRTS_NAMED(KRTS_PANIC, "panic"));

static int set_on_fault(const char *text, const struct kernel_param *parameter)
{
	int policy;

	if (krts_try_value_enum(krts_trim(krts_cstring(text)), &policies, &policy)) {
		pr_err("on_fault must be warn or panic\n");
		return -EINVAL;
	}
	WRITE_ONCE(krts_fault_policy, policy);
	return 0;
}

static int get_on_fault(char *buffer, const struct kernel_param *parameter)
{
	return sysfs_emit(buffer, "%s\n", policies.literals[krts_fault_policy].name.data);
}

static const struct kernel_param_ops on_fault_ops = {
	.set = set_on_fault,
	.get = get_on_fault,
};
module_param_cb(on_fault, &on_fault_ops, NULL, 0644);
MODULE_PARM_DESC(on_fault, "warn (stop the client and return an errno; the default) or panic");

module_param_named(hold, krts_hold_clients, bool, 0644);
MODULE_PARM_DESC(hold, "while it is set, clients wait before they start; for debuggers");

static void undo_start(void)
{
	krts_tasking_uninit();
	krts_anchors_release();
	krts_blocks_uninit();
	krts_memory_flush();
}

static int start(void)
{
	int error = krts_anchors_claim();

	if (error)
		return error;
	krts_tasking_init();
	krts_drivers_init();
	error = krts_blocks_init() ?: krts_deaths_watch();
	if (error)
		undo_start();
	else
		krts_debugfs_init();
	return error;
}

static void stop(void)
{
	krts_debugfs_uninit();
	krts_deaths_unwatch();
	undo_start();
}

const struct krts_runtime krts_runtime = { start, stop };
