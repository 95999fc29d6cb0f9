/* SPDX-License-Identifier: GPL-2.0 */
/* The assembly of a whole Ada library, as GCC wrote it. */
#ifndef _PROGRAM_H
#define _PROGRAM_H

#include "../common/origin.h"

#include <sys/param.h>

/* One line, in parts. Those that it lacks are empty. */
struct line {
	const char *text;
	const char *label;
	const char *operation;		/* a mnemonic or a directive */
	const char *operands;
	const char *callee;		/* NULL if it is no call */
	const char *section;
	const char *file;		/* the source, without its folder */
	unsigned int file_line;
	bool is_library;		/* that source is; see origin.h */
};

struct source {
	const char *name;		/* without its folder */
	bool is_library;
};

struct unit {
	const char *name;		/* "hello.s" */
	struct line *lines;
	size_t count;
	struct source *files;		/* by their numbers */
	unsigned int file_count;
	bool is_library;
	bool has_fpu;			/* it was compiled for floating point */
};

struct symbol {
	const char *name;
	const struct unit *scope;	/* NULL unless it is local */
	const struct unit *unit;	/* that defines it, if one does */
	const struct line *label;
	const struct symbol *alias_of;
	struct prototype *prototype;
	bool is_global;
	bool is_function;
	bool is_library;		/* its source is Ada's own library, or an instance of it */
	bool needs_fpu;
	bool address_taken;
	bool is_declared_result;
	bool is_visible;		/* outside the library */
	unsigned long size;
	unsigned long alignment;
	struct mention *mentions;	/* of a label; see restores.c */
	bool has_noted_mentions;	/* of a function's labels */
	struct symbol *next, *next_in_bucket;
};

struct settings {
	const char *name;
	const char *root;
	const char *exports;
	const char *stack_size;
	const char *policies;	/* the compiler's letters for them; NULL without tasking */
	bool has_runtime;
	bool propagates;
	bool has_sections;
	bool clears;
	bool aligns_strictly;
	bool automatic;
	const char **declarations;	/* files; it ends with NULL */
	const char *main;	/* "P" or "F", any priority, any "C=cpu"; or empty */
};

/* Every symbol that has been mentioned. */
extern struct symbol *symbols;

/* The unit whose local symbols a name may mean, or NULL. */
extern const struct unit *scope;

/* The test of two characters spares most calls of strcmp(), which were a fifth of the time. */
static inline bool is(const struct line *line, const char *operation)
{
	const char *its = line->operation;

	return its[0] == operation[0] && (!*its || (its[1] == operation[1] && !strcmp(its, operation)));
}

bool is_instruction(const struct line *line);
bool is_jump_label(const char *text);
const char *find_word(const char *text, const char *word);
void add_library_folder(const char *folder);
bool is_library_name(const char *name);
struct symbol *symbol_named(const char *name);
struct symbol *symbol_at(const char *text);
void read_unit(struct unit *unit, const char *path);
FILE *create(const char *path);
void finish(FILE *file);

void write_glue(const struct settings *settings);

#endif
