/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_LINUX_VISITORS_H
#define _KRTS_LINUX_VISITORS_H

#include <krts/owner.h>

#define KRTS_CLOSED 1

static inline bool krts_is_closed(const struct krts_visitors *visitors)
{
	return atomic_long_read(&visitors->first) & KRTS_CLOSED;
}

void krts_visitors_open(struct krts_visitors *visitors, struct krts_master *master);
long krts_visit(long a, long b, long c, long d, void *function, struct krts_visitors *visitors);
bool krts_is_visiting(struct krts_visitors *visitors);
void krts_visitors_forget_current(void);
void krts_visitors_close(struct krts_visitors *visitors);

#endif
