// SPDX-License-Identifier: GPL-2.0
/*
 * usage: weave OPTION... UNIT.s...
 *
 * Copies each unit to woven/, adding what stock GNAT cannot be asked for:
 *
 *  - a gate, in each function that code outside the library can reach;
 *  - a check wherever the stack grows;
 *  - the user's file and line, before each call of library code;
 *  - a trap after each call that never returns, which objtool cannot otherwise know.
 */
#include "machine.h"

#include <getopt.h>

/* In a function of fewer lines, every branch still reaches its label. */
#define LONG_FUNCTION 1000

/* GCC's and GNAT's names for what krts exports as krts_ada_NAME. */
static const char *runtime_name(const struct line *call)
{
	static const char * const names[] = {
		"__gnat_malloc", "__gnat_free", "__divti3", "__modti3", "__divmodti4",
		"__udivti3", "__umodti3", "__udivmodti4", "__ashlti3", "__ashrti3", "__lshrti3",
	};
	const char *name = call->callee;

	if (!strcmp(name, "__gnat_last_chance_handler"))
		return is_library_file(call->file) ? "library_last_chance" : "last_chance_handler";
	for (size_t i = 0; i < sizeof(names) / sizeof(*names); i++)
		if (!strcmp(name, names[i]) && !symbol_named(name)->unit)
			return name + strlen(starts_with(name, "__gnat_") ? "__gnat_" : "__");
	return NULL;
}

/* Whether a fault in the callee has no place of the user's to report but this call. */
static bool needs_site(const char *callee)
{
	const struct symbol *symbol = symbol_named(callee);

	if (symbol->unit)
		return symbol->is_library;
	if (starts_with(callee, "krts_ada_image_") || !strcmp(callee, "krts_ada_mark") ||
	    !strcmp(callee, "krts_ada_release") || !strcmp(callee, "__gnat_last_chance_handler"))
		return false;
	/* Any other import may be Ada in another module. */
	return !starts_with(callee, "mem") && strcmp(callee, UNKNOWN_CALLEE);
}

/* Emits a struct krts_site. Library code leaves the user's in place. */
static void set_site(struct weaver *weaver, FILE *out, const struct line *line)
{
	unsigned int label = weaver->labels++;

	if (is_library_file(line->file))
		return;
	machine.set_site(out, label);
	fprintf(out, "\t.pushsection .rodata.str1.1, \"aMS\", @progbits, 1\n"
		".Lkrts_file%u:\t.string \"%s\"\n\t.popsection\n", label, line->file);
	fprintf(out, "\t.pushsection .rodata.krts_sites, \"a\"\n\t.balign 8\n"
		".Lkrts%u:\t.quad krts_this_client, .Lkrts_file%u\n"
		"\t.long %u, 0\n\t.popsection\n", label, label, line->file_line);
}

/* Returns the label of code that raises Storage_Error. */
static unsigned int raise_overflow(struct weaver *weaver, const struct line *line, bool has_frame)
{
	unsigned int label = weaver->labels++;

	fprintf(weaver->tail, ".Lkrts%u:\n", label);
	set_site(weaver, weaver->tail, line);
	fprintf(weaver->tail, "\t%skrts_ada_stack_overflow%s\n",
		has_frame ? machine.call : machine.jump, machine.suffix);
	if (has_frame)
		fprintf(weaver->tail, "\t%s\n", machine.trap);
	return label;
}

unsigned int add_overflow(struct weaver *weaver, const struct line *line)
{
	return raise_overflow(weaver, line, true);
}

void refuse_stack_change(const struct line *line)
{
	errx(1, "%s:%u: error: cannot check the stack for '%s %s'", line->file, line->file_line,
	     line->operation, line->operands);
}

/* -dA lists a block's successors just before its last instruction. */
static bool never_returns(const struct line *call)
{
	while (!*(--call)->label && !is_instruction(call))
		if (starts_with(call->text, machine.comment) &&
		    !strcmp(call->text + strlen(machine.comment), " SUCC:"))
			return true;
	return false;
}

static void weave_call(struct weaver *weaver, const struct line *line)
{
	const char *name = weaver->has_runtime ? runtime_name(line) : NULL;

	if (weaver->has_runtime && needs_site(line->callee))
		set_site(weaver, weaver->out, line);
	if (name)
		fprintf(weaver->out, "\t%skrts_ada_%s%s\n", machine.call, name, machine.suffix);
	else
		fprintf(weaver->out, "%s\n", line->text);
	if (never_returns(line))
		fprintf(weaver->out, "\t%s\n", machine.trap);
}

/* Branches to a jump, which reaches anywhere. Returns whether the line was such a branch. */
static bool lengthen_branch(struct weaver *weaver, const struct line *line)
{
	const char *target = strstr(line->operands, ".L");
	unsigned int near = weaver->labels++, past = weaver->labels++;

	if (!target || !machine.is_short_branch || !machine.is_short_branch(line))
		return false;
	fprintf(weaver->out, "\t%s\t%.*s.Lkrts%u\n\t%s.Lkrts%u\n", line->operation,
		(int)(target - line->operands), line->operands, near, machine.jump, past);
	fprintf(weaver->out, ".Lkrts%u:\n\t%s%s\n.Lkrts%u:\n", near, machine.jump, target, past);
	return true;
}

static void weave_instruction(struct weaver *weaver, const struct line *line, bool is_long)
{
	if (weaver->has_runtime && !machine.check_growth(weaver, line))
		return;
	if (line->callee)
		weave_call(weaver, line);
	else if (!is_long || !lengthen_branch(weaver, line))
		fprintf(weaver->out, "%s\n", line->text);
}

static void weave_start(struct weaver *weaver, const struct symbol *function,
			const struct line *line, bool calls)
{
	if (function->address_taken || function->is_visible) {
		fprintf(weaver->tail, ".Lkrts%u:\n", weaver->labels);
		machine.add_gate(weaver, function->name, weaver->labels++);
	}
	if (calls)
		machine.check_limit(weaver->out, raise_overflow(weaver, line, false));
}

/* Returns the line that ends the function. */
static const struct line *weave_function(struct weaver *weaver, const struct line *line)
{
	const struct symbol *function = symbol_named(line->label);
	const struct line *start = line, *end = line, *first;
	bool calls = false;

	for (; !is(end, ".cfi_endproc"); end++)
		calls |= !!end->callee;
	/* The additions go after this line: any ENDBR, and no label that a loop jumps to. */
	while (!is(start, ".cfi_startproc"))
		start++;
	for (first = start; first < end && !is_instruction(first); first++)
		;
	if (machine.landing && is(first, machine.landing))
		start = first;

	weaver->tail = open_memstream(&weaver->tail_text, &weaver->tail_size);
	if (!weaver->tail)
		err(1, "allocation");
	for (; line < end; line++) {
		if (is_instruction(line))
			weave_instruction(weaver, line, end - start > LONG_FUNCTION);
		else
			fprintf(weaver->out, "%s\n", line->text);
		if (line == start && weaver->has_runtime)
			weave_start(weaver, function, line, calls);
	}
	finish(weaver->tail);
	fputs(weaver->tail_text, weaver->out);
	free(weaver->tail_text);
	return end;
}

static void weave_unit(const struct unit *unit, bool has_runtime)
{
	struct weaver weaver = { .has_runtime = has_runtime };
	char *path;

	if (asprintf(&path, "woven/%s", unit->name) < 0)
		err(1, "allocation");
	weaver.out = create(path);
	for (const struct line *line = unit->lines; line < unit->lines + unit->count; line++) {
		if (*line->label && *line->label != '.' && symbol_named(line->label)->is_function)
			line = weave_function(&weaver, line);
		fprintf(weaver.out, "%s\n", line->text);
	}
	finish(weaver.out);
}

static struct settings parse_options(int argc, char **argv)
{
	static const struct option options[] = {
		{ "name", true, NULL, 'n' }, { "root", true, NULL, 'r' },
		{ "link", true, NULL, 'l' }, { "elaboration", true, NULL, 'e' },
		{ "export", true, NULL, 'x' }, { "stack", true, NULL, 's' },
		{ "main", true, NULL, 'm' }, {}
	};
	struct settings settings = {};

	for (;;) {
		switch (getopt_long(argc, argv, "", options, NULL)) {
		case 'n':
			settings.name = optarg;
			break;
		case 'r':
			settings.root = optarg;
			break;
		case 'l':
			settings.has_runtime = strcmp(optarg, "none");
			break;
		case 'e':
			settings.automatic = !strcmp(optarg, "automatic");
			break;
		case 'x':
			settings.exports = optarg;
			break;
		case 's':
			settings.stack_size = optarg;
			break;
		case 'm':
			settings.main_kind = *optarg;
			break;
		case -1:
			return settings;
		default:
			exit(2);
		}
	}
}

int main(int argc, char **argv)
{
	struct settings settings = parse_options(argc, argv);
	struct unit *units = calloc(argc, sizeof(*units));

	if (!units)
		err(1, "allocation");
	for (int i = optind; i < argc; i++)
		read_unit(&units[i], argv[i]);
	write_glue(&settings);
	/* Without the run-time system, a call into the library must stay undefined. */
	for (int i = optind; i < argc; i++)
		if (settings.has_runtime || !is_library_file(argv[i]))
			weave_unit(&units[i], settings.has_runtime);
	return 0;
}
