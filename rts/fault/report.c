// SPDX-License-Identifier: GPL-2.0
/* Puts a fault into words. Any context may call this, so nothing here waits. */
#include <krts/arch.h>
#include <linux/export.h>
#include <linux/ratelimit.h>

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

static const struct {
	const char *name;
	int error;
} kinds[] = {
	[KRTS_RANGE_CHECK]	= { "range check failed", -ERANGE },
	[KRTS_INDEX_CHECK]	= { "index check failed", -ERANGE },
	[KRTS_OVERFLOW_CHECK]	= { "overflow check failed", -EOVERFLOW },
	[KRTS_DIVISION_CHECK]	= { "division by zero", -EDOM },
	[KRTS_ACCESS_CHECK]	= { "null check failed", -EFAULT },
	[KRTS_ASSERTION_ERROR]	= { "assertion failed", -ENOTRECOVERABLE },
	[KRTS_CONSTRAINT_ERROR]	= { "Constraint_Error", -EINVAL },
	[KRTS_PROGRAM_ERROR]	= { "Program_Error", -ENOTRECOVERABLE },
	[KRTS_STORAGE_ERROR]	= { "Storage_Error", -ENOMEM },
	[KRTS_EXCEPTION]	= { "unhandled exception", -EINVAL },
};

static enum krts_fault_kind known_kind(enum krts_fault_kind kind)
{
	return kind < ARRAY_SIZE(kinds) ? kind : KRTS_PROGRAM_ERROR;
}

/**
 * krts_fault_name() - name a kind of fault
 * @kind: the kind
 *
 * Context: Any.
 * Return: the words that reports use.
 */
const char *krts_fault_name(enum krts_fault_kind kind)
{
	return kinds[known_kind(kind)].name;
}
EXPORT_SYMBOL_GPL(krts_fault_name);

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

static void compose(char *message, const struct krts_piece *pieces, size_t count)
{
	char *at = message, *end = message + KRTS_MESSAGE_MAX, scratch[KRTS_DIGITS_SIZE];

	for (size_t i = 0; i < count; i++)
		at = append_escaped(at, end, krts_piece_text(&pieces[i], scratch));
	if (at > end)
		at = (char *)memset(end - 3, '.', 3) + 3;
	*at = '\0';
}

void krts_fault_describe(struct krts_fault *fault, const struct krts_site *site,
			 enum krts_fault_kind kind, const struct krts_piece *pieces, size_t count)
{
	fault->site = *site;
	fault->kind = known_kind(kind);
	fault->error = kinds[fault->kind].error;
	fault->context = in_nmi() ? "NMI" : in_hardirq() ? "hardirq" :
			 in_serving_softirq() ? "softirq" : "task";
	/* A process chooses its own name. get_task_comm() would take a lock. */
	for (size_t i = 0; i < sizeof(fault->task); i++) {
		u8 c = i + 1 < sizeof(fault->task) ? READ_ONCE(current->comm[i]) : 0;

		fault->task[i] = c && c < ' ' ? '?' : c;
	}
	fault->pid = current->pid;
	compose(fault->message, pieces, count);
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
	if (within_limit && current_stack_pointer - krts_arch_stack_bottom() >= BACKTRACE_STACK)
		krts_fault_backtrace();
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
