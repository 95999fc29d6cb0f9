/* SPDX-License-Identifier: GPL-2.0 */
/* What the expansion of processes and of expressions share. */
#ifndef _SIGNAL_EXPAND_H
#define _SIGNAL_EXPAND_H

#include "parser.h"
#include "program.h"

/*
 * An expression's meaning. One that ends in a constant, as "x default 0" does, is elastic:
 * it has a value at any instant, and takes its clock from where it is used. Its own
 * clock is then only the least that it needs.
 */
struct flow {
	enum type type;
	struct node *clock, *value;
	bool is_elastic;
	struct span span;
	struct mentions mentions;
};

struct scope {
	struct program *program;
	struct scope *outer;
	GHashTable *names;
	const char *prefix;	/* for its signals, in messages */
	bool is_in_top;
};

/* expand.c */
void descend(int line);
void ascend(void);
struct flow flow_named(struct scope *scope, const struct expression *name);
GPtrArray *call(struct scope *scope, const struct expression *call, guint results);

/* flows.c */
struct flow flow_of(struct scope *scope, const struct expression *expression, struct node *need,
		    const struct signal *defined);
struct flow flow_alone(struct scope *scope, const struct expression *expression);
struct flow rigid_flow(struct scope *scope, const struct expression *expression);
struct node *constant_of(struct scope *scope, const struct expression *expression, enum type type);
void require_type(struct flow flow, enum type type);

/* constraints.c */
struct node *new_unknown(struct program *program, const char *name, int line, bool is_clock,
			 bool is_integer);
void define(struct program *program, struct node *unknown, struct node *node, struct check *check);
struct check *add_check(struct program *program, enum check_kind kind, int line, struct node *fails,
			const char *message);
struct check *synchronize(struct scope *scope, enum origin origin, struct flow a, struct flow b);
struct check *include(struct scope *scope, enum origin origin, struct flow inner, struct flow outer);
struct check *exclude(struct scope *scope, struct flow a, struct flow b);
struct mentions mentions_of_both(struct flow a, struct flow b);

#endif
