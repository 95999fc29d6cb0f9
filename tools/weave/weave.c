// SPDX-License-Identifier: GPL-2.0
/*
 * usage: weave OPTION... UNIT.s...
 *
 * Copies each unit to woven/, adding what stock GNAT cannot be asked for:
 *
 *  - a gate, before each function that code outside the library can reach;
 *  - a check wherever the stack grows, and zeroes for the new part if the kernel's C has them;
 *  - the user's file and line, before each call of library code;
 *  - a trap after each call that never returns, which objtool cannot otherwise know;
 *  - for propagation, a record of each call, a guard before each call of C that may
 *    raise, and floating-point sections.
 */
#include "gates.h"
#include "imports.h"

#include <getopt.h>

/* In a function of fewer lines, every branch still reaches its label. */
#define LONG_FUNCTION 1000

/* Emits a struct krts_site. Library code leaves the user's in place. */
static void set_site(struct weaver *weaver, FILE *out, const struct line *line)
{
	unsigned int label = weaver->labels++;

	if (line->is_library)
		return;
	machine.store_address(out, text_of(".Lkrts%u", label), KRTS_ADA_SITE);
	fprintf(out, "\t.pushsection .rodata.str1.1, \"aMS\", @progbits, 1\n"
		".Lkrts_file%u:\t.string \"%s\"\n\t.popsection\n", label, line->file);
	fprintf(out, "\t.pushsection .rodata.krts_sites, \"a\"\n\t.balign 8\n"
		".Lkrts%u:\t.quad krts_this_client, .Lkrts_file%u\n"
		"\t.long %u, 0\n\t.popsection\n", label, label, line->file_line);
}

static void guard(struct weaver *weaver, FILE *out, const struct frame *frame, struct region *region)
{
	write_call(weaver, out, text_of("\t%s__krts_ada_guard", machine.call), frame, region);
}

/* In the tail, for a function that has no frame yet. It leaves a small one. */
void guard_in_stub(struct weaver *weaver, const struct line *line)
{
	struct frame frame = stub_frame();

	set_site(weaver, weaver->tail, line);
	fputs(machine.push_frame, weaver->tail);
	guard(weaver, weaver->tail, &frame, NULL);
}

static void call_overflow(struct weaver *weaver, const char *how)
{
	fprintf(weaver->tail, "\t%skrts_ada_stack_overflow%s\n", how, machine.suffix);
}

/* Returns the label of code that raises Storage_Error. */
static unsigned int overflow_at_start(struct weaver *weaver, const struct line *line)
{
	unsigned int label = weaver->labels++;

	fprintf(weaver->tail, ".Lkrts%u:\n", label);
	if (weaver->propagates) {
		guard_in_stub(weaver, line);
		call_overflow(weaver, machine.call);
		fputs(machine.pop_frame, weaver->tail);
	} else {
		set_site(weaver, weaver->tail, line);
	}
	/* A jump keeps objtool from taking a function that only raises for a dead end. */
	call_overflow(weaver, machine.jump);
	return label;
}

/*
 * The compiler expects no exception here. So one can propagate only where none of the
 * function's handlers and finalizers can be in force; elsewhere it is a fault.
 */
unsigned int add_overflow(struct weaver *weaver, const struct line *line, bool is_constant)
{
	const struct frame *frame = &weaver->tables.frame;
	bool in_prologue = frame->base == machine.stack_pointer ||
			   (weaver->in_prologue && is_constant);
	unsigned int label;

	if (weaver->propagates && is_empty_frame(frame))
		return overflow_at_start(weaver, line);
	label = weaver->labels++;
	fprintf(weaver->tail, ".Lkrts%u:\n", label);
	set_site(weaver, weaver->tail, line);
	if (weaver->propagates && is_describable(frame) && (in_prologue || !weaver->tables.count))
		guard(weaver, weaver->tail, frame, NULL);
	call_overflow(weaver, machine.call);
	fprintf(weaver->tail, "\t%s\n", machine.trap);
	return label;
}

void refuse_stack_change(const struct line *line)
{
	errx(1, "%s:%u: error: cannot check the stack for '%s %s'", line->file, line->file_line,
	     line->operation, line->operands);
}

/* -dA lists a block's successors just before its last instruction. */
static bool never_returns(const struct line *call)
{
	while (!is_instruction(--call) && (!*call->label || starts_with(call->label, ".LEH")))
		if (starts_with(call->text, machine.comment) &&
		    starts_with(call->text + strlen(machine.comment), " SUCC:"))
			return !strstr(call->text, "FALLTHRU") &&
			       (!strchr(call->text, '(') || strstr(call->text, "EH"));
	return false;
}

/* The guard stands in for the call in the tables, since C's frames cannot be unwound. */
static void weave_guarded_call(struct weaver *weaver, const char *call, bool returns)
{
	guard(weaver, weaver->out, &weaver->tables.frame, weaver->tables.region);
	if (returns && weaver->has_sections)
		switch_in_section(weaver, "off");
	fprintf(weaver->out, "%s\n", call);
	if (returns && weaver->has_sections)
		switch_in_section(weaver, "on");
	if (returns)
		machine.clear(weaver->out, KRTS_ADA_GUARDED);
}

/* One that leaves the library is made from the tail, as a call of an import is. */
static void weave_indirect_call(struct weaver *weaver, const struct line *line)
{
	unsigned int outside = weaver->labels++, done = weaver->labels++;
	struct indirect_call text = machine.pass_own_gate(weaver->out, line, outside);

	fprintf(weaver->tail, ".Lkrts%u:\n%s", outside, text.save);
	if (weaver->propagates) {
		write_call(weaver, weaver->out, text.call, &weaver->tables.frame, weaver->tables.region);
		set_site(weaver, weaver->tail, line);
		guard(weaver, weaver->tail, &weaver->tables.frame, weaver->tables.region);
		fprintf(weaver->tail, "%s%s\n", text.reload, text.call);
		machine.clear(weaver->tail, KRTS_ADA_GUARDED);
	} else {
		fprintf(weaver->out, "%s\n", text.call);
		fprintf(weaver->tail, "%s\n", text.call);
	}
	fprintf(weaver->tail, "\t%s.Lkrts%u\n", machine.jump, done);
	fprintf(weaver->out, ".Lkrts%u:\n", done);
}

/* A gate in another module gives Ada's own calls no boundary, so it must know them from C's. */
static const char *aim_call(struct weaver *weaver, const struct line *line, bool is_import)
{
	if (body_of(line->callee))
		return text_of("\t%s%s%s", machine.call, body_of(line->callee), machine.suffix);
	/* A weak import may have no address. */
	if (is_import && !symbol_named(line->callee)->is_global)
		machine.store_address(weaver->out, line->callee, KRTS_ADA_CALLEE);
	return line->text;
}

/* Only a thunk jumps to another function. Returns whether the line was such a jump. */
static bool aim_jump(struct weaver *weaver, const struct line *line)
{
	const char *body = starts_with(line->text + 1, machine.jump) && weaver->has_runtime ?
			   body_of(symbol_at(line->operands)->name) : NULL;

	if (body)
		fprintf(weaver->out, "\t%s%s%s\n", machine.jump, body, machine.suffix);
	return body;
}

static void weave_call(struct weaver *weaver, const struct line *line)
{
	struct import import = weaver->has_runtime ? classify_call(line) : (struct import){};
	const char *call = line->text;
	bool returns = !never_returns(line);
	unsigned int done = 0;

	if (import.quick_name && weaver->propagates) {
		done = weaver->labels++;
		fprintf(weaver->out, "\t%s%s\n", machine.call, import.quick_name);
		machine.pass_result_unless_null(weaver->out, done);
	}
	if (import.new_name)
		call = text_of("\t%s%s%s", machine.call, import.new_name, machine.suffix);
	else if (weaver->has_runtime)
		call = aim_call(weaver, line, import.may_raise);
	if (import.needs_site)
		set_site(weaver, weaver->out, line);

	if (weaver->has_runtime && !strcmp(line->callee, UNKNOWN_CALLEE)) {
		weave_indirect_call(weaver, line);
	} else if (!weaver->propagates) {
		fprintf(weaver->out, "%s\n", call);
	} else if (import.may_raise) {
		weave_guarded_call(weaver, call, returns);
	} else if (import.is_c) {
		fprintf(weaver->out, ".Lkrts%u:\n%s\n", weaver->labels, call);
		show_pad(weaver, weaver->out, weaver->tables.region, weaver->labels++);
	} else {
		write_call(weaver, weaver->out, call, &weaver->tables.frame, weaver->tables.region);
	}
	if (!returns)
		fprintf(weaver->out, "\t%s\n", machine.trap);
	if (done)
		fprintf(weaver->out, ".Lkrts%u:\n", done);
	weaver->in_prologue = false;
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
	if (weaver->function->needs_fpu && machine.is_return(line))
		close_section(weaver);
	if (line->callee)
		weave_call(weaver, line);
	else if (aim_jump(weaver, line) || (weaver->clears && clear_growth(weaver, line)))
		return;
	else if (!is_long || !lengthen_branch(weaver, line))
		fprintf(weaver->out, "%s\n", line->text);
}

static bool sets_frame_pointer(const struct line *line)
{
	return (is(line, ".cfi_def_cfa_register") || is(line, ".cfi_def_cfa")) &&
	       atoi(line->operands) == machine.frame_pointer;
}

/* Follows what is not an instruction, and copies it unless the new tables replace it. */
static void weave_other(struct weaver *weaver, const struct line *line)
{
	if (weaver->propagates)
		follow_frame(&weaver->tables, line);
	if (sets_frame_pointer(line))
		weaver->has_frame_pointer = true;
	if (is_jump_label(line->label))
		weaver->in_prologue = false;
	if (!is_table_line(line))
		fprintf(weaver->out, "%s\n", line->text);
}

static void weave_start(struct weaver *weaver, const struct line *line, bool calls)
{
	const struct symbol *function = weaver->function;

	if (calls || function->needs_fpu)
		machine.check_limit(weaver->out, overflow_at_start(weaver, line));
	if (function->needs_fpu)
		open_section(weaver, line);
}

/* Returns the line that ends the function. */
static const struct line *weave_function(struct weaver *weaver, const struct line *line)
{
	const struct line *start = line, *end = line, *first;
	bool calls = false;

	weaver->function = symbol_named(line->label);
	weaver->in_prologue = true;
	weaver->has_frame_pointer = false;
	if (weaver->propagates)
		start_tables(&weaver->tables, weaver->function, weaver->has_aborts);
	for (; !is(end, ".cfi_endproc"); end++)
		calls |= end->callee && strcmp(end->callee, "__stack_chk_fail");
	weaver->reach = frame_reach(line, end);
	/* The additions go after this line: any ENDBR, and no label that a loop jumps to. */
	while (!is(start, ".cfi_startproc"))
		start++;
	for (first = start; first < end && !is_instruction(first); first++)
		;
	if (machine.landing && is(first, machine.landing))
		start = first;

	weaver->tail = checked(open_memstream(&weaver->tail_text, &weaver->tail_size));
	fprintf(weaver->out, "%s\n", line++->text);
	if (weaver->has_runtime && body_of(weaver->function->name))
		write_gate(weaver);
	for (; line < end; line++) {
		if (is_instruction(line))
			weave_instruction(weaver, line, end - start > LONG_FUNCTION);
		else
			weave_other(weaver, line);
		if (line == start && weaver->has_runtime)
			weave_start(weaver, line, calls);
	}
	finish(weaver->tail);
	fputs(weaver->tail_text, weaver->out);
	free(weaver->tail_text);
	return end;
}

static void weave_unit(struct weaver weaver, const struct unit *unit)
{
	scope = unit;
	weaver.out = create(text_of("woven/%s", unit->name));
	/* Debuggers still want the frames. */
	fputs("\t.cfi_sections .debug_frame\n", weaver.out);
	for (const struct line *line = unit->lines; line < unit->lines + unit->count; line++) {
		const char *body;

		if (*line->label && *line->label != '.' && symbol_named(line->label)->is_function)
			line = weave_function(&weaver, line);
		body = is(line, ".size") && weaver.has_runtime ? body_of(symbol_at(line->operands)->name) : NULL;
		if (body)
			fprintf(weaver.out, "\t.size\t%1$s, . - %1$s\n", body);
		else if (!is_table_line(line))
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
		{ "main", true, NULL, 'm' }, { "base", true, NULL, 'b' },
		{ "policies", true, NULL, 'p' }, { "sections", false, NULL, 'f' },
		{ "declarations", true, NULL, 'd' },
		{ "clear", false, NULL, 'c' }, { "aligned", false, NULL, 'a' },
		{ "library", true, NULL, 'L' }, {}
	};
	struct settings settings = { .declarations = checked(calloc(argc, sizeof(char *))) };
	const char **declarations = settings.declarations;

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
			settings.main = optarg;
			break;
		case 'b':
			settings.propagates = strcmp(optarg, "zfp");
			break;
		case 'p':
			settings.policies = optarg;
			break;
		case 'f':
			settings.has_sections = true;
			break;
		case 'd':
			*declarations++ = optarg;
			break;
		case 'c':
			settings.clears = true;
			break;
		case 'a':
			settings.aligns_strictly = true;
			break;
		case 'L':
			add_library_folder(optarg);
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
	struct unit *units = checked(calloc(argc, sizeof(*units)));
	struct weaver weaver = {
		.has_runtime = settings.has_runtime, .propagates = settings.propagates,
		.has_sections = settings.has_sections, .has_aborts = settings.policies,
		.clears = settings.clears, .labels = 1
	};

	for (int i = optind; i < argc; i++) {
		read_unit(&units[i], argv[i]);
		read_prototypes(&units[i]);
		drop_padding_calls(&units[i]);
	}
	check_declared_results();
	scope = NULL;
	for (const char **path = settings.declarations; *path; path++)
		read_declarations(*path);
	write_glue(&settings);
	find_fpu_functions();
	/* Without the run-time system, a call into the library must stay undefined. */
	for (int i = optind; i < argc; i++)
		if (settings.has_runtime || !units[i].is_library)
			weave_unit(weaver, &units[i]);
	return 0;
}
