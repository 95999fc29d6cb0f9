// SPDX-License-Identifier: GPL-2.0
/*
 * The address of a function that others can reach is that of its gate. The function's own code
 * follows at a fixed distance, as NAME.body, and the library's own calls go straight there.
 */
#include "gates.h"

#define BODY ".body"
#define DECLARED_RESULT "_after_fault"

static bool has_gate(const struct symbol *function)
{
	return function->is_function && function->label &&
	       (function->address_taken || function->is_visible);
}

/* Where the library itself enters the function with this name, or NULL if it has no gate. */
const char *body_of(const char *name)
{
	const struct symbol *symbol = symbol_named(name);

	symbol = symbol->alias_of ?: symbol;
	return has_gate(symbol) ? text_of("%s" BODY, symbol->name) : NULL;
}

/* Such a mistake would otherwise show only after a fault. */
void check_declared_results(void)
{
	for (const struct symbol *function = symbols; function; function = function->next) {
		struct symbol *constant;

		if (!function->prototype)
			continue;
		scope = function->unit;
		constant = symbol_named(text_of("%s" DECLARED_RESULT, function->prototype->ada_name));
		constant->is_declared_result = true;
		if (constant->label && (constant->is_function || constant->size != 8))
			errx(1, "error: %s must be a constant of 64 bits", constant->name);
		if (constant->label && has_gate(function) && !function->prototype->result_is_word)
			errx(1, "error: %s needs a function whose result is a scalar of up to 64 bits",
			     constant->name);
	}
	for (const struct symbol *symbol = symbols; symbol; symbol = symbol->next)
		if (symbol->label && !symbol->is_function && !symbol->is_declared_result &&
		    ends_with(symbol->name, DECLARED_RESULT))
			warnx("warning: %s is named after no function, so no gate returns it",
			      symbol->name);
}

/* Comes after the function's label, and ends with that of its body. */
void write_gate(struct weaver *weaver)
{
	const char *name = weaver->function->name;
	struct prototype prototype = prototype_of(weaver->function);
	const struct symbol *declared = symbol_named(text_of("%s" DECLARED_RESULT, prototype.ada_name));
	unsigned int label = weaver->labels++;

	machine.write_gate(weaver->out, label);
	fprintf(weaver->out, "\t.size\t%1$s, . - %1$s\n\t.org\t%1$s + %2$d, %3$d\n", name,
		KRTS_ADA_GATE_SIZE, machine.padding);

	/* A struct krts_ada_gate, in a section that ld drops with the function. */
	fprintf(weaver->out, "\t.pushsection .rodata.gate.%1$s, \"a\"\n\t.balign 8\n"
		".Lkrts%2$u:\t.quad %1$s" BODY ", %3$s\n\t.long %4$lu, %5$lu, %6$d, 0\n\t.popsection\n",
		name, label, declared->label && prototype.result_is_word ? declared->name : "0",
		prototype.stack_bytes, prototype.result_bytes, prototype.result);

	if (weaver->function->is_global)
		fprintf(weaver->out, "\t.globl\t%s" BODY "\n", name);
	fprintf(weaver->out, "\t.type\t%1$s" BODY ", %%function\n%1$s" BODY ":\n", name);
}
