// SPDX-License-Identifier: GPL-2.0
/* Two platform devices, and a record of what happens to them that outlasts their drivers. */
#include <linux/dma-mapping.h>
#include <linux/module.h>
#include <linux/platform_device.h>

#include "rig.h"

static char events[32];
module_param_string(events, events, sizeof(events), 0644);

void rig_note(char event)
{
	strlcat(events, (char[]){ event, '\0' }, sizeof(events));
}
EXPORT_SYMBOL_GPL(rig_note);

void rig_oops(void)
{
	/* Or objtool would take it for a function that never returns. */
	if (READ_ONCE(*events) != '?')
		BUG();	/* checkpatch-except: AVOID_BUG */
}
EXPORT_SYMBOL_GPL(rig_oops);

static struct page *watched;

void rig_watch(void *memory)
{
	if (watched)
		put_page(watched);
	watched = is_vmalloc_addr(memory) ? vmalloc_to_page(memory) : virt_to_page(memory);
	get_page(watched);
}
EXPORT_SYMBOL_GPL(rig_watch);

static int show_is_kept(char *buffer, const struct kernel_param *parameter)
{
	return sysfs_emit(buffer, "%d\n", watched ? page_count(watched) - 1 : -1);
}

static const struct kernel_param_ops is_kept_ops = { .get = show_is_kept };
module_param_cb(is_kept, &is_kept_ops, NULL, 0444);

static void power_off(struct device *device, bool is_wanted)
{
	rig_note('P');
}

static struct dev_pm_domain domain = { .detach = power_off };
static struct platform_device *devices[2];

static int __init rig_init(void)
{
	static const char * const names[] = { "subject", "holder" };

	for (size_t i = 0; i < ARRAY_SIZE(devices); i++) {
		devices[i] = platform_device_register_full(&(struct platform_device_info){
			.name = names[i], .id = PLATFORM_DEVID_NONE, .dma_mask = DMA_BIT_MASK(32)
		});
		WARN_ON(IS_ERR(devices[i]));
	}
	devices[0]->dev.pm_domain = &domain;
	return 0;
}
module_init(rig_init);

static void __exit rig_exit(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(devices); i++)
		platform_device_unregister(devices[i]);
	if (watched)
		put_page(watched);
}
module_exit(rig_exit);

MODULE_DESCRIPTION("Devices whose drivers come and go");
MODULE_LICENSE("GPL");
