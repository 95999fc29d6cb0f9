/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _GATES_H
#define _GATES_H

#include "machine.h"

/* What a gate needs to know of its function. */
struct prototype {
	const char *ada_name;
	const char *values;		/* the text for its result and parameters */
	unsigned long stack_bytes;
	unsigned long result_bytes;	/* if the caller passes an address for the result */
	enum krts_result result;
	bool result_is_word;
};

void read_prototypes(const struct unit *unit);
void read_declarations(const char *path);
struct prototype prototype_of(const struct symbol *function);

void check_declared_results(void);
const char *body_of(const char *name);
void write_gate(struct weaver *weaver);

#endif
