/* SPDX-License-Identifier: GPL-2.0 */
/* A fault is a broken invariant. It stops the client, and never returns to its cause. */
#ifndef _KRTS_FAULT_H
#define _KRTS_FAULT_H

#include <krts/client.h>
#include <krts/piece.h>
#include <linux/sched.h>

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
	KRTS_EXCEPTION,		/* any other */
};

#define KRTS_MESSAGE_MAX 200

struct krts_occurrence;

/* Where something was asked for, and by whom. */
struct krts_site {
	struct krts_client *client;
	const char *file;
	unsigned int line;
};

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

const char *krts_fault_name(enum krts_fault_kind kind);

/*
 * Functions that raise are not declared __noreturn, because objtool cannot see
 * that across modules. The trap after each call tells it and the compiler.
 */
#define __krts_never_returns(call) do { call; __builtin_trap(); } while (0)

__cold void __krts_raise(const struct krts_site *site, enum krts_fault_kind kind,
			 const struct krts_piece *pieces, size_t count);

#define krts_raise_at(site, kind, ...) \
	__krts_never_returns(__krts_raise(site, kind, __krts_pieces(__VA_ARGS__)))

/**
 * krts_raise() - raise the predefined exception for a kind of fault
 * @kind: an enum krts_fault_kind
 * @...: the message, in pieces as for krts_concat()
 *
 * Context: Any, inside a boundary.
 */
#define krts_raise(kind, ...) krts_raise_at(KRTS_HERE, kind, __VA_ARGS__)

#endif
