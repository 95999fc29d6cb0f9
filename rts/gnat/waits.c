// SPDX-License-Identifier: GPL-2.0
/* Delays and suspension objects, and the abort that ends a wait when its thread must stop. */
#include <linux/export.h>

#include "../core/exception.h"
#include "../core/last_chance.h"
#include "../core/block.h"
#include "../task/suspension.h"
#include "waits.h"

const struct krts_exception krts_ada_abort_signal = {
	.is_abort = true, .language = 'C', .name_size = sizeof("_ABORT_SIGNAL"),
	.name = "_ABORT_SIGNAL", .error = -ESHUTDOWN, .kind = KRTS_EXCEPTION,
};
EXPORT_SYMBOL_GPL(krts_ada_abort_signal);

bool krts_ada_is_aborting(const struct krts_ada_crossing *ada)
{
	for (const struct krts_flight *flight = ada->flights; flight; flight = flight->older)
		if (flight->occurrence.id->is_abort)
			return true;
	return false;
}

/* Never returns. */
noinline void krts_ada_raise_errno(const struct krts_site *site,
				   const struct krts_exception *exception, int error,
				   const char *message)
{
	struct krts_occurrence occurrence;

	krts_occurrence_init(&occurrence, site, exception);
	occurrence.error = error;
	krts_occurrence_compose(&occurrence, __krts_pieces(message));
	krts_propagate(&occurrence);
}

/* An abort of a finalizer would skip the ones after it. */
void krts_ada_abort_wait(const struct krts_waiter *waiter, int error)
{
	if (krts_waiter_is_finalizing(waiter))
		krts_ada_raise_errno(waiter->site, &krts_tasking_error, error,
				     "a finalizer would wait, but the tasks have stopped");
	krts_ada_raise_errno(waiter->site, &krts_ada_abort_signal, error, "the wait was cut short");
}

static void delay(ktime_t time, clockid_t clock)
{
	struct krts_waiter waiter;

	krts_ada_waiter_init(&waiter);
	krts_ada_end_wait(&waiter, krts_waiter_delay(&waiter, time, clock));
}

/* Durations count nanoseconds, as ktime_t does. */
KRTS_FOR_ADA(ktime_t, monotonic_clock, void)
{
	return krts_clock();
}

KRTS_FOR_ADA(ktime_t, clock_resolution, void)
{
	return hrtimer_resolution;
}

KRTS_FOR_ADA(void, delay_until, ktime_t time)
{
	delay(time, CLOCK_MONOTONIC);
}

KRTS_FOR_ADA(void, delay_until_date, ktime_t time)
{
	delay(time, CLOCK_REALTIME);
}

KRTS_FOR_ADA(void, delay_for, ktime_t span)
{
	delay(span > 0 ? krts_time_after(span) : 0, CLOCK_MONOTONIC);
}

KRTS_FOR_ADA(void, yield, void)
{
	delay(0, CLOCK_MONOTONIC);
}

KRTS_FOR_ADA(void, set_true, struct krts_suspension *suspension)
{
	krts_set_true_at(krts_ada_crossing()->site, suspension);
}

KRTS_FOR_ADA(void, set_false, struct krts_suspension *suspension)
{
	krts_set_false(suspension);
}

KRTS_FOR_ADA(bool, is_true, const struct krts_suspension *suspension)
{
	return krts_is_true(suspension);
}

KRTS_FOR_ADA(void, suspend_until_true, struct krts_suspension *suspension)
{
	struct krts_waiter waiter;

	krts_ada_waiter_init(&waiter);
	krts_ada_end_wait(&waiter, krts_waiter_suspend(&waiter, suspension));
}
