// SPDX-License-Identifier: GPL-2.0
#include <krts/krts.h>

#include "twin.h"

static int divisor = 2;
module_param(divisor, int, 0);

int c_twin_call(int (*function)(int number))
{
	return krts_call(function, 0);
}
EXPORT_SYMBOL_GPL(c_twin_call);

static int elaborate(void)
{
	krts_put_line("C:", krts_image(krts_div(84, divisor)));
	return 0;
}

KRTS_MODULE(.elaborate = elaborate);
MODULE_DESCRIPTION("An encapsulated C client");
MODULE_LICENSE("GPL");
