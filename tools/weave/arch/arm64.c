// SPDX-License-Identifier: GPL-2.0
/* arm64. x28 points at the crossing, and x16 and x17 are free. */
#include "../machine.h"

/* Up to here a frame is zeroed without a loop. */
#define STORED_BYTES 256

static const char *callee(const struct line *line)
{
	return is(line, "bl") ? line->operands : is(line, "blr") ? UNKNOWN_CALLEE : NULL;
}

static const char *destination(const struct line *line)
{
	return starts_with(line->operation, "st") ? strchr(line->operands, '[') : NULL;
}

static bool is_short_branch(const struct line *line)
{
	return is(line, "tbz") || is(line, "tbnz");
}

/* GCC passes a nested subprogram's static chain in x18, the kernel's shadow call stack. */
static void move_static_chain(char *text)
{
	for (const char *at = text; (at = find_word(at, "x18"));)
		memcpy(text + (at - text), "x15", 3);
}

static void load_address(FILE *out, const char *symbol)
{
	fprintf(out, "\tadrp\tx16, %s\n\tadd\tx16, x16, :lo12:%s\n", symbol, symbol);
}

static void store_address(FILE *out, const char *symbol, int offset)
{
	load_address(out, symbol);
	fprintf(out, "\tstr\tx16, [x28, %d]\n", offset);
}

/* The hint is "bti c". */
static void write_gate(FILE *out, unsigned int label)
{
	fputs("\thint\t34\n", out);
	load_address(out, text_of(".Lkrts%u", label));
	fputs("\tb\t__krts_ada_gate\n", out);
}

static struct indirect_call pass_own_gate(FILE *out, const struct line *call, unsigned int outside)
{
	fprintf(out, "\tmov\tx17, %s\n", call->operands);
	load_address(out, "__krts_ada_invoke");
	fprintf(out, "\tcmp\tx17, x16\n\tb.lo\t.Lkrts%u\n", outside);
	load_address(out, "__krts_ada_text_end");
	fprintf(out, "\tcmp\tx17, x16\n\tb.hs\t.Lkrts%u\n\tadd\tx17, x17, %d\n", outside,
		KRTS_ADA_GATE_SIZE);
	return (struct indirect_call){
		"\tblr\tx17", "\tstr\tx17, [x28, " TEXT(KRTS_ADA_CALLEE) "]\n",
		"\tldr\tx17, [x28, " TEXT(KRTS_ADA_CALLEE) "]\n",
	};
}

static void check_limit(FILE *out, unsigned int overflow)
{
	fprintf(out, "\tldr\tx17, [x28, %d]\n\tcmp\tsp, x17\n\tb.lo\t.Lkrts%u\n", KRTS_ADA_LIMIT,
		overflow);
}

/*
 * Tries the move on x16. The room that it leaves must be from 0 to 4 GiB, and so
 * must a size in a register, lest it wrap around. The flags may be live.
 */
static void check_move(struct weaver *weaver, const struct line *line, const char *operation,
		       const char *amount)
{
	fprintf(weaver->out, "\t%s\tx16, sp, %s\n\tldr\tx17, [x28, %d]\n\tsub\tx16, x16, x17\n",
		operation, amount, KRTS_ADA_LIMIT);
	if (!strcmp(operation, "sub") && *amount == 'x')
		fprintf(weaver->out, "\torr\tx16, x16, %s\n", amount);
	fprintf(weaver->out, "\tlsr\tx16, x16, 32\n\tcbnz\tx16, .Lkrts%u\n",
		add_overflow(weaver, line, *amount != 'x' && *amount != 'w'));
}

/* The text of the amount, if the instruction stores and grows the stack. */
static const char *push_of(const struct line *line)
{
	const char *push = strstr(line->operands, "[sp, -");

	return push && strchr(push, '!') ? push + strlen("[sp, -") : NULL;
}

static void grow_and_clear(struct weaver *weaver, const struct line *line, long bytes);

/*
 * For a size that needs a long shift, GCC subtracts in another register. Both the size and
 * the room that it leaves must be from 0 to 4 GiB. Returns whether the copy is to stay.
 */
static bool check_copy(struct weaver *weaver, const struct line *line)
{
	const char *copy = line->operands + strlen("sp, ");

	fprintf(weaver->out, "\tsub\tx16, sp, %s\n\tldr\tx17, [x28, %d]\n\tsub\tx17, %s, x17\n"
		"\torr\tx16, x16, x17\n\tlsr\tx16, x16, 32\n\tcbnz\tx16, .Lkrts%u\n", copy,
		KRTS_ADA_LIMIT, copy, add_overflow(weaver, line, false));
	if (weaver->clears)
		grow_and_clear(weaver, line, DYNAMIC);
	return !weaver->clears;
}

static bool check_growth(struct weaver *weaver, const struct line *line)
{
	const char *amount;
	char size[32];

	if (push_of(line)) {
		snprintf(size, sizeof(size), "%ld", atol(push_of(line)));
		if (atol(size) > UNCHECKED_BYTES)
			check_move(weaver, line, "sub", size);
		return true;
	}
	if (is(line, "mov") && classify_move(weaver, line) == GROWTH_BY_COPY)
		return check_copy(weaver, line);
	if (!starts_with(line->operands, "sp, sp, ") || !(is(line, "add") || is(line, "sub"))) {
		refuse_unless_restore(weaver, line);
		return true;
	}

	amount = line->operands + strlen("sp, sp, ");
	amount += *amount == '#';
	if (*amount == 'x' || *amount == 'w' || strchr(amount, ',') ||
	    atol(amount) * (is(line, "sub") ? 1 : -1) > UNCHECKED_BYTES)
		check_move(weaver, line, line->operation, amount);
	return true;
}

static long growth(const struct line *line)
{
	const char *amount;

	if (push_of(line))
		return atol(push_of(line));
	if (!is(line, "sub") || !starts_with(line->operands, "sp, sp, "))
		return 0;
	amount = line->operands + strlen("sp, sp, ");
	amount += *amount == '#';
	if (*amount == 'x' || *amount == 'w')
		return DYNAMIC;
	return MAX(atol(amount), 0) << (strstr(amount, "lsl") ? 12 : 0);
}

/* Saving and restoring the frame record is all that many functions do with their frame. */
static long reach(const struct line *line)
{
	const char *base = find_word(line->operands, "sp");

	if (starts_with(line->operands, "x29, ") || base == line->operands)
		return -1;
	if (!base)
		return find_word(line->operands, "x29") ? 0 : -1;
	base += strlen("sp");
	return MAX(atol(base + strspn(base, ", #")), 0) + (strchr(line->operands, '[') ? 16 : 0);
}

/* The flags may be live. */
static void grow_and_clear(struct weaver *weaver, const struct line *line, long bytes)
{
	long offset = push_of(line) ? 16 : 0;
	unsigned int again = weaver->labels++, done = weaver->labels++;
	FILE *out = weaver->out;

	if (bytes == DYNAMIC || bytes > STORED_BYTES)
		fputs("\tmov\tx16, sp\n", out);
	fprintf(out, "%s\n", line->text);
	if (push_of(line) && is(line, "str"))
		fputs("\tstr\txzr, [sp, 8]\n", out);
	if (bytes != DYNAMIC && bytes <= STORED_BYTES) {
		for (; offset < bytes; offset += 16)
			fprintf(out, "\tstp\txzr, xzr, [sp, %ld]\n", offset);
		return;
	}
	/*
	 * Without a frame pointer it is a large frame of fixed size, which must not move. Nor must
	 * a copy, since GCC goes on using the register that it came from.
	 */
	if (bytes == DYNAMIC && weaver->has_frame_pointer && !is(line, "mov"))
		fprintf(out, "\tmov\tx17, %ld\n\tsub\tsp, sp, x17\n", dynamic_margin(weaver));
	fprintf(out, ".Lkrts%u:\n\tsub\tx17, sp, x16\n\tadd\tx17, x17, %ld\n\ttbz\tx17, 63, .Lkrts%u\n"
		"\tstp\txzr, xzr, [x16, -16]!\n\tb\t.Lkrts%u\n.Lkrts%u:\n", again, offset, done, again,
		done);
}

static int jump_slot(int number)
{
	return number >= 18 ? number - 18 : -1;
}

static void clear(FILE *out, int offset)
{
	fprintf(out, "\tstr\txzr, [x28, %d]\n", offset);
}

static void pass_result_unless_null(FILE *out, unsigned int label)
{
	fprintf(out, "\tcbz\tx0, .Lkrts%u\n", label);
}

static void test_fpu(FILE *out, enum fpu_test test, unsigned int label)
{
	fprintf(out, "\tldr\tx16, [x28, %d]\n", KRTS_ADA_FPU_FRAME);
	if (test == OWN_SECTION)
		fprintf(out, "\tsub\tx16, sp, x16\n");
	fprintf(out, "\t%s\tx16, .Lkrts%u\n", test == ANY_SECTION ? "cbnz" : "cbz", label);
}

/* Whether an operand starts as a vector or floating-point register's name does. */
static bool uses_fpu(const struct line *line)
{
	for (const char *at = line->operands; *at; at += strcspn(at, " ")) {
		at += strspn(at, " {");
		if (*at && strchr("bhsdqv", at[0]) && at[1] >= '0' && at[1] <= '9')
			return true;
	}
	return false;
}

static bool is_return(const struct line *line)
{
	return starts_with(line->operation, "ret");
}

const struct machine machine = {
	.comment = "//", .pointer = ".xword", .aligns_by_power = true,
	.trap = "brk\t1000", .call = "bl\t", .jump = "b\t", .suffix = "",
	.callee = callee,
	.destination = destination,
	.is_short_branch = is_short_branch,
	.adjust = move_static_chain,
	.convention = { 8, 8, 16, .keeps_order = true },
	.write_gate = write_gate,
	.pass_own_gate = pass_own_gate,
	.store_address = store_address,
	.check_limit = check_limit,
	.check_growth = check_growth,
	.growth = growth,
	.reach = reach,
	.grow_and_clear = grow_and_clear,

	.stack_pointer = 31, .frame_pointer = 29, .return_address = 30,
	.push_frame = "\tstp\tx29, x30, [sp, -16]!\n\tmov\tx29, sp\n",
	.pop_frame = "\tldp\tx29, x30, [sp], 16\n",
	.note_section = "\tmov\tx16, sp\n\tstr\tx16, [x28, " TEXT(KRTS_ADA_FPU_FRAME) "]\n",
	.jump_slot = jump_slot,
	.clear = clear,
	.pass_result_unless_null = pass_result_unless_null,
	.test_fpu = test_fpu,
	.uses_fpu = uses_fpu,
	.is_return = is_return,
};
