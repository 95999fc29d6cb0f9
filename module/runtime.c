// SPDX-License-Identifier: GPL-2.0
/* Sets the run-time system up, in krts.ko or in a client that carries its own copy. */
#include <krts/value.h>
#include <linux/module.h>

#include "core/client.h"
#include "core/death.h"
#include "core/runtime.h"
#include "debugfs.h"
#include "core/last_chance.h"
#include "core/memory.h"
#include "core/context.h"
#include "task/hotplug.h"
#include "task/power.h"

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

int krts_runtime_init(void)
{
	int error = krts_context_init();

	if (!error) {
		error = krts_deaths_watch();
		if (error)
			krts_context_uninit();
	}
	if (error) {
		krts_memory_flush();
		return error;
	}
	krts_power_init();
	krts_debugfs_init();
	return 0;
}

void krts_runtime_uninit(void)
{
	krts_debugfs_uninit();
	krts_power_uninit();
	krts_hotplug_uninit();
	krts_deaths_unwatch();
	krts_context_uninit();
	krts_memory_flush();
}
