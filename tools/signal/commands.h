/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _SIGNAL_COMMANDS_H
#define _SIGNAL_COMMANDS_H

#include "program.h"

enum status { STATUS_CLEAN, STATUS_WRONG, STATUS_ERROR, STATUS_UNKNOWN };

struct effort {
	int depth;		/* in instants */
	int seconds;
};

struct program *without_proved_checks(struct program *program);
enum status simulate(const struct program *program, const char *trace_path);
enum status prove(const struct program *program, struct effort effort);

#endif
