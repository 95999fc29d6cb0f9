// SPDX-License-Identifier: GPL-2.0
/* Runs the passes. */
#include "program.h"

const char *check_name(const struct check *check)
{
	static const char *const names[] = {
		[CLOCK_CHECK] = "broken clock constraint",
		[DIVISION_CHECK] = "division by zero",
		[OVERFLOW_CHECK] = "overflow",
		[ASSERTION_CHECK] = "failed assertion",
	};

	return names[check->kind];
}

const char *relation_text(enum relation relation, const char *a, const char *b)
{
	if (relation == APART)
		return text_of("%s may not be present with %s", b, a);
	if (relation == WITHIN)
		return text_of("%s may be present only with %s", a, b);
	return text_of("%s and %s must be present together", a, b);
}

static int stage(const struct check *check, const bool *computes)
{
	if (check->kind == CLOCK_CHECK)
		return computes[check->fails->id] ? 2 : 0;
	return check->kind == ASSERTION_CHECK ? 3 : 1;
}

static int compare_checks(const void *left, const void *right, void *computes)
{
	const struct check *a = *(struct check **)left, *b = *(struct check **)right;

	return stage(a, computes) - stage(b, computes);
}

/* A step reports a cause before its effects: an absent operand, an overflow, then an assertion. */
static void order_checks(struct program *program)
{
	bool *computes = new_array(bool, all_nodes->len);
	const struct node *node;

	for_each(node, all_nodes) {
		computes[node->id] = node->operation >= ADD;
		for (int i = 0; i < 3 && node->operands[i]; i++)
			computes[node->id] |= computes[node->operands[i]->id];
	}
	g_ptr_array_sort_with_data(program->checks, compare_checks, computes);
}

struct program *compile(const struct selection *selection)
{
	struct program *program;

	graph_init();
	program = expand(parse(), selection);
	name_ports(program);
	schedule(program);
	check_clocks(program);
	order_checks(program);
	return program;
}
