// SPDX-License-Identifier: GPL-2.0
/* Non-preemptive tasks on CPU 1, and a device that sees whether they run while it is suspended. */
#include <krts/krts.h>
#include <linux/delay.h>
#include <linux/platform_device.h>

static int runs, ticks, intrusions, suspends, runs_while_suspended;
module_param(runs, int, 0644);
module_param(ticks, int, 0644);
module_param(intrusions, int, 0444);
module_param(suspends, int, 0444);
module_param(runs_while_suspended, int, 0444);

static bool hides_lock;
module_param(hides_lock, bool, 0644);

static DEFINE_MUTEX(bus);
static bool is_running, is_suspended;

static void work_long(void *unused)
{
	while (!krts_delay(20 * NSEC_PER_MSEC)) {
		WRITE_ONCE(is_running, true);
		for (int i = 0; i < 50; i++) {
			udelay(1000);
			cond_resched();
			runs_while_suspended += READ_ONCE(is_suspended);
		}
		WRITE_ONCE(is_running, false);
		runs++;
	}
}

static void tick(void *unused)
{
	while (!krts_delay(5 * NSEC_PER_MSEC)) {
		intrusions += READ_ONCE(is_running);
		runs_while_suspended += READ_ONCE(is_suspended);
		ticks++;
	}
}

static void idle(void *unused)
{
	while (!krts_delay(5 * NSEC_PER_MSEC))
		;
}

static int convert(void)
{
	mutex_lock(&bus);
	krts_defer(krts_unlock_mutex, &bus);
	return krts_delay(50 * NSEC_PER_MSEC);
}

/* Each of its waits is under the lock that the suspend needs. */
static void use_bus(void *unused)
{
	int error;

	do {
		if (READ_ONCE(hides_lock)) {
			mutex_lock(&bus);
			error = krts_delay(50 * NSEC_PER_MSEC);
			mutex_unlock(&bus);
		} else {
			error = convert();
		}
	} while (!error);
}

/* The kernel's freezer could not stop this one. */
static void sleep_in_kernel(void *unused)
{
	while (!krts_task_should_stop())
		schedule_timeout_interruptible(60 * HZ);
}

static KRTS_TASK(worker, .body = work_long, .priority = 10, .cpu = KRTS_CPU(1));
static KRTS_TASK(ticker, .body = tick, .priority = 20, .cpu = KRTS_CPU(1));
static KRTS_TASK(converter, .body = use_bus);
static KRTS_TASK(sleeper, .body = sleep_in_kernel);
static KRTS_TASK(spare, .body = idle, .priority = 15, .cpu = KRTS_CPU(1));

/* A driver may stop a task here, though that is parked. */
static int suspend(struct device *device)
{
	WRITE_ONCE(is_suspended, true);
	mutex_lock(&bus);
	suspends++;
	mutex_unlock(&bus);
	krts_task_stop(&spare);
	return 0;
}

static int resume(struct device *device)
{
	WRITE_ONCE(is_suspended, false);
	return krts_task_start(&spare);
}

static struct platform_device *device;

static int elaborate(void)
{
	static struct dev_pm_domain domain = { .ops = { .suspend = suspend, .resume = resume } };

	device = platform_device_register_simple("shifts", PLATFORM_DEVID_NONE, NULL, 0);
	if (IS_ERR(device))
		return PTR_ERR(device);
	device->dev.pm_domain = &domain;
	return 0;
}

static void finalize(void)
{
	platform_device_unregister(device);
}

KRTS_MODULE(.elaborate = elaborate, .finalize = finalize, .non_preemptive = true,
	    .tasks = KRTS_TASKS(&worker, &ticker, &converter, &sleeper, &spare));
MODULE_DESCRIPTION("Tasks through hotplug and suspend");
MODULE_LICENSE("GPL");
