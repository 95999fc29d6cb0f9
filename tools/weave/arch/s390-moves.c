// SPDX-License-Identifier: GPL-2.0
/* What an instruction of s390x writes. Most write their first operand. */
#include "../moves.h"

enum { R2 = 2, R11 = 11, R15 = 15, REGISTERS };

/* A load or a store reaches 512 KiB from its base. */
#define VAST_FRAME (512 * 1024)

/* "%r1", "%f1", "8(%r1)", or with a length, "8(4,%r1)". */
static struct place place_of(const char *operand)
{
	const char *base = strchr(operand, '%');

	if (!base || !base[1] || strchr(base + 1, '%'))
		return (struct place){};
	if (base != operand)
		return (struct place){ MEMORY, atoi(base + 2), atol(operand) };
	if (!strchr("rf", base[1]))
		return (struct place){};
	return register_plus(atoi(base + 2) + (base[1] == 'f' ? FIRST_FLOAT : 0), 0);
}

/* A range of registers can wrap around, from the last to the first. */
static void read_multiple(struct moves *moves, const struct line *line, const char *const *operands)
{
	struct place word = place_of(operands[2]);
	int number = place_of(operands[0]).number, last = place_of(operands[1]).number;

	for (int count = 0; count < REGISTERS; count++, word.offset += 8) {
		if (is(line, "stmg"))
			add_move(moves, word, register_plus(number, 0));
		else
			add_move(moves, register_plus(number, 0), is(line, "lmg") ? word : (struct place){});
		if (number == last)
			break;
		number = (number + 1) % REGISTERS;
	}
}

/* Tests, comparisons and branches, but not those that count. */
static bool writes_no_operand(const char *operation)
{
	return strchr("cjt", *operation) || find_word("b br bcr nopr", operation);
}

static void read_moves(struct moves *moves, const struct line *line, const char *const *operands)
{
	struct place first = place_of(operands[0]), second = place_of(operands[1]);
	const char *operation = line->operation;

	if (is(line, "stmg") || starts_with(operation, "lm")) {
		read_multiple(moves, line, operands);
	} else if (find_word("lg lgr ldgr lgdr ltg ltgr ld ldy ldr", operation) ||
		   (is(line, "mvc") && strstr(operands[0], "(8,"))) {
		add_move(moves, first, second);
	} else if (find_word("stg std stdy", operation)) {
		add_move(moves, second, first);
	} else if (starts_with(operation, "st")) {
		add_change(moves, second.kind == MEMORY ? second : (struct place){});
	} else if (is(line, "la") || is(line, "lay")) {
		add_move(moves, first, address_of(second));
	} else if (is(line, "aghi") || is(line, "agfi")) {
		add_move(moves, first, register_plus(first.number, atol(operands[1])));
	} else if (is(line, "aghik")) {
		add_move(moves, first, register_plus(second.number, atol(operands[2])));
	} else if (starts_with(operation, "locg") && !starts_with(operation, "locghi")) {
		add_move(moves, first, second);
		add_move(moves, first, first);
	} else if (!writes_no_operand(operation)) {
		add_change(moves, first);
	}
}

static bool may_write_stack_pointer(const struct line *line)
{
	return strstr(line->operands, "%r15") || starts_with(line->operation, "lm");
}

static bool makes_vast_frame(const struct line *line)
{
	return is(line, ".cfi_def_cfa_offset") && atol(line->operands) >= VAST_FRAME;
}

const struct mover mover = {
	.stack_pointer = R15, .frame_pointer = R11, .result = R2,
	.may_write_stack_pointer = may_write_stack_pointer,
	.read_moves = read_moves,
	.makes_vast_frame = makes_vast_frame,
};
