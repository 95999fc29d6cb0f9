// SPDX-License-Identifier: GPL-2.0
/* What an instruction of arm64 writes. Most write their first operand. */
#include "../moves.h"

#include <ctype.h>

enum { X0, X29 = 29, SP = 31 };

/* A load or a store reaches 32760 bytes from its base. */
#define VAST_FRAME 32760

/* Of any width. */
static struct place register_of(const char *operand)
{
	if (find_word(operand, "sp") == operand || find_word(operand, "wsp") == operand)
		return register_plus(SP, 0);
	if (!*operand || !strchr("xwbhsdqv", *operand) || !isdigit(operand[1]))
		return (struct place){};
	return register_plus(atoi(operand + 1) + (strchr("xw", *operand) ? 0 : FIRST_FLOAT), 0);
}

static bool is_word(const char *operand)
{
	return *operand == 'x' || *operand == 'd' || !strcmp(operand, "sp");
}

/* Unknown, unless @value is known and @amount is a number. */
static struct place plus(struct place value, const char *amount, int sign)
{
	char *rest;

	amount += strspn(amount, ", #");
	value.offset += sign * strtol(amount, &rest, 0);
	return !*rest || *rest == ']' ? value : (struct place){};
}

/* The operands are one or two registers, the address, and perhaps what is then added to its base. */
static void read_transfer(struct moves *moves, const struct line *line, const char *const *operands,
			  size_t count)
{
	const char *address = operands[count];
	struct place base = register_of(address + 1), word = plus(base, strpbrk(address, ",]") ?: "?", 1);
	bool is_copy = find_word("ldr ldur ldp str stur stp", line->operation);

	if (ends_with(address, "!"))
		add_move(moves, base, word);
	else if (*operands[count + 1])
		add_move(moves, base, plus(base, operands[count + 1], 1));
	if (word.kind == REGISTER)
		word.kind = MEMORY;

	for (size_t i = 0; i < count; i++) {
		struct place value = register_of(operands[i]), none = {};
		bool is_whole = is_copy && is_word(operands[i]);

		if (starts_with(line->operation, "st"))
			add_move(moves, word, is_whole ? value : none);
		else
			add_move(moves, value, is_whole ? word : none);
		word.offset += *operands[i] == 'w' || *operands[i] == 's' ? 4 : 8;
	}
}

static void read_moves(struct moves *moves, const struct line *line, const char *const *operands)
{
	struct place to = register_of(operands[0]), from = register_of(operands[1]);
	bool are_words = is_word(operands[0]) && is_word(operands[1]);

	for (size_t count = 1; count < MAX_OPERANDS; count++) {
		if (*operands[count] == '[') {
			read_transfer(moves, line, operands, count);
			return;
		}
	}
	if (are_words && (is(line, "mov") || is(line, "fmov"))) {
		add_move(moves, to, from);
	} else if (are_words && (is(line, "add") || is(line, "sub"))) {
		struct place sum = plus(from, operands[2], is(line, "add") ? 1 : -1);

		from.is_inexact = true;
		add_move(moves, to, sum.kind == UNKNOWN || *operands[3] ? from : sum);
	} else if (are_words && is(line, "csel")) {
		add_move(moves, to, from);
		add_move(moves, to, register_of(operands[2]));
	} else if (!find_word("cmp cmn ccmp ccmn tst fcmp fcmpe fccmp fccmpe cbz cbnz tbz tbnz br ret",
			      line->operation)) {
		add_change(moves, to);
	}
}

static bool may_write_stack_pointer(const struct line *line)
{
	return strstr(line->operands, "sp");
}

static bool makes_vast_frame(const struct line *line)
{
	return is(line, ".cfi_def_cfa_offset") && atol(line->operands) > VAST_FRAME;
}

const struct mover mover = {
	.stack_pointer = SP, .frame_pointer = X29, .result = X0,
	.may_write_stack_pointer = may_write_stack_pointer,
	.read_moves = read_moves,
	.makes_vast_frame = makes_vast_frame,
};
