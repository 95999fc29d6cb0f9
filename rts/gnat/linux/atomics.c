// SPDX-License-Identifier: GPL-2.0
/* Linux.Atomics. */
#include <linux/atomic.h>
#include <linux/export.h>

#include "../crossing.h"

KRTS_FOR_ADA(notrace long, atomic_read, const atomic_long_t *counter)
{
	return atomic_long_read_acquire(counter);
}

KRTS_FOR_ADA(notrace long, atomic_add, atomic_long_t *counter, long amount)
{
	return atomic_long_add_return(amount, counter);
}

KRTS_FOR_ADA(notrace long, atomic_exchange, atomic_long_t *counter, long value)
{
	return atomic_long_xchg(counter, value);
}

KRTS_FOR_ADA(notrace bool, atomic_replace, atomic_long_t *counter, long expected, long value)
{
	return atomic_long_try_cmpxchg(counter, &expected, value);
}
