// SPDX-License-Identifier: GPL-2.0
/* The kernel's values for the table in <krts/internal/result.h>. */
#include <krts/internal/result.h>
#include <linux/export.h>
#include <linux/netdevice.h>
#include <linux/netfilter.h>
#include <linux/notifier.h>
#include <linux/poll.h>

static_assert(!(NOTIFY_DONE | IRQ_NONE | NETDEV_TX_OK | HRTIMER_NORESTART | NF_DROP));

long __krts_safe_result(enum krts_result result, int error, long second_argument)
{
	switch (result) {
	case KRTS_ERRNO:
		return error;
	case KRTS_WHOLE_BUDGET:
		/* The kernel then polls again, or ends the poll if napi_disable() waits for that. */
		return (int)second_argument;
	case KRTS_IO_ERROR:
		return (__force long)BLK_STS_IOERR;
	case KRTS_BUS_ERROR:
		return (__force long)VM_FAULT_SIGBUS;
	case KRTS_HANG_UP:
		return (__force long)(EPOLLERR | EPOLLHUP);
	default:
		return 0;
	}
}
EXPORT_SYMBOL_GPL(__krts_safe_result);
