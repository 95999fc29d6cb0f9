/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_REPORT_H
#define _KRTS_FAULT_REPORT_H

#include <krts/fault.h>

#define KRTS_FAULT_FORMAT "%s:%u: %s: %s (%pe, in %s %s[%d])"
#define KRTS_FAULT_ARGS(fault)							\
	(fault)->site.file, (fault)->site.line, krts_fault_name((fault)->kind),	\
	(fault)->message, ERR_PTR((fault)->error), (fault)->context, (fault)->task, (fault)->pid

void krts_fault_describe(struct krts_fault *fault, const struct krts_occurrence *occurrence);
void krts_fault_report(const struct krts_fault *fault, bool must_show);
void krts_shortage_report(const struct krts_occurrence *occurrence);
void krts_fault_log_init(struct krts_fault_log *log);
void krts_fault_log_add(struct krts_fault_log *log, const struct krts_fault *fault);
void krts_fault_log_read(struct krts_fault_log *log, char *last);

#endif
