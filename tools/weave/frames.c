// SPDX-License-Identifier: GPL-2.0
/*
 * Turns the compiler's call frame information and exception tables into one record for
 * each call, so that a raise has nothing to interpret. rts/gnat/propagate.h has the format.
 */
#include "machine.h"

/* From the DWARF standard. */
#define DW_CFA_def_cfa_expression 0x0f
#define DW_CFA_expression 0x10
#define DW_OP_deref 0x06
#define DW_OP_breg0 0x70

#define TABLE_SECTION ".gcc_except_table"
#define PATCHABLE_SECTION "__patchable_function_entries"

static _Noreturn void refuse(const struct line *line)
{
	errx(1, "%s:%u: error: cannot unwind through '%s %s'", line->file, line->file_line,
	     line->operation, line->operands);
}

static _Noreturn void refuse_tables(const char *why)
{
	errx(1, "error: the compiler's unwinding tables %s", why);
}

/* The line that is @distance from another of the unit. */
static const struct line *step(const struct unit *unit, const struct line *line, long distance)
{
	if (distance < unit->lines - line || distance >= unit->lines + unit->count - line)
		refuse_tables("end early");
	return line + distance;
}

/* A run of .byte or .cfi_escape operands. */
struct bytes {
	unsigned char *data;
	size_t count, at;
};

static void add_bytes(struct bytes *bytes, const char *operands)
{
	for (char *rest = (char *)operands; *rest; rest += *rest == ',') {
		const char *start = rest;

		bytes->data = checked(realloc(bytes->data, bytes->count + 1));
		bytes->data[bytes->count++] = strtol(start, &rest, 0);
		if (rest == start)
			refuse_tables("have a byte that is not a number");
	}
}

static int next_byte(struct bytes *bytes)
{
	if (bytes->at >= bytes->count)
		refuse_tables("end early");
	return bytes->data[bytes->at++];
}

static long next_sleb128(struct bytes *bytes)
{
	long value = 0;
	int byte, shift = 0;

	do {
		if (shift > 48)
			refuse_tables("have a number that is too long");
		byte = next_byte(bytes);
		value |= (long)(byte & 0x7f) << shift;
		shift += 7;
	} while (byte & 0x80);
	return byte & 0x40 ? value - (1L << shift) : value;
}

/* The only expressions are those of x86 functions that realign the stack. */
static void follow_escape(struct frame *frame, const struct line *line)
{
	struct bytes bytes = {};
	int operation, number = 0;
	long offset;

	add_bytes(&bytes, line->operands);
	operation = next_byte(&bytes);
	if (operation == DW_CFA_expression)
		number = next_byte(&bytes);
	else if (operation != DW_CFA_def_cfa_expression)
		refuse(line);
	next_byte(&bytes);
	if (next_byte(&bytes) != DW_OP_breg0 + machine.frame_pointer || number >= DWARF_REGISTERS)
		refuse(line);
	offset = next_sleb128(&bytes);

	if (operation == DW_CFA_def_cfa_expression) {
		if (next_byte(&bytes) != DW_OP_deref)
			refuse(line);
		frame->base = machine.frame_pointer;
		frame->size = offset;
		frame->indirect = true;
		/* They copy the return address to its usual place. */
		number = machine.return_address;
		offset = 8;
	}
	frame->registers[number].saved = frame->registers[number].from_base = true;
	frame->registers[number].offset = offset;
}

static void save(struct frame *frame, int number, long offset)
{
	frame->registers[number].saved = true;
	frame->registers[number].from_base = false;
	frame->registers[number].offset = offset;
}

static struct frame empty_frame(void)
{
	struct frame frame = { machine.stack_pointer, machine.pushed_by_call };

	if (machine.pushed_by_call)
		save(&frame, machine.return_address, -machine.pushed_by_call);
	return frame;
}

/* What machine.push_frame leaves, at the start of a function. */
struct frame stub_frame(void)
{
	struct frame frame = { machine.stack_pointer, 16 };

	save(&frame, machine.frame_pointer, -16);
	save(&frame, machine.return_address, -8);
	return frame;
}

bool is_empty_frame(const struct frame *frame)
{
	return frame->base == machine.stack_pointer && frame->size == machine.pushed_by_call;
}

/*
 * Not in the middle of a prologue that keeps something in a scratch register. Nor a realigned
 * frame with a register that was saved before, at no fixed distance from the base.
 */
bool is_describable(const struct frame *frame)
{
	for (int number = 0; frame->indirect && number < DWARF_REGISTERS; number++)
		if (frame->registers[number].saved && !frame->registers[number].from_base)
			return false;
	return (frame->base == machine.stack_pointer || frame->base == machine.frame_pointer) &&
	       frame->registers[machine.return_address].saved;
}

static void follow_directive(struct tables *tables, const struct line *line)
{
	const char *name = line->operation + strlen(".cfi_"), *comma = strchr(line->operands, ',');
	long first = atol(line->operands), second = comma ? atol(comma + 1) : 0;
	bool is_register = first >= 0 && first < DWARF_REGISTERS;
	struct frame *frame = &tables->frame;

	if (!strcmp(name, "def_cfa") || !strcmp(name, "def_cfa_register")) {
		frame->base = first;
		frame->size = comma ? second : frame->size;
		frame->indirect = false;
	} else if (!strcmp(name, "def_cfa_offset")) {
		frame->size = first;
	} else if (!strcmp(name, "offset") && is_register) {
		save(frame, first, second);
	} else if (!strcmp(name, "restore") && is_register) {
		frame->registers[first].saved = false;
	} else if (!strcmp(name, "remember_state") && tables->depth < ARRAY_SIZE(tables->remembered)) {
		tables->remembered[tables->depth++] = *frame;
	} else if (!strcmp(name, "restore_state") && tables->depth) {
		*frame = tables->remembered[--tables->depth];
	} else if (!strcmp(name, "escape")) {
		follow_escape(frame, line);
	} else if (!find_word("startproc personality lsda window_save negate_ra_state", name)) {
		refuse(line);
	}
}

void follow_frame(struct tables *tables, const struct line *line)
{
	if (starts_with(line->operation, ".cfi_"))
		follow_directive(tables, line);
	if (starts_with(line->label, ".LEHB") || starts_with(line->label, ".LEHE"))
		tables->region = NULL;
	for (size_t i = 0; *line->label && i < tables->count; i++)
		if (!strcmp(line->label, tables->regions[i].start))
			tables->region = &tables->regions[i];
}

/*
 * What the new tables replace. Also the list of patchable functions, since Ada is not traced:
 * GCC 12 ties it to a unit's first function, and ld would then keep all the others.
 */
bool is_table_line(const struct line *line)
{
	if (starts_with(line->section, TABLE_SECTION) || !strcmp(line->section, PATCHABLE_SECTION))
		return !is(line, ".section") && !is(line, ".text");
	return is(line, ".cfi_personality") || is(line, ".cfi_lsda");
}

/* An entry of the type table names an exception or, on arm64, a word that points to one. */
static const char *exception_in(const struct unit *unit, const struct line *entry)
{
	const char *name = symbol_at(entry->operands)->name;

	if (!strchr(entry->operands, '-'))
		return name;
	for (const struct line *line = unit->lines; line + 1 < unit->lines + unit->count; line++)
		if (!strcmp(line->label, name))
			return symbol_at(line[1].operands)->name;
	refuse(entry);
}

/* @types is the line after the type table, which is indexed backwards. */
static const char *read_actions(const struct unit *unit, struct bytes *records, long action,
				const struct line *types, bool has_aborts)
{
	long otherwise = action ? KRTS_ADA_NO_ACTION : 0, on_abort = otherwise;
	bool past_others = false;
	const char *text = "";
	size_t count = 0;

	for (long at = action > 0 ? action - 1 : -1, next; at >= 0; at = next ? at + next : -1) {
		const char *name;
		long filter;

		if (count++ > records->count)
			refuse_tables("have a list of handlers with no end");
		records->at = at;
		filter = next_sleb128(records);
		at = records->at;
		next = next_sleb128(records);
		name = filter ? exception_in(unit, step(unit, types, -filter)) : NULL;
		if (name && !starts_with(name, "__gnat_")) {
			if (!past_others)
				text = text_of("%s\t.long %s - ., %ld\n", text, name, filter);
			continue;
		}
		/* What is left is a clean-up, "others", or the "all others" that takes an abort too. */
		if (!past_others)
			otherwise = filter;
		past_others |= !!name;
		if (name && !strcmp(name, "__gnat_others_value"))
			continue;
		on_abort = filter;
		if (name)
			break;
	}
	if (has_aborts && on_abort != otherwise)
		text = text_of("%s\t.long krts_ada_abort_signal - ., %ld\n", text, on_abort);
	return text_of("%s\t.long 0, %ld\n", text, otherwise);
}

/* Each call site is four .uleb128 lines: its start, its length, its pad and its action. */
static void read_regions(struct tables *tables, const struct unit *unit, const struct line *line,
			 bool has_aborts)
{
	const struct line *first, *end;
	struct bytes records = {};

	while (!starts_with(line->label, ".LLSDACSB"))
		line = step(unit, line, 1);
	for (first = end = step(unit, line, 1); is(end, ".uleb128");)
		end = step(unit, end, 4);
	for (line = end; starts_with(line->section, TABLE_SECTION) &&
	     !starts_with(line->label, ".LLSDATT"); line = step(unit, line, 1))
		if (is(line, ".byte"))
			add_bytes(&records, line->operands);

	tables->regions = checked(calloc((end - first) / 4 + 1, sizeof(*tables->regions)));
	for (; first < end; first += 4)
		if (*first[2].operands == '.')
			tables->regions[tables->count++] = (struct region){
				symbol_at(first->operands)->name, symbol_at(first[2].operands)->name,
				read_actions(unit, &records, strtol(first[3].operands, NULL, 0), line,
					     has_aborts)
			};
}

void start_tables(struct tables *tables, const struct symbol *function, bool has_aborts)
{
	const struct line *line = function->label;
	bool has_table = false;

	*tables = (struct tables){ function->name, empty_frame(), .last_frame = "" };
	for (; !is(line, ".cfi_endproc"); line = step(function->unit, line, 1))
		has_table |= is(line, ".cfi_lsda");
	if (has_table)
		read_regions(tables, function->unit, line, has_aborts);
}

/* A frame too large for an int never fits the stack. */
static int offset_of(const struct frame *frame, int number)
{
	return frame->registers[number].offset + (frame->registers[number].from_base ? 0UL : frame->size);
}

static const char *describe(const struct frame *frame)
{
	const char *text = "";
	int count = 0;

	for (int number = 0; number < DWARF_REGISTERS; number++) {
		if (!frame->registers[number].saved || number == machine.return_address)
			continue;
		if (machine.jump_slot(number) < 0)
			continue;
		text = text_of("%s\t.long %d, %d\n", text, offset_of(frame, number),
			       machine.jump_slot(number));
		count++;
	}
	return text_of("\t.long %d, %d\n\t.byte %d, %d\n\t.short %d\n%s",
		       offset_of(frame, machine.return_address), (int)frame->size,
		       machine.jump_slot(frame->base), frame->indirect, count, text);
}

/* The linker drops these with the function, since only its sites refer to them. */
static unsigned int write_constant(struct weaver *weaver, FILE *out, const char *text)
{
	fprintf(out, "\t.pushsection .rodata.krts.%s, \"a\"\n\t.balign 4\n.Lkrts%u:\n%s\t.popsection\n",
		weaver->tables.function, weaver->labels, text);
	return weaver->labels++;
}

/* The record names the call's last byte, or objtool would want an ENDBR after it. */
static void write_site(const struct tables *tables, FILE *out, const char *end,
		       const struct region *region)
{
	fprintf(out, "\t.long %s - 1 - .\n", end);
	if (region)
		fprintf(out, "\t.long %s - %s, .Lkrts%u - .\n", region->pad, end, region->actions_label);
	else
		fprintf(out, "\t.long 0, 0\n");
	fprintf(out, "\t.long .Lkrts%u - .\n", tables->last_frame_label);
}

/* A call that the kernel may rewrite gets a record for each place where it could then end. */
void write_call(struct weaver *weaver, FILE *out, const char *call, const struct frame *frame,
		struct region *region)
{
	struct tables *tables = &weaver->tables;
	const char *text = describe(frame);
	unsigned int start = weaver->labels++, end = weaver->labels++;

	if (!is_describable(frame))
		errx(1, "error: cannot unwind through a call in %s", tables->function);
	fprintf(out, ".Lkrts%u:\n%s\n.Lkrts%u:\n", start, call, end);
	if (strcmp(text, tables->last_frame))
		tables->last_frame_label = write_constant(weaver, out, text);
	tables->last_frame = text;
	if (region && !region->actions_label)
		region->actions_label = write_constant(weaver, out, region->actions);

	fprintf(out, "\t.pushsection .krts.sites, \"ao\", @progbits, %s\n\t.balign 4\n",
		tables->function);
	for (int shorter = machine.slack ? machine.slack(call) : 0; shorter >= 0; shorter--)
		write_site(tables, out, text_of("(.Lkrts%u - %d)", end, shorter), region);
	fputs("\t.popsection\n", out);
	show_pad(weaver, out, region, start);
}

/*
 * objtool finds a landing pad by an exception table entry, of a type that only oopses.
 * An anchor ties it to its function, since ld could not join a tied table with C's.
 */
void show_pad(struct weaver *weaver, FILE *out, struct region *region, unsigned int from)
{
	const char *function = weaver->tables.function;

	if (!region || region->pad_is_shown || !machine.has_objtool)
		return;
	region->pad_is_shown = true;
	fprintf(out, "\t.pushsection .krts.pads.%s, \"a\"\n\t.balign 4\n"
		".Lkrts_pad%u:\t.long .Lkrts%u - ., %s - ., 0\n\t.popsection\n", function, from, from,
		region->pad);
	fprintf(out, "\t.pushsection .krts.anchors, \"ao\", @progbits, %s\n"
		"\t.long .Lkrts_pad%u - .\n\t.popsection\n", function, from);
}
