// SPDX-License-Identifier: GPL-2.0
/* Has the other copy of krts call this module with no boundary, and faults there. */
#include <krts/krts.h>

#include "twin.h"

static int divide(int divisor)
{
	return krts_div(1, divisor);
}

static int go_round(const char *text, const struct kernel_param *unused)
{
	return krts_call(c_twin_call, divide);
}
module_param_call(go_round, go_round, NULL, NULL, 0200);

MODULE_DESCRIPTION("An encapsulated Ada client");
MODULE_LICENSE("GPL");
