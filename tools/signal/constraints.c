// SPDX-License-Identifier: GPL-2.0
/* Records what the equations say, for the scheduler to solve. */
#include "expand.h"

static void free_unknown(struct unknown *unknown)
{
	g_slist_free_full(unknown->definitions, g_free);
	g_free(unknown);
}

struct node *new_unknown(struct program *program, const char *name, int line, bool is_clock,
			 bool is_integer)
{
	struct unknown *unknown = keep(g_new(struct unknown, 1), free_unknown);

	*unknown = (struct unknown){
		name, line, is_clock, .node = leaf(UNKNOWN, is_integer, program->unknowns->len),
	};
	append(program->unknowns, unknown);
	return unknown->node;
}

/* It does nothing unless @unknown is one. */
void define(struct program *program, struct node *unknown, struct node *node, struct check *check)
{
	struct definition definition = { .node = node, .check = check };

	if (unknown->operation != UNKNOWN)
		return;
	definition.unknown = program->unknowns->pdata[unknown->value];
	if (check && !definition.unknown->is_clock)
		return;
	definition.unknown->definitions = g_slist_prepend(definition.unknown->definitions,
							  g_memdup2(&definition, sizeof(definition)));
}

struct check *add_check(struct program *program, enum check_kind kind, int line, struct node *fails,
			const char *message)
{
	struct check *check = new_copy(struct check, kind, line, message, .fails = fails);

	append(program->checks, check);
	return check;
}

static struct check *constrain(struct scope *scope, enum origin origin, enum relation relation,
			       struct flow a, struct flow b, struct node *fails)
{
	struct check *check = add_check(scope->program, CLOCK_CHECK,
					relation == WITHIN ? a.span.line : b.span.line, fails,
					relation_text(relation, excerpt(a.span), excerpt(b.span)));

	check->constraint = new_copy(struct constraint, origin, scope->is_in_top, relation,
				     { a.clock, b.clock }, { a.mentions, b.mentions });
	return check;
}

struct check *include(struct scope *scope, enum origin origin, struct flow inner, struct flow outer)
{
	struct node *fails = both(inner.clock, negation(outer.clock));

	return fails == never ? NULL : constrain(scope, origin, WITHIN, inner, outer, fails);
}

struct check *exclude(struct scope *scope, struct flow a, struct flow b)
{
	return constrain(scope, STATED, APART, a, b, both(a.clock, b.clock));
}

/* At least one is not elastic. Returns NULL if there is nothing to check. */
struct check *synchronize(struct scope *scope, enum origin origin, struct flow a, struct flow b)
{
	struct check *check;

	if (a.is_elastic || b.is_elastic)
		return a.is_elastic ? include(scope, origin, a, b) : include(scope, origin, b, a);
	if (a.clock == b.clock)
		return NULL;
	check = constrain(scope, origin, TOGETHER, a, b, differ(a.clock, b.clock));
	define(scope->program, a.clock, b.clock, check);
	define(scope->program, b.clock, a.clock, check);
	return check;
}

/* @a comes before @b in the source. */
struct mentions mentions_of_both(struct flow a, struct flow b)
{
	if (a.mentions.first == a.mentions.end)
		return b.mentions;
	if (b.mentions.first == b.mentions.end)
		return a.mentions;
	return (struct mentions){ a.mentions.first, b.mentions.end };
}
