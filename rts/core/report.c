// SPDX-License-Identifier: GPL-2.0
/* Puts a fault into words. Any context may call this, so nothing here waits. */
#include <krts/arch.h>
#include <linux/ratelimit.h>

#include "exception.h"
#include "report.h"

/* Private copies would all want the same event. */
#ifdef KRTS_ENCAPSULATED
#define trace_krts_fault(fault) do { } while (0)
#else
#define CREATE_TRACE_POINTS
#include "trace.h"
#endif

/* With less kernel stack than this, a backtrace might be what overflows it. */
#define BACKTRACE_STACK (3584 << IS_ENABLED(CONFIG_KASAN))

/* Escapes control characters, so that outside text cannot forge a line of the log. */
static char *append_escaped(char *at, char *end, struct krts_string text)
{
	for (size_t i = 0; i < text.length && at <= end; i++) {
		u8 c = text.data[i];
		const char escape[] = { '\\', 'x', hex_asc_hi(c), hex_asc_lo(c) };

		if (c < ' ' || c == 0x7f)
			at = krts_write_text(at, end, escape, sizeof(escape));
		else
			at = krts_write_text(at, end, &text.data[i], 1);
	}
	return at;
}

static void compose(char *message, const struct krts_occurrence *occurrence)
{
	char *at = message, *end = message + KRTS_MESSAGE_MAX;

	/* Any other kind says which exception it is. */
	if (occurrence->kind == KRTS_EXCEPTION && occurrence->id != &krts_unknown_exception) {
		at = append_escaped(at, end, krts_name_of(occurrence->id));
		at = krts_write_text(at, end, ": ", occurrence->length ? 2 : 0);
	}
	at = append_escaped(at, end, krts_occurrence_message(occurrence));
	if (at > end || occurrence->cut)
		at = (char *)memset(end - 3, '.', 3) + 3;
	*at = '\0';
}

void krts_fault_describe(struct krts_fault *fault, const struct krts_occurrence *occurrence)
{
	fault->site = occurrence->site;
	fault->kind = occurrence->kind;
	fault->error = occurrence->error;
	fault->occurrence = occurrence;
	fault->context = in_nmi() ? "NMI" : in_hardirq() ? "hardirq" :
			 in_serving_softirq() ? "softirq" : "task";
	/* A process chooses its own name. get_task_comm() would take a lock. */
	for (size_t i = 0; i < sizeof(fault->task); i++) {
		u8 c = i + 1 < sizeof(fault->task) ? READ_ONCE(current->comm[i]) : 0;

		fault->task[i] = c && c < ' ' ? '?' : c;
	}
	fault->pid = current->pid;
	compose(fault->message, occurrence);
}

/* Tools know this WARN from others by the function's name. */
static noinline void krts_fault_backtrace(void)
{
	WARN_ON(1);
}

/* A fault that changes something gets its line even when the rest are dropped. */
void krts_fault_report(const struct krts_fault *fault, bool must_show)
{
	static DEFINE_RATELIMIT_STATE(limit, DEFAULT_RATELIMIT_INTERVAL, DEFAULT_RATELIMIT_BURST);
	bool within_limit = __ratelimit(&limit);

	trace_krts_fault(fault);
	if (within_limit || must_show)
		pr_err("fault in %s: " KRTS_FAULT_FORMAT "\n", fault->site.client->name,
		       KRTS_FAULT_ARGS(fault));
	if (!within_limit || current_stack_pointer - krts_arch_stack_bottom() < BACKTRACE_STACK)
		return;
	/* Frames that had finalizers are gone from the backtrace by now. */
	for (unsigned int i = 0; i < fault->occurrence->depth; i++)
		pr_err("  %s %pB\n", i ? "called from" : "raised in",
		       krts_traceback_address(fault->occurrence, i));
	krts_fault_backtrace();
}

void krts_shortage_report(const struct krts_occurrence *occurrence)
{
	pr_warn_ratelimited("%s: %s:%u: %s; the call from process %d fails\n",
			    occurrence->site.client->name, occurrence->site.file,
			    occurrence->site.line, occurrence->message, current->pid);
}

void krts_fault_log_init(struct krts_fault_log *log)
{
	memset(log, 0, sizeof(*log));
	seqcount_init(&log->sequence);
}

/* Keeps text, because the fault's file name may be in a module that goes first. */
void krts_fault_log_add(struct krts_fault_log *log, const struct krts_fault *fault)
{
	atomic_inc(&log->count);
	preempt_disable();
	/* Of faults at the same moment, either is the last. */
	if (!test_and_set_bit_lock(0, &log->writing)) {
		raw_write_seqcount_begin(&log->sequence);
		snprintf(log->last, sizeof(log->last), KRTS_FAULT_FORMAT, KRTS_FAULT_ARGS(fault));
		raw_write_seqcount_end(&log->sequence);
		clear_bit_unlock(0, &log->writing);
	}
	preempt_enable();
}

/* @last has the size of log->last. */
void krts_fault_log_read(struct krts_fault_log *log, char *last)
{
	unsigned int sequence;

	do {
		sequence = raw_read_seqcount_begin(&log->sequence);
		memcpy(last, log->last, sizeof(log->last));
	} while (read_seqcount_retry(&log->sequence, sequence));
}
