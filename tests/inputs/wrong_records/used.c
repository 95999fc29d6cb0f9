// SPDX-License-Identifier: GPL-2.0
#include <krts/krts.h>

static const struct krts_enum speeds = KRTS_ENUM(KRTS_NAMED(1, "slow"), KRTS_NAMED(4, "fast"));

/* error: an enumeration has a value that does not fit */
KRTS_RECORD(link, 8, KRTS_ORDER(KRTS_LOW_ORDER_FIRST),
	    KRTS_FIELD(u8, speed, 0, 1, KRTS_ONE_OF(&speeds)));

static int __used check_link(const void *bytes, size_t size)
{
	return link_check(bytes, size, NULL);
}
