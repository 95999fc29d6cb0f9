/* SPDX-License-Identifier: GPL-2.0 */
/* What an instruction writes, and from where, for restores.c. arch/NAME-moves.c reads them. */
#ifndef _MOVES_H
#define _MOVES_H

#include "program.h"

/* As many as one instruction makes. */
#define MAX_MOVES 16
#define MAX_OPERANDS 4

/* General registers have their DWARF numbers, and floating-point ones start here. */
#define FIRST_FLOAT 32

struct place {
	enum { UNKNOWN, REGISTER, MEMORY } kind;
	int number;	/* of the register, or of the one that the word's address is based on */
	long offset;	/* from that base; or what is added to a register that is read */
	bool is_inexact;	/* what is added is in another register */
};

/* A conditional move is two, to the same place. */
struct moves {
	size_t count;
	struct {
		struct place to, from;
	} items[MAX_MOVES];
};

struct mover {
	int stack_pointer, frame_pointer, result;
	/* A quick test, which may be wrong when it says yes. */
	bool (*may_write_stack_pointer)(const struct line *line);
	/* @operands end with empty ones. A write that it misses can only let a restore pass. */
	void (*read_moves)(struct moves *moves, const struct line *line, const char *const *operands);
	/* Whether the line makes a frame so large that an instruction cannot name all its words. */
	bool (*makes_vast_frame)(const struct line *line);
};

extern const struct mover mover;

static inline struct place register_plus(int number, long offset)
{
	return (struct place){ REGISTER, number, offset };
}

static inline void add_move(struct moves *moves, struct place to, struct place from)
{
	if (to.kind == UNKNOWN || moves->count == MAX_MOVES)
		return;
	moves->items[moves->count].to = to;
	moves->items[moves->count++].from = from;
}

/* The instruction writes something there that is not a copy. */
static inline void add_change(struct moves *moves, struct place to)
{
	add_move(moves, to, (struct place){});
}

/* The address of a word, as a value. */
static inline struct place address_of(struct place word)
{
	return word.kind == MEMORY ? register_plus(word.number, word.offset) : (struct place){};
}

#endif
