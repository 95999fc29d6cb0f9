// SPDX-License-Identifier: GPL-2.0
/*
 * -ftrivial-auto-var-init covers only the objects that have no initial value. The padding of
 * aggregates, temporaries and results would show old data, so the stack is zeroed as it grows.
 */
#include "machine.h"

/* A call's arguments are set no further than this many lines before it. */
#define ARGUMENT_LINES 32

static void drop(struct line *line)
{
	line->text = line->operation = line->operands = "";
	line->callee = NULL;
}

/* GCC 12 cannot expand this built-in for Ada, and calls it without saying where the padding is. */
void drop_padding_calls(struct unit *unit)
{
	for (struct line *call = unit->lines; call < unit->lines + unit->count; call++) {
		if (!call->callee || strcmp(call->callee, "__builtin_clear_padding"))
			continue;
		for (long back = MIN(call - unit->lines, ARGUMENT_LINES); back; back--)
			if (machine.only_sets_argument && machine.only_sets_argument(call - back, call))
				drop(call - back);
		drop(call);
	}
}

/* The largest of machine.reach() in a function. */
long frame_reach(const struct line *line, const struct line *end)
{
	long reach = -1;

	for (; line < end; line++)
		if (is_instruction(line))
			reach = MAX(reach, machine.reach(line));
	return reach;
}

/*
 * An object of dynamic size lies above the room for outgoing arguments, and so would cover
 * the old room. Growing by this much more keeps all of it in the part that is zeroed.
 */
long dynamic_margin(const struct weaver *weaver)
{
	return MIN(weaver->reach / 16 * 16, UNCHECKED_BYTES);
}

/* Returns whether it has written the instruction. */
bool clear_growth(struct weaver *weaver, const struct line *line)
{
	long bytes = machine.growth(line);

	if (!bytes || weaver->reach < 0)
		return false;
	machine.grow_and_clear(weaver, line, bytes);
	return true;
}
