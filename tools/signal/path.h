/* SPDX-License-Identifier: GPL-2.0 */
/* Consecutive instants of a program, in a solver of their own. */
#ifndef _SIGNAL_PATH_H
#define _SIGNAL_PATH_H

#include "program.h"
#include "solver.h"

#define NO_DEADLINE G_MAXINT64

/* No breach occurs at any instant, and no check fails at any but the last. */
struct path {
	const struct program *program;
	const GPtrArray *breaches;
	Z3_solver solver;
	GPtrArray *frames;
};

struct path new_path(const struct program *program, const GPtrArray *breaches, bool starts_at_reset);
void extend_path(struct path *path);
void assume(const struct path *path, const GPtrArray *invariants);
Z3_ast path_fails(const struct path *path);
Z3_lbool path_can(const struct path *path, Z3_ast condition, gint64 deadline);

static inline struct frame *last_frame(const struct path *path)
{
	return path->frames->pdata[path->frames->len - 1];
}

/* Returns conditions on the memories that always hold. It uses up a new path from any state. */
GPtrArray *find_invariants(struct path path, gint64 deadline);

#endif
