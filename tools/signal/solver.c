// SPDX-License-Identifier: GPL-2.0
#include "solver.h"

#define BITS 32

Z3_context z3;

static Z3_model last_model;

static void on_z3_error(Z3_context context, Z3_error_code code)
{
	g_error("Z3: %s", Z3_get_error_msg(context, code));
}

static void drop_model(void)
{
	if (last_model)
		Z3_model_dec_ref(z3, last_model);
	last_model = NULL;
}

static void close_z3(void *unused)
{
	drop_model();
	Z3_del_context(z3);
	z3 = NULL;
}

/* Most programs compile without it. */
static void open_z3(void)
{
	Z3_config config;

	if (z3)
		return;
	config = Z3_mk_config();
	z3 = keep(Z3_mk_context(config), close_z3);
	Z3_del_config(config);
	Z3_set_error_handler(z3, on_z3_error);
}

static void drop_solver(Z3_solver solver)
{
	Z3_solver_dec_ref(z3, solver);
}

/* This logic's solver is the one that keeps what it has learnt between questions. */
Z3_solver new_solver(void)
{
	Z3_solver solver;

	open_z3();
	solver = Z3_mk_solver_for_logic(z3, Z3_mk_string_symbol(z3, "QF_FD"));
	Z3_solver_inc_ref(z3, solver);
	return keep(solver, drop_solver);
}

void set_limit(Z3_solver solver, const char *name, unsigned int limit)
{
	Z3_params parameters = Z3_mk_params(z3);

	Z3_params_inc_ref(z3, parameters);
	Z3_params_set_uint(z3, parameters, Z3_mk_string_symbol(z3, name), limit);
	Z3_solver_set_params(z3, solver, parameters);
	Z3_params_dec_ref(z3, parameters);
}

/* The condition holds only for this question. */
Z3_lbool can_be(Z3_solver solver, Z3_ast condition)
{
	Z3_ast asked = fresh_term(false);

	Z3_solver_assert(z3, solver, Z3_mk_implies(z3, asked, condition));
	return Z3_solver_check_assumptions(z3, solver, 1, &asked);
}

/* It lasts until the next is asked for. */
Z3_model model_of(Z3_solver solver)
{
	drop_model();
	last_model = Z3_solver_get_model(z3, solver);
	Z3_model_inc_ref(z3, last_model);
	return last_model;
}

Z3_ast fresh_term(bool is_integer)
{
	return Z3_mk_fresh_const(z3, "v", is_integer ? Z3_mk_bv_sort(z3, BITS) : Z3_mk_bool_sort(z3));
}

Z3_ast any_of(const GPtrArray *terms)
{
	return terms->len ? Z3_mk_or(z3, terms->len, (Z3_ast *)terms->pdata) : Z3_mk_false(z3);
}

int value_in(Z3_model model, Z3_ast term)
{
	unsigned int number;
	Z3_ast value;

	Z3_model_eval(z3, model, term, true, &value);
	if (Z3_is_numeral_ast(z3, value) && Z3_get_sort_kind(z3, Z3_get_sort(z3, value)) == Z3_BV_SORT &&
	    Z3_get_numeral_uint(z3, value, &number))
		return number;
	return Z3_get_bool_value(z3, value) == Z3_L_TRUE;
}

struct frame *new_frame(bool is_abstract, Z3_ast *memories)
{
	return new_copy(struct frame, new_cone(is_abstract), new_list(), memories);
}

static Z3_ast (*const binary[])(Z3_context, Z3_ast, Z3_ast) = {
	[XOR] = Z3_mk_xor, [LESS] = Z3_mk_bvslt, [EQUAL] = Z3_mk_eq,
	[ADD] = Z3_mk_bvadd, [SUBTRACT] = Z3_mk_bvsub, [MULTIPLY] = Z3_mk_bvmul,
	[DIVIDE] = Z3_mk_bvsdiv, [REMAINDER] = Z3_mk_bvsrem,
};

/* Whether the operation gives another result with room to spare. */
static Z3_ast overflows(enum operation operation, Z3_ast a, Z3_ast b)
{
	unsigned int more = operation == MULTIPLY ? BITS : 1;
	Z3_ast exact = binary[operation](z3, Z3_mk_sign_ext(z3, more, a), Z3_mk_sign_ext(z3, more, b));

	return Z3_mk_not(z3, Z3_mk_eq(z3, exact,
				      Z3_mk_sign_ext(z3, more, Z3_mk_extract(z3, BITS - 1, 0, exact))));
}

static Z3_ast translate(const struct frame *frame, const struct node *node)
{
	Z3_ast operands[3] = {};

	if (node->operation == CONSTANT && node->is_integer)
		return Z3_mk_unsigned_int(z3, node->value, Z3_mk_bv_sort(z3, BITS));
	if (node->operation == CONSTANT)
		return node->value ? Z3_mk_true(z3) : Z3_mk_false(z3);
	if (node->operation == MEMORY && frame->memories)
		return frame->memories[node->value];
	if (!node->operands[0] || (frame->cone.stops_at_atoms && is_atom(node)))
		return fresh_term(node->is_integer);

	for (int i = 0; i < 3 && node->operands[i]; i++)
		operands[i] = frame->terms->pdata[place_in(&frame->cone, node->operands[i])];
	switch (node->operation) {
	case NOT:
		return Z3_mk_not(z3, operands[0]);
	case AND:
		return Z3_mk_and(z3, 2, operands);
	case OR:
		return Z3_mk_or(z3, 2, operands);
	case CHOICE:
		return Z3_mk_ite(z3, operands[0], operands[1], operands[2]);
	case ADD_OVERFLOWS ... MULTIPLY_OVERFLOWS:
		return overflows(node->operation - ADD_OVERFLOWS + ADD, operands[0], operands[1]);
	default:
		return binary[node->operation](z3, operands[0], operands[1]);
	}
}

/* Z3 flattens a long chain of conjunctions in quadratic time, unless its links have names. */
static Z3_ast translate_and_name(const struct frame *frame, const struct node *node)
{
	Z3_ast term = translate(frame, node), name;

	if (!frame->names_in || (node->operation != AND && node->operation != OR))
		return term;
	name = fresh_term(false);
	Z3_solver_assert(z3, frame->names_in, Z3_mk_eq(z3, name, term));
	return name;
}

Z3_ast term_in(struct frame *frame, struct node *node)
{
	guint place = cone_add(&frame->cone, node);

	while (frame->terms->len < frame->cone.nodes->len)
		append(frame->terms,
		       translate_and_name(frame, frame->cone.nodes->pdata[frame->terms->len]));
	return frame->terms->pdata[place];
}
