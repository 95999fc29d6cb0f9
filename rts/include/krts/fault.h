/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Faults
 *
 * A fault is an exception that nothing has handled. krts reports it and stops the client, and the
 * nearest boundary returns. A fault never returns to its cause.
 */
#ifndef _KRTS_FAULT_H
#define _KRTS_FAULT_H

#include <krts/client.h>
#include <krts/piece.h>
#include <linux/sched.h>

/**
 * enum krts_fault_kind - what went wrong
 * @KRTS_RANGE_CHECK: A value was outside its range.
 * @KRTS_INDEX_CHECK: An index was outside its array.
 * @KRTS_OVERFLOW_CHECK: A result did not fit its type.
 * @KRTS_DIVISION_CHECK: A divisor was zero.
 * @KRTS_ACCESS_CHECK: A pointer was NULL or an ERR_PTR().
 * @KRTS_ASSERTION_ERROR: An assertion was false.
 * @KRTS_CONSTRAINT_ERROR: Any other value was wrong, such as a text that is no number.
 * @KRTS_PROGRAM_ERROR: krts was misused.
 * @KRTS_STORAGE_ERROR: There was no memory.
 * @KRTS_EXCEPTION: Any other exception was raised.
 */
enum krts_fault_kind {
	KRTS_RANGE_CHECK,
	KRTS_INDEX_CHECK,
	KRTS_OVERFLOW_CHECK,
	KRTS_DIVISION_CHECK,
	KRTS_ACCESS_CHECK,
	KRTS_ASSERTION_ERROR,
	KRTS_CONSTRAINT_ERROR,
	KRTS_PROGRAM_ERROR,
	KRTS_STORAGE_ERROR,
	KRTS_EXCEPTION,
};

/**
 * define KRTS_MESSAGE_MAX - the most characters that the message of an exception keeps
 */
#define KRTS_MESSAGE_MAX 200

struct krts_occurrence;

/**
 * struct krts_site - a place in a client's source
 * @client: the client
 * @file: the name of the file
 * @line: the number of the line
 */
struct krts_site {
	struct krts_client *client;
	const char *file;
	unsigned int line;
};

/**
 * define KRTS_HERE - a pointer to the &struct krts_site of the line that it is on
 */
#define KRTS_HERE ({									\
	static const struct krts_site __here = { &krts_this_client, __FILE__, __LINE__ }; \
	&__here;									\
})

/**
 * struct krts_fault - what a last-chance handler is shown
 * @site: the client, file and line
 * @kind: what went wrong
 * @error: the negative errno that the boundary returns
 * @context: "task", "softirq", "hardirq" or "NMI"
 * @task: the name of the task that ran or was interrupted
 * @pid: its number
 * @occurrence: the exception that nothing handled
 * @message: with control characters escaped, and ending in "..." if it was cut
 */
struct krts_fault {
	struct krts_site site;
	enum krts_fault_kind kind;
	int error;
	const char *context;
	char task[TASK_COMM_LEN];
	pid_t pid;
	const struct krts_occurrence *occurrence;
	char message[KRTS_MESSAGE_MAX + 1];
};

/**
 * krts_fault_name() - name a kind of fault
 * @kind: the kind
 *
 * Context: Any.
 * Return: the words that reports use.
 */
const char *krts_fault_name(enum krts_fault_kind kind);

/**
 * krts_raise() - raise the predefined exception for a kind of fault
 * @kind: an enum krts_fault_kind
 * @...: the message, in pieces as for krts_concat()
 *
 * Context: Any, inside a boundary.
 */
#define krts_raise(kind, ...) krts_raise_at(KRTS_HERE, kind, __VA_ARGS__)

#include <krts/internal/fault.h>

#endif
