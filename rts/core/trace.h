/* SPDX-License-Identifier: GPL-2.0 */
#undef TRACE_SYSTEM
#define TRACE_SYSTEM krts

#if !defined(_KRTS_FAULT_TRACE_H) || defined(TRACE_HEADER_MULTI_READ)
#define _KRTS_FAULT_TRACE_H

#include <krts/fault.h>
#include <linux/tracepoint.h>

#include "trace_string.h"

TRACE_EVENT(krts_fault,
	TP_PROTO(const struct krts_fault *fault),
	TP_ARGS(fault),
	TP_STRUCT__entry(
		krts_trace_string(client, fault->site.client->name)
		krts_trace_string(file, fault->site.file)
		krts_trace_string(kind, krts_fault_name(fault->kind))
		krts_trace_string(message, fault->message)
		__field(unsigned int, line)
		__field(int, error)
	),
	TP_fast_assign(
		krts_trace_copy(client, fault->site.client->name);
		krts_trace_copy(file, fault->site.file);
		krts_trace_copy(kind, krts_fault_name(fault->kind));
		krts_trace_copy(message, fault->message);
		__entry->line = fault->site.line;
		__entry->error = fault->error;
	),
	TP_printk("client=%s error=%d %s:%u: %s: %s", __get_str(client), __entry->error,
		  __get_str(file), __entry->line, __get_str(kind), __get_str(message))
);

#endif

#undef TRACE_INCLUDE_PATH
#define TRACE_INCLUDE_PATH core
#define TRACE_INCLUDE_FILE trace
#include <trace/define_trace.h>
