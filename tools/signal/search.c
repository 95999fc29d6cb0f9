// SPDX-License-Identifier: GPL-2.0
/*
 * A question to Z3 costs as much as the whole program, and there is one for each clock. So
 * guessed instants, 64 at a time, answer most, and each of Z3's answers seeds more of those.
 */
#include <string.h>

#include "search.h"
#include "solver.h"

#define RANDOM_ROUNDS 32
#define LANES_FOR_A_GOAL 4
#define MAX_CONFLICTS 20000

/* Z3 is asked until this many nodes have been gone through, and at least so many times. */
#define BUDGET 1000000
#define MIN_QUESTIONS 16

struct hunt {
	const GPtrArray *goals;
	enum verdict *verdicts;
	GPtrArray *constraints;	/* nodes that must be false */
	struct cone cone;
	guint constrained;	/* the first so many of the cone are theirs */
	guint64 *lanes;
	guint64 (*wishes)[2];	/* the lanes in which each should be false, and true */
	GRand *random;
	struct frame *frame;
};

static guint64 random_lanes(GRand *random)
{
	return (guint64)g_rand_int(random) << 32 | g_rand_int(random);
}

static guint64 *wishes_for(const struct hunt *hunt, const struct node *node)
{
	return hunt->wishes[place_in(&hunt->cone, node)];
}

/* Asks for the node to have the value in some lanes. */
static void want(struct hunt *hunt, const struct node *node, bool value, guint64 lanes)
{
	wishes_for(hunt, node)[value] |= lanes;
}

/* Where there are two ways, it takes the one that is not wished against, or else either. */
static void pass_wish_on(struct hunt *hunt, const struct node *node, bool value, guint64 lanes)
{
	struct node *const *operands = node->operands;
	guint64 first = random_lanes(hunt->random);

	if (node->operation == NOT) {
		want(hunt, operands[0], !value, lanes);
	} else if (node->operation == (value ? AND : OR)) {
		want(hunt, operands[0], value, lanes);
		want(hunt, operands[1], value, lanes);
	} else if (node->operation == AND || node->operation == OR) {
		first |= wishes_for(hunt, operands[1])[!value];
		first &= ~wishes_for(hunt, operands[0])[!value];
		want(hunt, operands[0], value, lanes & first);
		want(hunt, operands[1], value, lanes & ~first);
	} else if (node->operation == XOR || node->operation == CHOICE) {
		bool then = value != (node->operation == XOR);

		first |= wishes_for(hunt, operands[0])[true] | wishes_for(hunt, operands[1])[then];
		want(hunt, operands[0], true, lanes & first);
		want(hunt, operands[0], false, lanes & ~first);
		want(hunt, operands[1], then, lanes & first);
		want(hunt, operands[2] ?: operands[1], value, lanes & ~first);
	}
}

/* Each goal that is left gets a few lanes, and wishes go from there down to the atoms. */
static void aim(struct hunt *hunt)
{
	const struct node *node;

	memset(hunt->wishes, 0, hunt->cone.nodes->len * sizeof(*hunt->wishes));
	for_each(node, hunt->constraints)
		want(hunt, node, false, ~0ULL);
	for_each(node, hunt->goals)
		for (int i = 0; i < LANES_FOR_A_GOAL && hunt->verdicts[node_index] == UNDECIDED; i++)
			want(hunt, node, true, 1ULL << g_rand_int_range(hunt->random, 0, 64));
	for (guint place = hunt->cone.nodes->len; place--; )
		for (int value = false; value <= true; value++)
			if (hunt->wishes[place][value])
				pass_wish_on(hunt, hunt->cone.nodes->pdata[place], value,
					     hunt->wishes[place][value]);
}

static guint64 lanes_of(const struct hunt *hunt, const struct node *node)
{
	return node ? hunt->lanes[place_in(&hunt->cone, node)] : 0;
}

static guint64 evaluate(const struct hunt *hunt, const struct node *node)
{
	guint64 a = lanes_of(hunt, node->operands[0]), b = lanes_of(hunt, node->operands[1]);

	switch (node->operation) {
	case NOT:
		return ~a;
	case AND:
		return a & b;
	case OR:
		return a | b;
	case XOR:
		return a ^ b;
	case CHOICE:
		return (a & b) | (~a & lanes_of(hunt, node->operands[2]));
	default:
		return -(guint64)node->value;
	}
}

/* The first lane follows the model wholly, and the others where the constraints need it. */
static guint64 choose(struct hunt *hunt, struct node *atom, guint place, Z3_model model)
{
	guint64 ones = hunt->wishes[place][true], is_clear = ones ^ hunt->wishes[place][false];
	guint64 lanes = (ones & is_clear) | (random_lanes(hunt->random) & ~is_clear);
	guint64 fixed = place < hunt->constrained ? ~0ULL : 1;
	Z3_ast value = NULL;

	if (model && place_in(&hunt->frame->cone, atom) >= 0) {
		Z3_app constant = Z3_to_app(z3, term_in(hunt->frame, atom));

		value = Z3_model_get_const_interp(z3, model, Z3_get_app_decl(z3, constant));
	}
	return !value ? lanes : Z3_get_bool_value(z3, value) == Z3_L_TRUE ? lanes | fixed : lanes & ~fixed;
}

static void try_instants(struct hunt *hunt, Z3_model model)
{
	guint64 valid = ~0ULL;
	struct node *node;

	aim(hunt);
	for_each(node, hunt->cone.nodes)
		hunt->lanes[node_index] = is_atom(node) ? choose(hunt, node, node_index, model) :
							  evaluate(hunt, node);
	for_each(node, hunt->constraints)
		valid &= ~lanes_of(hunt, node);
	for_each(node, hunt->goals) {
		if (valid & lanes_of(hunt, node))
			hunt->verdicts[node_index] = POSSIBLE;
		else if (node == never)
			hunt->verdicts[node_index] = IMPOSSIBLE;
	}
}

/* Returns how many are left. @last is the one that is made of the most others. */
static guint count_undecided(const struct hunt *hunt, guint *last)
{
	const struct node *goal, *deepest = NULL;
	guint count = 0;

	for_each(goal, hunt->goals) {
		if (hunt->verdicts[goal_index] != UNDECIDED)
			continue;
		count++;
		if (!deepest || goal->id > deepest->id) {
			deepest = goal;
			*last = goal_index;
		}
	}
	return count;
}

static GPtrArray *constraints_among(const GPtrArray *checks)
{
	GPtrArray *constraints = new_list();
	const struct check *check;

	for_each(check, checks)
		if (check->kind == CLOCK_CHECK)
			append(constraints, check->fails);
	return constraints;
}

static Z3_solver constrained_solver(struct frame *frame, const GPtrArray *constraints)
{
	Z3_solver solver = new_solver();
	struct node *fails;

	set_limit(solver, "max_conflicts", MAX_CONFLICTS);
	frame->names_in = solver;
	for_each(fails, constraints)
		Z3_solver_assert(z3, solver, Z3_mk_not(z3, term_in(frame, fails)));
	return solver;
}

/* Asks for any of the goals from @first to @last that are undecided. */
static Z3_lbool ask(struct hunt *hunt, Z3_solver solver, guint first, guint last)
{
	GPtrArray *terms = new_list();
	Z3_lbool answer;

	for (guint i = first; i <= last; i++)
		if (hunt->verdicts[i] == UNDECIDED)
			append(terms, term_in(hunt->frame, hunt->goals->pdata[i]));
	answer = can_be(solver, any_of(terms));
	if (answer == Z3_L_TRUE)
		try_instants(hunt, model_of(solver));
	for (guint i = first; answer == Z3_L_FALSE && i <= last; i++)
		if (hunt->verdicts[i] == UNDECIDED)
			hunt->verdicts[i] = IMPOSSIBLE;
	return answer;
}

static void ask_for_the_rest(struct hunt *hunt)
{
	guint questions = MAX(BUDGET / hunt->cone.nodes->len, MIN_QUESTIONS), last = 0;
	Z3_solver solver;

	Z3_global_param_set("sat.phase", "random");
	hunt->frame = new_frame(true, NULL);
	solver = constrained_solver(hunt->frame, hunt->constraints);
	/* Asking for all finds that they are impossible; asking for one gets far down a chain. */
	while (questions-- && count_undecided(hunt, &last))
		if ((questions % 2 ? ask(hunt, solver, 0, hunt->goals->len - 1) :
				     ask(hunt, solver, last, last)) == Z3_L_UNDEF)
			break;
	Z3_global_param_reset_all();
}

/* Returns a verdict for each goal. It takes comparisons and memories for free booleans. */
enum verdict *search(const GPtrArray *goals, const GPtrArray *checks)
{
	struct hunt hunt = {
		goals, new_array(enum verdict, goals->len), constraints_among(checks), new_cone(true),
		.random = keep(g_rand_new_with_seed(1), g_rand_free),
	};
	struct node *node;
	guint left = goals->len, last;

	for_each(node, hunt.constraints)
		cone_add(&hunt.cone, node);
	hunt.constrained = hunt.cone.nodes->len;
	for_each(node, goals)
		cone_add(&hunt.cone, node);
	hunt.lanes = new_array(guint64, hunt.cone.nodes->len);
	hunt.wishes = (void *)new_array(guint64, 2 * hunt.cone.nodes->len);

	for (int round = 0, idle = 0; left && round < RANDOM_ROUNDS && idle < 3; round++) {
		guint before = left;

		try_instants(&hunt, NULL);
		left = count_undecided(&hunt, &last);
		idle = left == before ? idle + 1 : 0;
	}
	if (left)
		ask_for_the_rest(&hunt);
	return hunt.verdicts;
}

/* With the arithmetic, which costs much more. */
enum verdict search_exactly(struct node *goal, const GPtrArray *checks)
{
	struct frame *frame = new_frame(false, NULL);
	Z3_solver solver = constrained_solver(frame, constraints_among(checks));
	Z3_lbool answer = can_be(solver, term_in(frame, goal));

	return answer == Z3_L_TRUE ? POSSIBLE : answer == Z3_L_FALSE ? IMPOSSIBLE : UNDECIDED;
}

/* Returns some of the checks that are enough to make the goal impossible. */
GPtrArray *obstacles_to(struct node *goal, const GPtrArray *checks)
{
	GPtrArray *switches = new_list(), *obstacles = new_list();
	struct frame *frame = new_frame(true, NULL);
	Z3_solver solver = constrained_solver(frame, append(new_list(), negation(goal)));
	GHashTable *needed = new_table(NULL, NULL);
	struct check *check;
	Z3_ast_vector core;

	for_each(check, checks) {
		Z3_ast is_kept = fresh_term(false);

		append(switches, is_kept);
		if (check->kind == CLOCK_CHECK)
			Z3_solver_assert(z3, solver, Z3_mk_implies(z3, is_kept,
					 Z3_mk_not(z3, term_in(frame, check->fails))));
	}
	if (Z3_solver_check_assumptions(z3, solver, switches->len, (Z3_ast *)switches->pdata) !=
	    Z3_L_FALSE)
		return obstacles;
	core = Z3_solver_get_unsat_core(z3, solver);
	Z3_ast_vector_inc_ref(z3, core);
	for (guint i = 0; i < Z3_ast_vector_size(z3, core); i++)
		g_hash_table_add(needed, Z3_ast_vector_get(z3, core, i));
	Z3_ast_vector_dec_ref(z3, core);
	for_each(check, checks)
		if (g_hash_table_contains(needed, switches->pdata[check_index]))
			append(obstacles, check);
	return obstacles;
}
