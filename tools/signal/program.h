/* SPDX-License-Identifier: GPL-2.0 */
/* A process with its calls expanded, and the passes that make one. */
#ifndef _SIGNAL_PROGRAM_H
#define _SIGNAL_PROGRAM_H

#include "graph.h"
#include "syntax.h"

/* A clock is the boolean "is present". A value means nothing while its clock is false. */
struct signal {
	const char *name;
	const char *identifier;	/* of a port, in C and Ada */
	enum type type;
	int line;		/* of its equation, or else its declaration */
	struct node *clock, *value;
	struct node *initial;
	const char *equation;	/* what it is, once that is known */
};

struct memory {
	const char *name;
	struct node *now, *initial;
	struct node *clock, *next;
};

enum check_kind { CLOCK_CHECK, DIVISION_CHECK, OVERFLOW_CHECK, ASSERTION_CHECK };

/* What a clock constraint comes from: a signal's equation, a relation, or an operation. */
enum origin { DEFINED, STATED, IMPLIED, ORIGINS };

enum relation { TOGETHER, WITHIN, APART };

/* The signals that an expression names are these of the program's mentions. */
struct mentions {
	guint first, end;
};

/* A clock constraint as it was written. */
struct constraint {
	enum origin origin;
	bool is_in_top;		/* and not in a process that it calls */
	enum relation relation;
	struct node *clocks[2];
	struct mentions mentions[2];
};

struct check {
	enum check_kind kind;
	int line;
	const char *message;
	struct node *fails;
	bool is_precondition;	/* it may restrict the values of the inputs too */
	bool is_assumed;	/* callers must keep it; every other check is for prove to show */
	const struct constraint *constraint;	/* until the program is scheduled */
};

struct unknown {
	const char *name;	/* NULL for one that the source does not show */
	int line;
	bool is_clock;
	struct node *node;
	GSList *definitions;	/* they must all agree; the newest is first */
};

struct definition {
	struct unknown *unknown;
	struct node *node;
	struct check *check;	/* that it agrees */
};

struct program {
	const char *name;
	GPtrArray *inputs, *outputs, *signals;
	GPtrArray *memories;
	GPtrArray *checks;	/* once compiled, in the order in which a step makes them */
	GPtrArray *unknowns;
	GPtrArray *mentions;	/* each signal but an input, each time that the top process names it */
	GPtrArray *assumptions;	/* in the end, they are among the checks too */
};

/* Which process of the source to compile, and its parameters as NAME=VALUE. */
struct selection {
	const char *process;
	GPtrArray *parameters;
};

struct program *expand(GPtrArray *declarations, const struct selection *selection);
void schedule(struct program *program);
GPtrArray *find_assumptions(const struct program *program, struct node *const *solved);
void check_clocks(struct program *program);
void name_ports(struct program *program);
struct program *compile(const struct selection *selection);

const char *check_name(const struct check *check);
const char *relation_text(enum relation relation, const char *a, const char *b);
void print_assumptions(const struct program *program, const char *label);

/* For each clock constraint among the checks, when it is broken whatever any overflow gave. */
GPtrArray *breaches_of(const struct program *program, const GPtrArray *checks);

#endif
