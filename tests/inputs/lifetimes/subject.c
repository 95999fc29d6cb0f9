// SPDX-License-Identifier: GPL-2.0
/* A driver in C. Its device, its attributes and its work item all take the orders of obey(). */
#include <krts/attribute.h>
#include <krts/driver.h>
#include <krts/file.h>
#include <krts/krts.h>
#include <krts/work.h>
#include <linux/dma-mapping.h>
#include <linux/uaccess.h>

#include "rig.h"

static bool waits_for_nobody, dies_in_open, dies_in_poll, dies_in_release;
module_param(waits_for_nobody, bool, 0644);
module_param(dies_in_open, bool, 0644);
module_param(dies_in_poll, bool, 0644);
module_param(dies_in_release, bool, 0644);

static DEFINE_MUTEX(lock);
static struct krts_protected object;
static struct krts_suspension never, stopped;
static struct krts_work doomed;
static struct krts_pool *pool;
static struct device *bound;

static void note_devm(void *unused)
{
	rig_note('D');
}

static void die(void *unused)
{
	mutex_lock(&lock);
	krts_defer(krts_unlock_mutex, &lock);
	krts_protect(&object);
	rig_oops();
}

/* Under a spinlock nothing can wait for reclaim. */
static void allocate_atomically(size_t size)
{
	static DEFINE_SPINLOCK(spinlock);

	spin_lock(&spinlock);
	krts_defer(krts_unlock_spin, &spinlock);
	krts_alloc(size);
}

static int obey(void *unused, const char *text, size_t length)
{
	switch (length ? *text : 0) {
	case 'a':
		allocate_atomically(SZ_2K);
		return 0;
	case 'd':
		die(NULL);
		return 0;
	case 'f':
		krts_raise(KRTS_PROGRAM_ERROR, "as ordered");
	case 'h':
		krts_alloc(SZ_2G);
		return 0;
	case 'm':
		return devm_add_action(bound, note_devm, NULL);
	case 'p':
		krts_pool_alloc(pool);
		return 0;
	case 's':
		return krts_suspend_until_true(&never);
	case 'w':
		krts_work_schedule(&doomed, 0);
		return 0;
	}
	return -EINVAL;
}

static ssize_t take_order(struct krts_file *file, const char __user *from, size_t count, loff_t *at)
{
	char order;

	return get_user(order, from) ?: obey(NULL, &order, 1) ?: count;
}

static int open(struct krts_file *file)
{
	if (dies_in_open)
		die(NULL);
	return 0;
}

static __poll_t poll(struct krts_file *file)
{
	if (dies_in_poll)
		die(NULL);
	return 0;
}

static void release(struct krts_file *file)
{
	if (dies_in_release)
		die(NULL);
}

static ssize_t show_nothing(void *unused, char *buffer, size_t size)
{
	return 0;
}

static int probe(void *unused, struct device *device)
{
	dma_addr_t address;
	void *memory = dmam_alloc_coherent(device, PAGE_SIZE, &address, GFP_KERNEL);

	if (!memory)
		return -ENOMEM;
	dmam_free_coherent(device, PAGE_SIZE, memory, address);
	memory = dmam_alloc_coherent(device, PAGE_SIZE, &address, GFP_KERNEL);
	if (!memory)
		return -ENOMEM;
	rig_watch(memory);
	bound = device;
	return 0;
}

static void answer(void *unused, struct krts_event *event)
{
	krts_set_true(&stopped);
}

/* As a driver that tells its device to stop, and waits until that has. */
static void remove(void *unused, struct device *device)
{
	static struct krts_event event;

	if (!waits_for_nobody)
		krts_event_set(&event, krts_time_after(200 * NSEC_PER_MSEC), answer, NULL);
	rig_note(krts_suspend_until_true(&stopped) ? '!' : 'R');
}

static int elaborate(void)
{
	static const struct krts_file_ops file_ops = {
		.open = open, .write = take_order, .poll = poll, .release = release
	};
	static const struct krts_attribute_ops attribute_ops = { show_nothing, obey };
	static const struct krts_driver_ops driver_ops = { probe, remove };
	static struct krts_attribute in_sysfs, in_debugfs;
	static struct krts_driver driver;
	static struct krts_node node;
	const struct krts_owner *owner = krts_owner(NULL);

	pool = krts_pool_create(8, 8, 4);
	return PTR_ERR_OR_ZERO(pool) ?:
	       krts_node_add(owner, &node, "subject", 0666, &file_ops, NULL) ?:
	       krts_attribute_add(owner, &in_sysfs, "do", KRTS_SYSFS, &attribute_ops, NULL) ?:
	       krts_attribute_add(owner, &in_debugfs, "do", KRTS_DEBUGFS, &attribute_ops, NULL) ?:
	       krts_work_add(owner, &doomed, KRTS_IN_THREAD, die, NULL) ?:
	       krts_platform_driver_add(owner, &driver, "subject", NULL, &driver_ops, NULL);
}

/* It would hang if a thread had died with either locked. */
static void finalize(void)
{
	mutex_lock(&lock);
	mutex_unlock(&lock);
	krts_protect(&object);
}

KRTS_MODULE(.elaborate = elaborate, .finalize = finalize);
MODULE_DESCRIPTION("A driver that is unbound, unloaded and killed");
MODULE_LICENSE("GPL");
