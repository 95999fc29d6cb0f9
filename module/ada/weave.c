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
 *
 * %r15 points at the struct krts_ada_entry that the gate made.
 */
#include "program.h"

#include <getopt.h>
#include <krts/ada.h>

/* The reserve under the limit absorbs a frame this small. */
#define UNCHECKED_BYTES 256

struct weaver {
	FILE *out;
	bool has_runtime;
	unsigned int labels;
	/* Code that is rarely run, for the end of the function. */
	FILE *tail;
	char *tail_text;
	size_t tail_size;
};

/* GCC's and GNAT's names for what krts exports as krts_ada_NAME. */
static const char *runtime_name(const struct line *call)
{
	static const char * const names[] = {
		"__gnat_malloc", "__gnat_free", "__divti3", "__modti3", "__divmodti4",
		"__udivti3", "__umodti3", "__udivmodti4",
	};
	const char *name = call->operands;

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
	return !starts_with(callee, "mem") && !starts_with(callee, "__x86_") && *callee != '*';
}

/* Emits a struct krts_site. Library code leaves the user's in place. */
static void set_site(struct weaver *weaver, FILE *out, const struct line *line)
{
	unsigned int label = weaver->labels++;

	if (is_library_file(line->file))
		return;
	fprintf(out, "\tmovq\t$.Lkrts_site%u, %d(%%r15)\n", label, KRTS_ADA_SITE);
	fprintf(out, "\t.pushsection .rodata.str1.1, \"aMS\", @progbits, 1\n"
		".Lkrts_file%u:\t.string \"%s\"\n\t.popsection\n", label, line->file);
	fprintf(out, "\t.pushsection .rodata.krts_sites, \"a\"\n\t.balign 8\n"
		".Lkrts_site%u:\t.quad krts_this_client, .Lkrts_file%u\n"
		"\t.long %u, 0\n\t.popsection\n", label, label, line->file_line);
}

/* Returns the label of code that raises Storage_Error. */
static unsigned int add_overflow(struct weaver *weaver, const struct line *line, bool has_frame)
{
	unsigned int label = weaver->labels++;

	fprintf(weaver->tail, ".Lkrts%u:\n", label);
	set_site(weaver, weaver->tail, line);
	fprintf(weaver->tail, has_frame ? "\tcall\t%s\n\tud2\n" : "\tjmp\t%s\n",
		"krts_ada_stack_overflow");
	return label;
}

/* The return address tells whether the caller is this library's own code. */
static void add_gate(struct weaver *weaver, const char *function)
{
	unsigned int label = weaver->labels++;

	fprintf(weaver->out, "\tcmpq\t$__krts_ada_invoke, (%%rsp)\n\tjb\t.Lkrts%u\n"
		"\tcmpq\t$__krts_ada_text_end, (%%rsp)\n\tjae\t.Lkrts%u\n", label, label);
	fprintf(weaver->tail, ".Lkrts%u:\n\tmovq\t$%s, %%r11\n\tjmp\t__krts_ada_gate\n", label,
		function);
}

/* Adds the size to the limit, which needs no register, before the stack pointer moves. */
static void check_growth(struct weaver *weaver, const struct line *line, const char *size)
{
	unsigned int label = add_overflow(weaver, line, true);

	fprintf(weaver->out, "\taddq\t%s, %d(%%r15)\n\tjc\t.Lkrts%u\n", size, KRTS_ADA_LIMIT, label);
	fprintf(weaver->out, "\tcmpq\t%d(%%r15), %%rsp\n\tjb\t.Lkrts%u\n", KRTS_ADA_LIMIT, label);
	fprintf(weaver->out, "\tsubq\t%s, %d(%%r15)\n", size, KRTS_ADA_LIMIT);
}

/*
 * GCC grows the stack by subtracting or aligning. It moves and loads only to shrink it.
 * Returns whether the instruction itself is to stay.
 */
static bool weave_stack_change(struct weaver *weaver, const struct line *line)
{
	const char *operation = line->operation, *comma = strrchr(line->operands, ',');
	bool subtracts = !strcmp(operation, "subq");
	char size[32];
	long amount;

	if (!comma || strcmp(comma, ", %rsp") || starts_with(operation, "cmp") ||
	    !strcmp(operation, "movq"))
		return true;
	if (!strcmp(operation, "leaq") && !strstr(line->operands, "(%rsp"))
		return true;

	snprintf(size, sizeof(size), "%.*s", (int)(comma - line->operands), line->operands);
	if (*size == '$' && (subtracts || !strcmp(operation, "addq") || !strcmp(operation, "andq"))) {
		amount = atol(size + 1) * (subtracts ? 1 : -1);
		snprintf(size, sizeof(size), "$%ld", amount);
		if (amount > UNCHECKED_BYTES)
			check_growth(weaver, line, size);
	} else if (subtracts && *size == '%') {
		check_growth(weaver, line, size);
	} else if (!strcmp(operation, "addq") && *size == '%') {
		/* Only a frame of over 2 GiB is made or removed this way, and never fits. */
		fprintf(weaver->out, "\ttestq\t%s, %s\n\tjs\t.Lkrts%u\n", size, size,
			add_overflow(weaver, line, true));
		return false;
	} else {
		errx(1, "%s:%u: error: cannot check the stack for '%s %s'", line->file,
		     line->file_line, operation, line->operands);
	}
	return true;
}

/* -dA lists a block's successors just before its last instruction. */
static bool never_returns(const struct line *call)
{
	while (!*(--call)->label && (!*call->operation || *call->operation == '.'))
		if (!strcmp(call->text, "# SUCC:"))
			return true;
	return false;
}

static void weave_call(struct weaver *weaver, const struct line *line)
{
	const char *name = weaver->has_runtime ? runtime_name(line) : NULL;

	if (weaver->has_runtime && needs_site(line->operands))
		set_site(weaver, weaver->out, line);
	if (name)
		fprintf(weaver->out, "\tcall\tkrts_ada_%s\n", name);
	else
		fprintf(weaver->out, "%s\n", line->text);
	if (never_returns(line))
		fprintf(weaver->out, "\tud2\n");
}

static bool is_instruction(const struct line *line)
{
	return *line->operation && *line->operation != '.';
}

/* Returns the line that ends the function. */
static const struct line *weave_function(struct weaver *weaver, const struct line *line)
{
	const struct symbol *function = symbol_named(line->label);
	const struct line *start = line, *end = line, *first;
	bool calls = false;

	for (; strcmp(end->operation, ".cfi_endproc"); end++)
		calls |= !strcmp(end->operation, "call");
	/* The additions go after this line: any ENDBR, and no label that a loop jumps to. */
	while (strcmp(start->operation, ".cfi_startproc"))
		start++;
	for (first = start; first < end && !is_instruction(first); first++)
		;
	if (!strcmp(first->operation, "endbr64"))
		start = first;

	weaver->tail = open_memstream(&weaver->tail_text, &weaver->tail_size);
	if (!weaver->tail)
		err(1, "allocation");
	for (; line < end; line++) {
		if (weaver->has_runtime && is_instruction(line) && !weave_stack_change(weaver, line))
			continue;
		if (!strcmp(line->operation, "call"))
			weave_call(weaver, line);
		else
			fprintf(weaver->out, "%s\n", line->text);

		if (line != start || !weaver->has_runtime)
			continue;
		if (function->address_taken || function->is_visible)
			add_gate(weaver, function->name);
		if (calls)
			fprintf(weaver->out, "\tcmpq\t%d(%%r15), %%rsp\n\tjb\t.Lkrts%u\n",
				KRTS_ADA_LIMIT, add_overflow(weaver, line, false));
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
