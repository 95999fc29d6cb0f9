/* SPDX-License-Identifier: GPL-2.0 */
/* Nodes as Z3's terms. */
#ifndef _SIGNAL_SOLVER_H
#define _SIGNAL_SOLVER_H

#include <z3.h>

#include "graph.h"

extern Z3_context z3;

/* The terms of one instant. */
struct frame {
	struct cone cone;
	GPtrArray *terms;
	Z3_ast *memories;	/* NULL leaves them free */
	Z3_solver names_in;	/* if set, it is told a name for each term */
};

Z3_solver new_solver(void);
void set_limit(Z3_solver solver, const char *name, unsigned int limit);
Z3_lbool can_be(Z3_solver solver, Z3_ast condition);
Z3_model model_of(Z3_solver solver);
Z3_ast fresh_term(bool is_integer);
Z3_ast any_of(const GPtrArray *terms);
int value_in(Z3_model model, Z3_ast term);

/* If it is abstract, each comparison is a free boolean. */
struct frame *new_frame(bool is_abstract, Z3_ast *memories);
Z3_ast term_in(struct frame *frame, struct node *node);

#endif
