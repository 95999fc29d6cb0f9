// SPDX-License-Identifier: GPL-2.0
/* Stands in for failslab: makes some of the soak's threads' requests too large to grant. */
#include <linux/kprobes.h>
#include <linux/module.h>
#include <linux/prandom.h>
#include <linux/sizes.h>

static unsigned int probability;
module_param(probability, uint, 0644);
MODULE_PARM_DESC(probability, "percent");

static unsigned long failures;
module_param(failures, ulong, 0444);

static struct rnd_state generator;

/* A request without __GFP_NOWARN would fail with a warning. */
static int inflate(struct kprobe *probe, struct pt_regs *regs)
{
	if (strcmp(current->comm, "soak") || !(regs_get_kernel_argument(regs, 1) & __GFP_NOWARN))
		return 0;
	if (prandom_u32_state(&generator) % 100 < READ_ONCE(probability)) {
		failures++;
		regs->di = SZ_1G;
	}
	return 0;
}

static struct kprobe probe = { .symbol_name = "__kmalloc_noprof", .pre_handler = inflate };

static int __init starve_init(void)
{
	prandom_seed_state(&generator, 1815);
	return register_kprobe(&probe);
}
module_init(starve_init);

static void __exit starve_exit(void)
{
	unregister_kprobe(&probe);
}
module_exit(starve_exit);

MODULE_DESCRIPTION("Fails allocations in a kernel without fault injection");
MODULE_LICENSE("GPL");
