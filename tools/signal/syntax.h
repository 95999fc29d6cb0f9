/* SPDX-License-Identifier: GPL-2.0 */
/* A source file as the parser leaves it. */
#ifndef _SIGNAL_SYNTAX_H
#define _SIGNAL_SYNTAX_H

#include "support.h"

enum type { EVENT, BOOLEAN, INTEGER };

struct expression {
	int token;		/* its operator, or what kind of leaf it is; '(' is a call */
	struct span span;
	struct expression *operands[3];
	struct expression *initial;	/* of a delay or a cell */
	const char *name;
	gint64 number;		/* a literal, or how long a delay is */
	GPtrArray *parameters;
	GPtrArray *arguments;
};

struct block {
	GPtrArray *equations;
	GPtrArray *declarations;
};

struct equation {
	int token;		/* T_DEFINE, T_ASSERT, T_OPEN or a relation between clocks */
	struct span span;
	GPtrArray *operands;	/* the signals that it defines, or the clocks that it relates */
	struct expression *expression;
	struct block *block;
};

struct declaration {
	int token;		/* T_PROCESS, T_CONSTANT, or T_NAME for a signal or a parameter */
	struct span span;
	const char *name;
	enum type type;
	struct expression *value;	/* a constant's, or a signal's initial one */

	/* These are a process's. */
	GPtrArray *parameters, *inputs, *outputs;
	struct block *body;
	bool is_used, is_being_expanded;
};

/* Returns the declarations of the source. */
GPtrArray *parse(void);

#endif
