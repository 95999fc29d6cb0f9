/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _FRAMES_H
#define _FRAMES_H

#include "program.h"

#define DWARF_REGISTERS 32

/* What the .cfi directives have said so far. Registers have their DWARF numbers. */
struct frame {
	int base;
	long size;		/* from the base register to the caller's stack pointer */
	bool indirect;		/* or to where that is kept */
	struct {
		bool saved;
		bool from_base;	/* and not from the caller's stack pointer */
		long offset;
	} registers[DWARF_REGISTERS];
};

/* A run of calls that share a landing pad. */
struct region {
	const char *start;
	const char *pad;
	const char *actions;	/* as assembly */
	unsigned int actions_label;
	bool pad_is_shown;	/* to objtool */
};

/* The unwinding tables of one function, as they are written. */
struct tables {
	const char *function;
	struct frame frame, remembered[8];
	size_t depth;
	struct region *regions, *region;
	size_t count;
	const char *last_frame;
	unsigned int last_frame_label;
};

struct weaver;

void start_tables(struct tables *tables, const struct symbol *function, bool has_aborts);
void follow_frame(struct tables *tables, const struct line *line);
bool is_table_line(const struct line *line);
bool is_describable(const struct frame *frame);
bool is_empty_frame(const struct frame *frame);
struct frame stub_frame(void);
void write_call(struct weaver *weaver, FILE *out, const char *call, const struct frame *frame,
		struct region *region);
void show_pad(struct weaver *weaver, FILE *out, struct region *region, unsigned int from);

#endif
