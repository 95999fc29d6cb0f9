// SPDX-License-Identifier: GPL-2.0
/*
 * Replaces each unknown by the first of its definitions that can be computed, starting from
 * the inputs. What cannot be reached that way is a cycle, or a clock that nothing determines.
 */
#include "program.h"
#include "search.h"

/* Who waits for each node of the unsolved program. */
struct plan {
	struct program *program;
	guint count;

	GSList **users;
	GSList **definitions;
};

struct solution {
	const struct plan *plan;
	struct node **nodes;	/* what each has become, or NULL */
	struct check **causes;	/* what gave each unknown its node */

	/* If it is set, all definitions but a signal's own wait here, by origin. */
	GPtrArray **deferred;
};

static void free_plan(struct plan *plan)
{
	for (guint id = 0; id < plan->count; id++) {
		g_slist_free(plan->users[id]);
		g_slist_free(plan->definitions[id]);
	}
}

static void enlist(GSList **lists, const struct node *node, void *item)
{
	lists[node->id] = g_slist_prepend(lists[node->id], item);
}

static struct plan *make_plan(struct program *program)
{
	guint count = all_nodes->len;
	struct plan *plan = new_copy(struct plan, program, count, new_array(GSList *, count),
				     new_array(GSList *, count));
	const struct unknown *unknown;
	struct node *node;

	for_each(node, all_nodes)
		for (int i = 0; i < 3 && node->operands[i]; i++)
			enlist(plan->users, node->operands[i], node);
	for_each(unknown, program->unknowns)
		for (GSList *each = unknown->definitions; each; each = each->next)
			enlist(plan->definitions, ((struct definition *)each->data)->node, each->data);
	return keep(plan, free_plan);
}

static struct node *solved(const struct solution *solution, const struct node *node)
{
	return node ? solution->nodes[node->id] : NULL;
}

/* Prefers the last, which is a value more often than a clock. */
static struct node *unsolved_operand(const struct solution *solution, const struct node *node)
{
	for (int i = 2; i >= 0; i--)
		if (node->operands[i] && !solved(solution, node->operands[i]))
			return node->operands[i];
	return NULL;
}

static void set(struct solution *solution, GQueue *news, struct node *node, struct node *result)
{
	solution->nodes[node->id] = result;
	g_queue_push_tail(news, node);
}

static enum origin origin_of(const struct definition *definition)
{
	return definition->check ? definition->check->constraint->origin : DEFINED;
}

static void settle(struct solution *solution, struct node *start, struct node *result)
{
	GQueue news = G_QUEUE_INIT;
	struct node *node;

	set(solution, &news, start, result);
	while ((node = g_queue_pop_head(&news))) {
		for (GSList *each = solution->plan->definitions[node->id]; each; each = each->next) {
			const struct definition *definition = each->data;
			struct node *unknown = definition->unknown->node;

			if (solved(solution, unknown))
				continue;
			if (solution->deferred && origin_of(definition) != DEFINED) {
				append(solution->deferred[origin_of(definition)], each->data);
				continue;
			}
			solution->causes[unknown->value] = definition->check;
			set(solution, &news, unknown, solved(solution, node));
		}
		for (GSList *each = solution->plan->users[node->id]; each; each = each->next) {
			struct node *user = each->data, *operands[3];

			if (solved(solution, user) || unsolved_operand(solution, user))
				continue;
			for (int i = 0; i < 3; i++)
				operands[i] = solved(solution, user->operands[i]);
			set(solution, &news, user, rebuild(user, operands));
		}
	}
}

static struct solution start_solution(const struct plan *plan, GPtrArray **deferred)
{
	struct solution solution = {
		plan, new_array(struct node *, plan->count),
		new_array(struct check *, plan->program->unknowns->len), deferred,
	};

	for (guint id = 0; id < plan->count; id++) {
		struct node *node = all_nodes->pdata[id];

		if (node->operation < UNKNOWN)
			settle(&solution, node, node);
	}
	return solution;
}

/* One input at a time, so that those with one clock all get the same node. */
static struct solution solve(const struct plan *plan)
{
	struct solution solution = start_solution(plan, NULL);
	const struct signal *input;

	for_each(input, plan->program->inputs)
		if (!solved(&solution, input->clock))
			settle(&solution, input->clock, leaf(PRESENT, false, input_index));
	return solution;
}

/*
 * Here no constraint is taken for granted that need not be: each input has its own clock, and
 * each other signal that of its equation. Failing that a relation gives it, and last an operation.
 */
static struct node **solve_as_written(const struct plan *plan, const struct unknown *root)
{
	GPtrArray *deferred[ORIGINS] = { [STATED] = new_list(), [IMPLIED] = new_list() };
	struct solution solution = start_solution(plan, deferred);
	const struct signal *input;
	guint taken[ORIGINS] = {};

	/* All of them first, or "x := a" could hand the clock of x back to a. */
	for_each(input, plan->program->inputs)
		solution.nodes[input->clock->id] = leaf(PRESENT, false, input_index);
	for_each(input, plan->program->inputs)
		settle(&solution, input->clock, solved(&solution, input->clock));
	if (root && !solved(&solution, root->node))
		settle(&solution, root->node, always);
	for (;;) {
		enum origin origin = taken[STATED] < deferred[STATED]->len ? STATED : IMPLIED;
		const struct definition *definition;

		if (taken[origin] == deferred[origin]->len)
			return solution.nodes;
		definition = deferred[origin]->pdata[taken[origin]++];
		if (!solved(&solution, definition->unknown->node))
			settle(&solution, definition->unknown->node, solved(&solution, definition->node));
	}
}

static struct unknown *unknown_of(const struct solution *solution, const struct node *node)
{
	return node->operation == UNKNOWN ? solution->plan->program->unknowns->pdata[node->value] : NULL;
}

/* What an unsolved node waits for: for an unknown, its first definition. */
static struct node *awaited(const struct solution *solution, const struct node *node)
{
	const struct unknown *unknown = unknown_of(solution, node);
	GSList *first = unknown ? g_slist_last(unknown->definitions) : NULL;

	return first ? ((struct definition *)first->data)->node : unsolved_operand(solution, node);
}

/* It returns if the node waits for a clock instead. */
static void refuse_cycle(const struct solution *solution, struct node *node, GHashTable *seen)
{
	GPtrArray *path = new_list(), *names = new_list();
	const struct unknown *first = NULL;
	guint start;

	for (; node && g_hash_table_add(seen, node); node = awaited(solution, node))
		append(path, node);
	if (!node || !g_ptr_array_find(path, node, &start))
		return;
	for (guint i = start; i < path->len; i++) {
		const struct unknown *unknown = unknown_of(solution, path->pdata[i]);

		if (!unknown || !unknown->name)
			continue;
		append(names, text_of("%s%s", unknown->is_clock ? "the clock of " : "", unknown->name));
		if (!first && !unknown->is_clock)
			first = unknown;
	}
	if (first)
		fail(first->line, "instantaneous cycle through %s; break it with a delay ($)",
		     listing(names));
}

static void refuse_cycles(const struct solution *solution)
{
	GHashTable *seen = new_table(NULL, NULL);
	const struct unknown *unknown;

	for_each(unknown, solution->plan->program->unknowns)
		if (!unknown->is_clock && unknown->name && !solved(solution, unknown->node))
			refuse_cycle(solution, unknown->node, seen);
}

static void refuse_free_clocks(const struct solution *solution)
{
	const struct unknown *unknown, *first = NULL;
	GPtrArray *names = new_list();

	for_each(unknown, solution->plan->program->unknowns) {
		if (!unknown->is_clock || solved(solution, unknown->node))
			continue;
		first = first ?: unknown;
		append(names, (void *)unknown->name);
	}
	if (first)
		fail(first->line, "nothing determines the clock of %s; give it one with ^=",
		     listing(names));
}

/* If one clock would settle all that are left, it is the last that has to be assumed. */
static struct unknown *find_root(const struct plan *plan)
{
	struct solution trial = solve(plan);
	struct unknown *unknown, *root = NULL;

	for_each(unknown, plan->program->unknowns) {
		if (unknown->is_clock && !solved(&trial, unknown->node)) {
			root = unknown;
			settle(&trial, root->node, always);
		}
	}
	return root;
}

/* An input whose clock followed from the others must agree with them. */
static GPtrArray *solve_checks(const struct solution *solution)
{
	const struct program *program = solution->plan->program;
	GPtrArray *checks = new_list();
	const struct signal *input;
	const struct check *check;

	for_each(input, program->inputs) {
		check = solution->causes[input->clock->value];
		if (check)
			append(checks, new_copy(struct check, CLOCK_CHECK, check->line, check->message,
						differ(leaf(PRESENT, false, input_index),
						       solved(solution, input->clock)), true));
	}
	for_each(check, program->checks)
		if (solved(solution, check->fails) != never)
			append(checks, new_copy(struct check, check->kind, check->line, check->message,
						solved(solution, check->fails),
						check->is_precondition));
	return checks;
}

/* A free clock can be that of the steps themselves if no input can be present without it. */
static bool can_be_root(const struct plan *plan, const struct unknown *root)
{
	struct node *step = leaf(PRESENT, false, plan->program->inputs->len), *outside = never;
	struct solution trial = solve(plan);
	const struct unknown *unknown;
	const struct signal *input;

	settle(&trial, root->node, step);
	refuse_cycles(&trial);
	for_each(unknown, plan->program->unknowns)
		if (!solved(&trial, unknown->node))
			return false;
	for_each(input, plan->program->inputs)
		outside = either(outside, both(solved(&trial, input->clock), negation(step)));
	return *search(append(new_list(), outside), solve_checks(&trial)) == IMPOSSIBLE;
}

void schedule(struct program *program)
{
	const struct plan *plan = make_plan(program);
	struct solution solution = solve(plan);
	const struct unknown *unknown, *root = NULL;
	struct memory *memory;
	struct signal *signal;

	refuse_cycles(&solution);
	for_each(unknown, program->unknowns)
		if (!root && !solved(&solution, unknown->node))
			root = find_root(plan);
	if (root && can_be_root(plan, root))
		settle(&solution, root->node, always);
	refuse_free_clocks(&solution);

	program->assumptions = find_assumptions(program, solve_as_written(plan, root));
	program->checks = solve_checks(&solution);
	for_each(signal, program->signals) {
		signal->clock = solved(&solution, signal->clock);
		signal->value = solved(&solution, signal->value);
	}
	for_each(memory, program->memories) {
		memory->clock = solved(&solution, memory->clock);
		memory->next = solved(&solution, memory->next);
	}
}
