/* SPDX-License-Identifier: GPL-2.0 */
/* Traces in CSV: a header of names, a row for each instant, and an empty cell for absence. */
#ifndef _SIGNAL_TRACE_H
#define _SIGNAL_TRACE_H

#include "program.h"

struct sample {
	int present;
	int value;
};

/* @row counts as a spreadsheet does. */
typedef void instant_fn(const struct sample *samples, int row);

void read_trace(struct text_file file, const GPtrArray *ports, instant_fn *take);
void print_header(const GPtrArray *ports);
void print_instant(const GPtrArray *ports, const struct sample *samples);
void print_replayable(const GPtrArray *ports, const GPtrArray *instants);

#endif
