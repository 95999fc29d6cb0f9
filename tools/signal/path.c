// SPDX-License-Identifier: GPL-2.0
#include "path.h"

static void add_frame(struct path *path, Z3_ast *memories)
{
	struct frame *frame = new_frame(false, memories);
	struct node *breach;

	append(path->frames, frame);
	for_each(breach, path->breaches)
		Z3_solver_assert(z3, path->solver, Z3_mk_not(z3, term_in(frame, breach)));
}

/* It has one instant. */
struct path new_path(const struct program *program, const GPtrArray *breaches, bool starts_at_reset)
{
	struct path path = { program, breaches, new_solver(), new_list() };
	Z3_ast *memories = new_array(Z3_ast, program->memories->len);
	struct frame *constants = new_frame(false, NULL);
	const struct memory *memory;

	for_each(memory, program->memories)
		memories[memory_index] = starts_at_reset ? term_in(constants, memory->initial) :
							   fresh_term(memory->now->is_integer);
	add_frame(&path, memories);
	return path;
}

void extend_path(struct path *path)
{
	Z3_ast *memories = new_array(Z3_ast, path->program->memories->len);
	const struct memory *memory;

	Z3_solver_assert(z3, path->solver, Z3_mk_not(z3, path_fails(path)));
	/* A name for each keeps Z3 from going through all the earlier instants again. */
	for_each(memory, path->program->memories) {
		memories[memory_index] = fresh_term(memory->now->is_integer);
		Z3_solver_assert(z3, path->solver, Z3_mk_eq(z3, memories[memory_index],
							    term_in(last_frame(path), memory->next)));
	}
	add_frame(path, memories);
}

/* At the last instant. */
void assume(const struct path *path, const GPtrArray *invariants)
{
	struct node *invariant;

	for_each(invariant, invariants)
		Z3_solver_assert(z3, path->solver, term_in(last_frame(path), invariant));
}

/* Whether a check that is not assumed fails at the last instant. */
Z3_ast path_fails(const struct path *path)
{
	GPtrArray *failures = new_list();
	const struct check *check;

	for_each(check, path->program->checks)
		if (!check->is_assumed)
			append(failures, term_in(last_frame(path), check->fails));
	return any_of(failures);
}

/* The deadline is on GLib's monotonic clock. */
Z3_lbool path_can(const struct path *path, Z3_ast condition, gint64 deadline)
{
	gint64 milliseconds = (deadline - g_get_monotonic_time()) / 1000;

	if (milliseconds <= 0)
		return Z3_L_UNDEF;
	if (deadline != NO_DEADLINE)
		set_limit(path->solver, "timeout", milliseconds);
	return can_be(path->solver, condition);
}
