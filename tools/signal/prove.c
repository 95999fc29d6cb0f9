// SPDX-License-Identifier: GPL-2.0
/*
 * k-induction. No check fails in the first k instants after a reset; and from any state, none
 * fails after k instants at which none did. A failure of the first is a real trace.
 * Only the program's assumptions are taken for granted.
 */
#include "commands.h"
#include "path.h"
#include "trace.h"

static const struct check *first_failure(const struct path *path, Z3_model model)
{
	const struct check *check;

	for_each(check, path->program->checks)
		if (value_in(model, term_in(last_frame(path), check->fails)))
			return check;
	g_assert_not_reached();
}

static enum status refute(const struct path *path)
{
	const GPtrArray *inputs = path->program->inputs;
	Z3_model model = model_of(path->solver);
	const struct check *check = first_failure(path, model);
	GPtrArray *instants = new_list();
	const struct signal *input;
	struct frame *frame;

	for_each(frame, path->frames) {
		struct sample *samples = new_array(struct sample, inputs->len + 1);

		for_each(input, inputs)
			samples[input_index] = (struct sample){
				value_in(model, term_in(frame, leaf(PRESENT, false, input_index))),
				value_in(model, term_in(frame, input->value)),
			};
		append(instants, samples);
	}
	puts("refuted");
	print_replayable(inputs, instants);
	complain(check->line, "%s at instant %u: %s", check_name(check), instants->len, check->message);
	if (check->kind == CLOCK_CHECK)
		note(check->line, "only constraints on the inputs of %s, with no state, are assumed",
		     path->program->name);
	return STATUS_WRONG;
}

static Z3_ast states_differ(const struct path *path, const struct frame *a, const struct frame *b)
{
	GPtrArray *differences = new_list();

	for (guint i = 0; i < path->program->memories->len; i++)
		append(differences, Z3_mk_not(z3, Z3_mk_eq(z3, a->memories[i], b->memories[i])));
	return any_of(differences);
}

/* The shortest way to a failure has no state twice. Returns whether the model had one. */
static bool forbid_repeats(const struct path *path, Z3_model model)
{
	GHashTable *seen = new_table(g_str_hash, g_str_equal);
	bool repeats = false;
	struct frame *frame;

	for_each(frame, path->frames) {
		GString *state = new_string();
		const struct frame *twin;

		for (guint i = 0; i < path->program->memories->len; i++)
			g_string_append_printf(state, "%x ", value_in(model, frame->memories[i]));
		twin = g_hash_table_lookup(seen, state->str);
		if (twin)
			Z3_solver_assert(z3, path->solver, states_differ(path, twin, frame));
		repeats |= !g_hash_table_insert(seen, state->str, frame);
	}
	return repeats;
}

struct induction {
	struct path path;
	GPtrArray *invariants;
	const struct check *doubt;	/* the last that kept it from holding */
};

static bool holds_after(struct induction *induction, guint k, gint64 deadline)
{
	struct path *path = &induction->path;
	Z3_lbool answer;
	Z3_model model;

	while (path->frames->len <= k) {
		struct frame *before = last_frame(path);

		extend_path(path);
		assume(path, induction->invariants);
		Z3_solver_assert(z3, path->solver, states_differ(path, before, last_frame(path)));
	}
	do {
		answer = path_can(path, path_fails(path), deadline);
		if (answer != Z3_L_TRUE)
			return answer == Z3_L_FALSE;
		model = model_of(path->solver);
		induction->doubt = first_failure(path, model);
	} while (forbid_repeats(path, model));
	return false;
}

/* What is only tried gets a part of the time that is left. */
static gint64 part_of(gint64 deadline)
{
	gint64 now = g_get_monotonic_time();

	return now + (deadline - now) / 3;
}

static enum status give_no_answer(const struct induction *induction, guint safe)
{
	puts("unknown");
	print_assumptions(induction->path.program, "assumed");
	note(0, "nothing fails in the first %u instants; --depth and --timeout look further", safe);
	if (induction->doubt)
		note(induction->doubt->line, "not ruled out: %s: %s", check_name(induction->doubt),
		     induction->doubt->message);
	return STATUS_UNKNOWN;
}

/* A proof is empty if the assumptions shut an input out. @path has one instant. */
static enum status conclude(struct path path, gint64 deadline)
{
	const struct program *program = path.program;
	Z3_model model = NULL;
	const struct signal *input;

	for_each(input, program->inputs) {
		Z3_ast is_present = term_in(last_frame(&path), leaf(PRESENT, false, input_index));
		Z3_lbool answer;

		if (!program->assumptions->len || (model && value_in(model, is_present)))
			continue;
		answer = path_can(&path, is_present, deadline);
		if (answer != Z3_L_TRUE) {
			puts("unknown");
			print_assumptions(program, "assumed");
			note(input->line, "nothing fails, but %s instant with %s keeps the assumptions",
			     answer == Z3_L_FALSE ? "no" : "perhaps no", input->name);
			return STATUS_UNKNOWN;
		}
		model = model_of(path.solver);
	}
	puts("proved");
	print_assumptions(program, "assumed");
	return STATUS_CLEAN;
}

enum status prove(const struct program *program, struct effort effort)
{
	gint64 deadline = g_get_monotonic_time() + effort.seconds * G_TIME_SPAN_SECOND;
	const GPtrArray *breaches = breaches_of(program, program->assumptions);
	struct induction induction = { .path = new_path(program, breaches, false) };
	struct path base = new_path(program, breaches, true);

	for (guint k = 1; k <= (guint)effort.depth; k++) {
		Z3_lbool answer = path_can(&base, path_fails(&base), deadline);

		if (answer == Z3_L_TRUE)
			return refute(&base);
		if (answer == Z3_L_UNDEF)
			return give_no_answer(&induction, k - 1);
		if (k == 1) {
			induction.invariants = find_invariants(new_path(program, breaches, false),
							       part_of(deadline));
			assume(&induction.path, induction.invariants);
		}
		/* What holds after k instants holds after more, so it need not be tried for each. */
		if ((!(k & (k - 1)) || k == (guint)effort.depth) &&
		    holds_after(&induction, k, part_of(deadline)))
			return conclude(new_path(program, breaches, true), deadline);
		extend_path(&base);
	}
	return give_no_answer(&induction, effort.depth);
}
