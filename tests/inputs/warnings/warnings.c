// SPDX-License-Identifier: GPL-2.0
/* Draws a warning from the build tool that PLANT names in the environment. */
#include <krts/krts.h>

static noinline int __init discarded(void)
{
	return pr_info("warnings: loaded\n");
}

int stays(void);
int stays(void)
{
#if defined(PLANT_objtool)
	asm volatile("push %rax");
#elif defined(PLANT_modpost)
	discarded();
#endif
	return 0;
}

static int __init warnings_init(void)
{
	return min(discarded(), 0);
}
module_init(warnings_init);

MODULE_DESCRIPTION("Planted build warnings");
MODULE_LICENSE("GPL");
