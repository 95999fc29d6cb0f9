// SPDX-License-Identifier: GPL-2.0
/*
 * A check that is proved never to fail need not be in the code. The effort is
 * counted in Z3's conflicts and not in time, so that each build gives the same code.
 */
#include "commands.h"
#include "path.h"

#define MAX_NODES 2000
#define MAX_MEMORIES 24
#define MAX_CONFLICTS 1000
#define MAX_UNDECIDED 4

static struct path frugal_path(const struct program *program)
{
	/* Every clock constraint stays in the code, so here each can be taken to hold. */
	struct path path = new_path(program, breaches_of(program, program->checks), false);

	set_limit(path.solver, "max_conflicts", MAX_CONFLICTS);
	return path;
}

static bool is_worth_trying(const struct program *program)
{
	const struct check *check;

	if (all_nodes->len > MAX_NODES || program->memories->len > MAX_MEMORIES)
		return false;
	for_each(check, program->checks)
		if (check->kind != CLOCK_CHECK)
			return true;
	return false;
}

struct program *without_proved_checks(struct program *program)
{
	GPtrArray *left = new_list();
	struct check *check;
	int undecided = 0;
	struct path path;

	if (!is_worth_trying(program))
		return program;
	path = frugal_path(program);
	assume(&path, find_invariants(frugal_path(program), NO_DEADLINE));
	for_each(check, program->checks) {
		Z3_lbool can_fail = Z3_L_TRUE;

		if (check->kind != CLOCK_CHECK && undecided < MAX_UNDECIDED)
			can_fail = path_can(&path, term_in(last_frame(&path), check->fails), NO_DEADLINE);
		undecided += can_fail == Z3_L_UNDEF;
		if (can_fail != Z3_L_FALSE)
			append(left, check);
	}
	program->checks = left;
	return program;
}
