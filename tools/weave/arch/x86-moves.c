// SPDX-License-Identifier: GPL-2.0
/* What an instruction of x86-64 writes. Most write their last operand. */
#include "../moves.h"

#include <ctype.h>

enum { RAX, RDX, RCX, RBX, RSI, RDI, RBP, RSP };

/* Of any width, or -1. @name follows the percent sign. */
static int number_of(const char *name)
{
	static const char * const names[] = {
		"rax eax ax al ah", "rdx edx dx dl dh", "rcx ecx cx cl ch", "rbx ebx bx bl bh",
		"rsi esi si sil", "rdi edi di dil", "rbp ebp bp bpl", "rsp esp sp spl",
	};
	char word[4] = "";

	if (starts_with(name, "xmm"))
		return FIRST_FLOAT + atoi(name + strlen("xmm"));
	if (name[0] == 'r' && isdigit(name[1]))
		return atoi(name + 1);
	for (size_t i = 0; i < sizeof(word) - 1 && islower(name[i]); i++)
		word[i] = name[i];
	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if (find_word(names[i], word))
			return i;
	return -1;
}

static struct place place_of(const char *operand)
{
	char *rest;
	long offset = strtol(operand, &rest, 0);

	if (*operand == '%' && !strchr(operand, ':'))
		return register_plus(number_of(operand + 1), 0);
	if (starts_with(rest, "(%") && !strchr(rest, ','))
		return (struct place){ MEMORY, number_of(rest + strlen("(%")), offset };
	return (struct place){};
}

static bool writes_no_operand(const char *operation)
{
	return *operation == 'j' || starts_with(operation, "test") || starts_with(operation, "push") ||
	       (starts_with(operation, "cmp") && !starts_with(operation, "cmpxchg")) ||
	       find_word("bt btw btl btq", operation);
}

static void read_moves(struct moves *moves, const struct line *line, const char *const *operands)
{
	const char *operation = line->operation, *const *last = operands;
	struct place from = place_of(*operands), to;

	while (*last[1])
		last++;
	to = place_of(*last);

	if (starts_with(operation, "leave")) {
		add_move(moves, register_plus(RSP, 0), register_plus(RBP, 8));
		add_change(moves, register_plus(RBP, 0));
	} else if (starts_with(operation, "enter")) {
		add_change(moves, register_plus(RSP, 0));
	} else if (is(line, "movq")) {
		add_move(moves, to, from);
	} else if (is(line, "leaq")) {
		add_move(moves, to, address_of(from));
	} else if (is(line, "xchgq")) {
		add_move(moves, to, from);
		add_move(moves, from, to);
	} else if (starts_with(operation, "cmov") && starts_with(*last, "%r")) {
		add_move(moves, to, from);
		add_move(moves, to, to);
	} else if (last == operands && (strstr(operation, "mul") || strstr(operation, "div"))) {
		add_change(moves, register_plus(RAX, 0));
		add_change(moves, register_plus(RDX, 0));
	} else if (!writes_no_operand(operation)) {
		add_change(moves, to);
		if (starts_with(operation, "xchg") || starts_with(operation, "xadd"))
			add_change(moves, from);
	}
}

static bool may_write_stack_pointer(const struct line *line)
{
	return strstr(line->operands, "sp") || starts_with(line->operation, "leave") ||
	       starts_with(line->operation, "enter");
}

/* Over 2 GiB. */
static bool makes_vast_frame(const struct line *line)
{
	return is(line, "addq") && *line->operands == '%' && ends_with(line->operands, ", %rsp");
}

const struct mover mover = {
	.stack_pointer = RSP, .frame_pointer = RBP, .result = RAX,
	.may_write_stack_pointer = may_write_stack_pointer,
	.read_moves = read_moves,
	.makes_vast_frame = makes_vast_frame,
};
