// SPDX-License-Identifier: GPL-2.0
/* Drops the clock constraints that always hold, and refuses those that no caller could keep. */
#include "search.h"

/* Past these, a constraint is left for the step to check. */
#define MAX_INSPECTED_NODES 1000000
#define MAX_EXACT_SEARCHES 64

/* Returns the checks without those that cannot fail while the given ones hold, or that repeat another. */
static GPtrArray *without_idle(const GPtrArray *checks, const GPtrArray *given)
{
	GPtrArray *goals = new_list(), *left = new_list();
	GHashTable *seen = new_table(NULL, NULL);
	const enum verdict *verdicts;
	struct check *check;

	for_each(check, given)
		g_hash_table_insert(seen, check->fails, check);
	/* Most programs need no solver once the very same ones are out. */
	for_each(check, checks)
		append(goals, check->kind != CLOCK_CHECK ? always :
			      g_hash_table_contains(seen, check->fails) ? never : check->fails);
	verdicts = search(goals, given);
	for_each(check, checks) {
		const struct check *twin = g_hash_table_lookup(seen, check->fails);

		if (verdicts[check_index] == IMPOSSIBLE || (twin && twin->kind == check->kind))
			continue;
		g_hash_table_insert(seen, check->fails, check);
		append(left, check);
	}
	return left;
}

/*
 * A caller keeps a constraint by choosing which inputs to give. It cannot if that
 * depends on values that come with each of them. Returns their names then, or else NULL.
 */
static const char *restricted_values(const struct program *program, const struct check *check,
				     guint *inspected)
{
	GHashTable *carriers = new_table(NULL, NULL);
	struct cone cone = new_cone(false);
	GPtrArray *names = new_list();
	const struct node *node;

	*inspected += cone_add(&cone, check->fails);
	for_each(node, cone.nodes) {
		if (node->operation == INPUT) {
			const struct signal *input = program->inputs->pdata[node->value];

			g_hash_table_add(carriers, input->clock);
			append(names, (void *)input->name);
		} else if (node->operation == MEMORY) {
			const struct memory *memory = program->memories->pdata[node->value];

			g_hash_table_add(carriers, memory->clock);
			append(names, text_of("the last %s", memory->name));
		}
	}
	for_each(node, cone.nodes)
		if (node->operation == PRESENT && !g_hash_table_contains(carriers, node))
			return NULL;
	return names->len ? listing(names) : NULL;
}

static void refuse_restricted_values(struct program *program)
{
	GPtrArray *sound = new_list(), *doubtful = new_list(), *goals = new_list(), *values = new_list();
	guint inspected = 0, exact_searches = 0;
	const enum verdict *verdicts;
	struct check *check;

	for_each(check, program->checks) {
		const char *names = NULL;

		if (check->kind == CLOCK_CHECK && !check->is_precondition &&
		    inspected < MAX_INSPECTED_NODES)
			names = restricted_values(program, check, &inspected);
		append(names ? doubtful : sound, check);
		if (names) {
			append(goals, check->fails);
			append(values, (void *)names);
		}
	}
	verdicts = search(goals, sound);
	program->checks = keep(g_ptr_array_copy(sound, NULL, NULL), g_ptr_array_unref);
	for_each(check, doubtful) {
		enum verdict verdict = verdicts[check_index];

		if (verdict == POSSIBLE)
			verdict = exact_searches++ < MAX_EXACT_SEARCHES ?
				  search_exactly(check->fails, sound) : UNDECIDED;
		if (verdict == POSSIBLE)
			fail(check->line, "inconsistent clocks: %s, but that holds only for some values of %s",
			     check->message, (char *)values->pdata[check_index]);
		if (verdict == UNDECIDED)
			append(program->checks, check);
	}
}

/* The one whose clock the others are made of is the likeliest cause. */
static void refuse_absence(const struct program *program, const GPtrArray *absent)
{
	const struct signal *signal, *first = absent->pdata[0];
	GPtrArray *names = new_list(), *obstacles;
	const struct check *check;

	for_each(signal, absent) {
		append(names, (void *)signal->name);
		if (signal->clock->id < first->clock->id)
			first = signal;
	}
	obstacles = obstacles_to(first->clock, program->checks);
	check = obstacles->len ? obstacles->pdata[obstacles->len - 1] : NULL;
	complain(check ? check->line : first->line, "%s%s can never be present",
		 check ? "inconsistent clocks: " : "", listing(names));
	if (first->equation)
		note(first->line, "%s is %s", first->name, first->equation);
	for_each(check, obstacles)
		note(check->line, "%s", check->message);
	give_up();
}

static void require_presence(const struct program *program)
{
	GPtrArray *clocks = new_list(), *absent = new_list(), *undecided = new_list();
	const enum verdict *verdicts;
	struct signal *signal;

	for_each(signal, program->signals)
		append(clocks, signal->clock);
	verdicts = search(clocks, program->checks);
	for_each(signal, program->signals) {
		if (verdicts[signal_index] == IMPOSSIBLE)
			append(absent, signal);
		else if (verdicts[signal_index] == UNDECIDED)
			append(undecided, (void *)signal->name);
	}
	if (absent->len)
		refuse_absence(program, absent);
	if (undecided->len)
		warn(0, "it would take too long to tell whether %s can be present", listing(undecided));
}

void check_clocks(struct program *program)
{
	GPtrArray *others;

	program->checks = without_idle(program->checks, new_list());
	refuse_restricted_values(program);
	require_presence(program);

	/* The assumptions go first, so that a step blames a caller in the words that it was told. */
	program->assumptions = without_idle(program->assumptions, new_list());
	others = without_idle(program->checks, program->assumptions);
	program->checks = new_list();
	g_ptr_array_extend(program->checks, program->assumptions, NULL, NULL);
	g_ptr_array_extend(program->checks, others, NULL, NULL);
}
