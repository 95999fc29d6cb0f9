/* SPDX-License-Identifier: GPL-2.0 */
/* What weave must know of an instruction set. One file in arch/ defines it. */
#ifndef _MACHINE_H
#define _MACHINE_H

#include "frames.h"

#include <krts/internal/ada.h>
#include <krts/internal/result.h>

/* The reserve under the limit absorbs a frame this small. */
#define UNCHECKED_BYTES 256

#define QUOTED(x) #x
#define TEXT(x) QUOTED(x)

/* Of an indirect call. */
#define UNKNOWN_CALLEE "*"

/* From machine.growth(), for an amount that is in a register. */
#define DYNAMIC (-1)

/* Local labels are ".Lkrts" and a number. */
struct weaver {
	FILE *out;
	bool has_runtime;
	bool propagates;
	bool has_sections;	/* of floating point, anywhere in the library */
	bool has_aborts;
	bool clears;		/* the stack, as it grows */
	long reach;		/* of this function; see frame_reach() */
	unsigned int labels;
	const struct symbol *function;
	struct tables tables;
	bool has_frame_pointer;	/* the frame is known by it, so the stack pointer may move */
	bool in_prologue;	/* nothing has yet been called, or jumped to */
	/* Code that is rarely run, for the end of the function. */
	FILE *tail;
	char *tail_text;
	size_t tail_size;
};

enum fpu_test {
	NO_SECTION,
	ANY_SECTION,
	OWN_SECTION,	/* the stack pointer is where the section began */
};

/* Text that makes it, and that moves its callee to the crossing and back. */
struct indirect_call {
	const char *call, *save, *reload;
};

/* How a call passes its arguments and its result. */
struct convention {
	unsigned int registers, float_registers;
	unsigned int largest_in_registers;	/* in bytes */
	bool copies_to_stack;		/* a larger argument; otherwise it passes its address */
	bool keeps_order;		/* a pair is aligned, and no register is used after the stack */
	bool needs_whole_word;		/* an aggregate has an integer's size */
	bool result_takes_register;	/* for its address, of those for arguments */
};

/* What an instruction does to the stack pointer, from best to worst. */
enum stack_move {
	NO_GROWTH,	/* nothing, or it gives back a value that the pointer has had */
	GROWTH_BY_COPY,	/* it copies a sum that was made from such a value */
	UNKNOWN_MOVE,
};

/* A register, which arch.mk reserves, points at the struct krts_ada_crossing that the gate made. */
struct machine {
	const char *comment;		/* starts one */
	const char *pointer;		/* the directive for an address */
	const char *landing;		/* an instruction that must stay first, if any */
	const char *thunk;		/* starts the name of each retpoline or its like, if any */
	const char *prefix;		/* has a line of its own, but is part of the next, if any */
	const char *trap;
	bool aligns_by_power;		/* .align takes a power of two, and not bytes */
	/* The text before and after the name, in a call or jump to a function. */
	const char *call, *jump, *suffix;

	/* The text that starts with the callee's name or UNKNOWN_CALLEE; NULL if it is no call. */
	const char *(*callee)(const struct line *line);
	/* The operands that say where it writes to memory; NULL if it does not. */
	const char *(*destination)(const struct line *line);
	/* Optional: whether added code might put the label in its last operand out of reach. */
	bool (*is_short_branch)(const struct line *line);
	/* Optional: changes an instruction's text in place. */
	void (*adjust)(char *text);

	struct convention convention;
	int padding;			/* the byte between a gate and its body */
	/* Goes to __krts_ada_gate, with the address of a label. */
	void (*write_gate)(FILE *out, unsigned int label);
	/* Aims an indirect call at the body, if it is of this library's gate; or else goes to a label. */
	struct indirect_call (*pass_own_gate)(FILE *out, const struct line *call, unsigned int outside);
	/* Stores the address of a symbol in the crossing. */
	void (*store_address)(FILE *out, const char *symbol, int offset);
	/* At the start of a function, goes to a label if the stack pointer is under the limit. */
	void (*check_limit)(FILE *out, unsigned int overflow);
	/* Adds a check if the instruction may grow the stack. Returns whether it is to stay. */
	bool (*check_growth)(struct weaver *weaver, const struct line *line);
	/* Whether the instruction may make the stack grow, and by how much. */
	long (*growth)(const struct line *line);
	/* How far above the stack pointer it may name an address, or -1 if none in the frame. */
	long (*reach)(const struct line *line);
	/* Writes an instruction that grows the stack, and zeroes the new part. */
	void (*grow_and_clear)(struct weaver *weaver, const struct line *line, long bytes);
	/* Optional: whether an instruction before this call only sets an argument for it. */
	bool (*only_sets_argument)(const struct line *line, const struct line *call);

	/* The rest is for propagation, which a machine need not have. */
	int stack_pointer, frame_pointer, return_address;	/* as DWARF numbers them */
	int pushed_by_call;
	bool has_objtool;
	/* Text that makes and removes a frame of 16 bytes, and that stores the FPU's frame. */
	const char *push_frame, *pop_frame, *note_section;
	/* Optional: by how many bytes the kernel may shorten this call when it loads the module. */
	int (*slack)(const char *call);
	/* A register's place in struct krts_jump, or -1. */
	int (*jump_slot)(int number);
	/* Zeroes a word of the crossing. */
	void (*clear)(FILE *out, int offset);
	/* Goes to a label if a call returned NULL, or else makes its result the first argument. */
	void (*pass_result_unless_null)(FILE *out, unsigned int label);
	/* Goes to a label if the test holds. */
	void (*test_fpu)(FILE *out, enum fpu_test test, unsigned int label);
	bool (*uses_fpu)(const struct line *line);
	bool (*is_return)(const struct line *line);
};

extern const struct machine machine;

void drop_padding_calls(struct unit *unit);
long frame_reach(const struct line *line, const struct line *end);
long dynamic_margin(const struct weaver *weaver);
bool clear_growth(struct weaver *weaver, const struct line *line);

enum stack_move classify_move(const struct weaver *weaver, const struct line *line);
void refuse_unless_restore(const struct weaver *weaver, const struct line *line);

void find_fpu_functions(void);
void open_section(struct weaver *weaver, const struct line *line);
void close_section(struct weaver *weaver);
void switch_in_section(struct weaver *weaver, const char *state);

void guard_in_stub(struct weaver *weaver, const struct line *line);
unsigned int add_overflow(struct weaver *weaver, const struct line *line, bool is_constant);
_Noreturn void refuse_stack_change(const struct line *line);

#endif
