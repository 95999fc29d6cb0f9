// SPDX-License-Identifier: GPL-2.0
/*
 * Nodes wrap, so the greatest integer seems to break "a ^= when a + 1 > 0". But it keeps that,
 * and overflows. So a constraint counts as broken only where no failed arithmetic decides it.
 */
#include "program.h"

/* When the node's own operation goes wrong. A divisor is replaced where it would trap. */
static struct node *mishap_in(const struct node *node)
{
	struct node *const *operands = node->operands;

	switch (node->operation) {
	case ADD ... MULTIPLY:
		return arithmetic(node->operation - ADD + ADD_OVERFLOWS, operands[0], operands[1]);
	case DIVIDE:
	case REMAINDER:
		return operands[1]->operation == CHOICE ? operands[1]->operands[0] : never;
	default:
		return never;
	}
}

/* When the node's value rests on a mishap, given that of each operand. */
static struct node *doubt_of(const struct node *node, struct node *const doubts[3])
{
	struct node *a = node->operands[0], *b = node->operands[1];

	if (node->operation == CHOICE)
		return either(doubts[0], choice(a, doubts[1], doubts[2]));
	if (node->operation != AND && node->operation != OR)
		return either(mishap_in(node), either(doubts[0], doubts[1]));
	if (doubts[0] == never && doubts[1] == never)
		return never;
	/* One operand can settle it alone. */
	if (node->operation == OR) {
		a = negation(a);
		b = negation(b);
	}
	return either(both(doubts[0], either(doubts[1], b)), both(doubts[1], a));
}

static struct node *doubt_in(struct cone *cone, GPtrArray *doubts, struct node *root)
{
	guint place = cone_add(cone, root);

	while (doubts->len < cone->nodes->len) {
		const struct node *node = cone->nodes->pdata[doubts->len];
		struct node *operands[3] = { never, never, never };

		for (int i = 0; i < 3 && node->operands[i]; i++)
			operands[i] = doubts->pdata[place_in(cone, node->operands[i])];
		append(doubts, doubt_of(node, operands));
	}
	return doubts->pdata[place];
}

static struct node *arithmetic_fails(const struct program *program)
{
	struct node *fails = never;
	const struct check *check;

	for_each(check, program->checks)
		if (check->kind == DIVISION_CHECK || check->kind == OVERFLOW_CHECK)
			fails = either(fails, check->fails);
	return fails;
}

GPtrArray *breaches_of(const struct program *program, const GPtrArray *checks)
{
	GPtrArray *breaches = new_list(), *doubts = new_list();
	struct node *is_reported = arithmetic_fails(program);
	struct cone cone = new_cone(false);
	const struct check *check;

	for_each(check, checks) {
		struct node *is_in_doubt;

		if (check->kind != CLOCK_CHECK)
			continue;
		is_in_doubt = both(doubt_in(&cone, doubts, check->fails), is_reported);
		append(breaches, both(check->fails, negation(is_in_doubt)));
	}
	return breaches;
}
