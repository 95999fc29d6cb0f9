// SPDX-License-Identifier: GPL-2.0
/*
 * Induction starts from any state, even one that cannot be reached. To rule such states out,
 * this guesses facts that hold at reset, and drops each that a step can break until none can.
 */
#include "path.h"

#define MAX_GUESSES 4000
#define MAX_BOUNDS 32
#define MAX_PAIRED 24

static struct node *as_it_is(struct node *condition, bool holds)
{
	return holds ? condition : negation(condition);
}

/* The program's own constants, from its checks first. */
static GPtrArray *likely_bounds(const struct program *program)
{
	struct cone cone = new_cone(false);
	GPtrArray *bounds = new_list();
	const struct memory *memory;
	const struct check *check;
	struct node *node;

	for_each(check, program->checks)
		cone_add(&cone, check->fails);
	for_each(memory, program->memories) {
		cone_add(&cone, memory->next);
		cone_add(&cone, memory->initial);
	}
	for_each(node, cone.nodes)
		if (node->operation == CONSTANT && node->is_integer && bounds->len < MAX_BOUNDS)
			append(bounds, node);
	return bounds;
}

static void guess_order(GPtrArray *guesses, const struct memory *memory, struct node *other,
			int initial)
{
	append(guesses, as_it_is(less(memory->now, other), memory->initial->value < initial));
	append(guesses, as_it_is(less(other, memory->now), initial < memory->initial->value));
}

static void guess_pair(GPtrArray *guesses, const struct memory *a, const struct memory *b)
{
	if (a->now->is_integer && b->now->is_integer)
		guess_order(guesses, a, b->now, b->initial->value);
	if (a->now->is_integer || b->now->is_integer)
		return;
	for (int x = 0; x < 2; x++)
		for (int y = 0; y < 2; y++)
			if (x == a->initial->value || y == b->initial->value)
				append(guesses, either(as_it_is(a->now, x), as_it_is(b->now, y)));
}

static GPtrArray *guess(const struct program *program)
{
	GPtrArray *guesses = new_list(), *bounds = likely_bounds(program);
	const struct memory *memory;
	struct node *bound;

	for_each(memory, program->memories) {
		if (guesses->len > MAX_GUESSES)
			break;
		if (memory->now->is_integer) {
			for_each(bound, bounds)
				guess_order(guesses, memory, bound, bound->value);
		} else {
			append(guesses, as_it_is(memory->now, memory->initial->value));
		}
		for (guint i = 0; memory_index < MAX_PAIRED && i < memory_index; i++)
			guess_pair(guesses, memory, program->memories->pdata[i]);
	}
	return guesses;
}

static Z3_ast any_is_broken(struct frame *frame, const GPtrArray *facts)
{
	GPtrArray *terms = new_list();
	struct node *fact;

	for_each(fact, facts)
		append(terms, Z3_mk_not(z3, term_in(frame, fact)));
	return any_of(terms);
}

GPtrArray *find_invariants(struct path path, gint64 deadline)
{
	struct frame *before = last_frame(&path), *after;
	GPtrArray *facts = guess(path.program);

	extend_path(&path);
	after = last_frame(&path);
	for (;;) {
		Z3_ast broken[] = { Z3_mk_not(z3, any_is_broken(before, facts)), any_is_broken(after, facts) };
		Z3_lbool answer = path_can(&path, Z3_mk_and(z3, 2, broken), deadline);
		GPtrArray *left = new_list();
		struct node *fact;
		Z3_model model;

		if (answer != Z3_L_TRUE)
			return answer == Z3_L_FALSE ? facts : left;
		model = model_of(path.solver);
		for_each(fact, facts)
			if (value_in(model, term_in(after, fact)))
				append(left, fact);
		facts = left;
	}
}
