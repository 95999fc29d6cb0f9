/* SPDX-License-Identifier: GPL-2.0 */
/* Tracepoints copy strings by hand because __assign_str() changed its arguments in 6.10. */
#ifndef _KRTS_FAULT_TRACE_STRING_H
#define _KRTS_FAULT_TRACE_STRING_H

#define krts_trace_string(name, text) __dynamic_array(char, name, strlen(text) + 1)
#define krts_trace_copy(name, text) \
	strscpy(__get_dynamic_array(name), text, __get_dynamic_array_len(name))

#endif
