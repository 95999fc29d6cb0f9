/* SPDX-License-Identifier: GPL-2.0 */
/* Private copies would all want the same events. */
#ifdef KRTS_ENCAPSULATED

#define trace_krts_release(task, lateness) do { } while (0)
#define trace_krts_entry_queue(call) do { } while (0)
#define trace_krts_entry_serve(call) do { } while (0)

#else

#undef TRACE_SYSTEM
#define TRACE_SYSTEM krts

#if !defined(_KRTS_TASK_TRACE_H) || defined(TRACE_HEADER_MULTI_READ)
#define _KRTS_TASK_TRACE_H

#include <linux/tracepoint.h>

#include "../core/trace_string.h"
#include "call.h"

TRACE_EVENT(krts_release,
	TP_PROTO(const struct krts_task *task, ktime_t lateness),
	TP_ARGS(task, lateness),
	TP_STRUCT__entry(
		krts_trace_string(client, task->master->client->name)
		krts_trace_string(task, task->name)
		__field(s64, lateness)
	),
	TP_fast_assign(
		krts_trace_copy(client, task->master->client->name);
		krts_trace_copy(task, task->name);
		__entry->lateness = lateness;
	),
	TP_printk("client=%s task=%s lateness_ns=%lld", __get_str(client), __get_str(task),
		  __entry->lateness)
);

DECLARE_EVENT_CLASS(krts_entry,
	TP_PROTO(const struct krts_entry_call *call),
	TP_ARGS(call),
	TP_STRUCT__entry(
		krts_trace_string(client, call->waiter.site->client->name)
		krts_trace_string(file, call->waiter.site->file)
		__field(unsigned int, line)
		__field(pid_t, caller)
		__field(unsigned int, count)
	),
	TP_fast_assign(
		krts_trace_copy(client, call->waiter.site->client->name);
		krts_trace_copy(file, call->waiter.site->file);
		__entry->line = call->waiter.site->line;
		__entry->caller = call->waiter.thread->pid;
		__entry->count = call->queue->count;
	),
	TP_printk("client=%s call=%s:%u caller=%d count=%u", __get_str(client), __get_str(file),
		  __entry->line, __entry->caller, __entry->count)
);

DEFINE_EVENT(krts_entry, krts_entry_queue,
	TP_PROTO(const struct krts_entry_call *call),
	TP_ARGS(call)
);

DEFINE_EVENT(krts_entry, krts_entry_serve,
	TP_PROTO(const struct krts_entry_call *call),
	TP_ARGS(call)
);

#endif

#undef TRACE_INCLUDE_PATH
#define TRACE_INCLUDE_PATH task
#define TRACE_INCLUDE_FILE trace
#include <trace/define_trace.h>

#endif
