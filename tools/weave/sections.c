// SPDX-License-Identifier: GPL-2.0
/*
 * Makes each function that needs the FPU open a floating-point section, unless its
 * caller has, and close it again. rts/gnat/fpu.c has the rest.
 */
#include "imports.h"

/* Returns whether the call's callee needs the FPU, or may be one that does. */
static bool passes_floats(const struct unit *unit, const struct line *call)
{
	if (strcmp(call->callee, UNKNOWN_CALLEE))
		return symbol_named(call->callee)->needs_fpu;
	return !unit->is_library;
}

/* A function can hand one call's result to the next without naming a register. */
static bool needs_fpu(const struct symbol *function)
{
	scope = function->unit;
	for (const struct line *line = function->label; !is(line, ".cfi_endproc"); line++)
		if (line->callee ? passes_floats(function->unit, line) :
				   is_instruction(line) && machine.uses_fpu(line))
			return true;
	return false;
}

void find_fpu_functions(void)
{
	bool more;

	do {
		more = false;
		for (struct symbol *symbol = symbols; symbol; symbol = symbol->next)
			if (symbol->is_function && symbol->label && symbol->unit->has_fpu &&
			    !symbol->needs_fpu && needs_fpu(symbol))
				more = symbol->needs_fpu = true;
	} while (more);
}

/* Goes to the function's tail on a condition. Returns the label to come back to. */
static unsigned int detour(struct weaver *weaver, enum fpu_test test)
{
	unsigned int there = weaver->labels++, back = weaver->labels++;

	machine.test_fpu(weaver->out, test, there);
	fprintf(weaver->out, ".Lkrts%u:\n", back);
	fprintf(weaver->tail, ".Lkrts%u:\n", there);
	return back;
}

static void switch_fpu(struct weaver *weaver, const char *state)
{
	fprintf(weaver->tail, "\t%s__krts_ada_fpu_%s\n", machine.call, state);
}

static void come_back(struct weaver *weaver, unsigned int back)
{
	fprintf(weaver->tail, "\t%s.Lkrts%u\n", machine.jump, back);
}

void open_section(struct weaver *weaver, const struct line *line)
{
	unsigned int back = detour(weaver, NO_SECTION);

	fputs(machine.note_section, weaver->tail);
	guard_in_stub(weaver, line);
	switch_fpu(weaver, "on");
	machine.clear(weaver->tail, KRTS_ADA_GUARDED);
	fputs(machine.pop_frame, weaver->tail);
	come_back(weaver, back);
}

/* Before a return. */
void close_section(struct weaver *weaver)
{
	unsigned int back = detour(weaver, OWN_SECTION);

	machine.clear(weaver->tail, KRTS_ADA_FPU_FRAME);
	fputs(machine.push_frame, weaver->tail);
	switch_fpu(weaver, "off");
	fputs(machine.pop_frame, weaver->tail);
	come_back(weaver, back);
}

/* Before and after a call of C. No floating-point register outlives a call. */
void switch_in_section(struct weaver *weaver, const char *state)
{
	unsigned int back = detour(weaver, ANY_SECTION);

	switch_fpu(weaver, state);
	come_back(weaver, back);
}
