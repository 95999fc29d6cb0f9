// SPDX-License-Identifier: GPL-2.0
/* s390x. %r10 points at the crossing, and %r8 and %r9 are free. */
#include "../machine.h"

/* The bottom of each frame is for its callees' registers, and ends with the back chain. */
#define SAVE_AREA 160
#define BACK_CHAIN 152

#define MAX_DISPLACEMENT 4096

static const char *callee(const struct line *line)
{
	if (is(line, "brasl"))
		return strchr(line->operands, ',') + 1;
	return is(line, "basr") ? UNKNOWN_CALLEE : NULL;
}

static const char *destination(const struct line *line)
{
	if (starts_with(line->operation, "st"))
		return strchr(line->operands, ',');
	return starts_with(line->operation, "mv") ? line->operands : NULL;
}

/* Jumps, but for the long "jg" ones; branches on a count or an index; compare and jump. */
static bool is_short_branch(const struct line *line)
{
	const char *operation = line->operation;

	return (strchr(operation, 'j') && !starts_with(operation, "jg")) ||
	       starts_with(operation, "br");
}

/* Another module may be out of reach of "larl". */
static void store_address(FILE *out, const char *symbol, int offset)
{
	fprintf(out, *symbol == '.' ? "\tlarl\t%%r9,%s\n" : "\tlgrl\t%%r9,%s@GOTENT\n", symbol);
	fprintf(out, "\tstg\t%%r9,%d(%%r10)\n", offset);
}

static void write_gate(FILE *out, unsigned int label)
{
	fprintf(out, "\tlarl\t%%r1,.Lkrts%u\n\tjg\t__krts_ada_gate\n", label);
}

/* The callee's register ends the operands, whether they name it or its expoline. */
static struct indirect_call pass_own_gate(FILE *out, const struct line *call, unsigned int outside)
{
	fprintf(out, "\tlgr\t%%r1,%%%1$s\n\tlarl\t%%r9,__krts_ada_invoke\n\tclgr\t%%r1,%%r9\n\tjgl\t.Lkrts%2$u\n"
		"\tlarl\t%%r9,__krts_ada_text_end\n\tclgr\t%%r1,%%r9\n\tjghe\t.Lkrts%2$u\n"
		"\tla\t%%r1,%3$d(%%r1)\n", strrchr(call->operands, 'r'), outside, KRTS_ADA_GATE_SIZE);
	return (struct indirect_call){
		is(call, "basr") ? "\tbasr\t%r14,%r1" : "\tbrasl\t%r14,__s390_indirect_jump_r1",
		"\tstg\t%r1," TEXT(KRTS_ADA_CALLEE) "(%r10)\n",
	};
}

static void check_limit(FILE *out, unsigned int overflow)
{
	fprintf(out, "\tclg\t%%r15,%d(%%r10)\n\tjgl\t.Lkrts%u\n", KRTS_ADA_LIMIT, overflow);
}

/* A displacement is too small to wrap around. The condition code may be live. */
static void check_displacement(struct weaver *weaver, const struct line *line, long amount)
{
	fprintf(weaver->out, "\tlay\t%%r9,%ld(%%r15)\n\tlg\t%%r8,%d(%%r10)\n"
		"\tclgrjhe\t%%r9,%%r8,.+12\n\tjg\t.Lkrts%u\n", amount, KRTS_ADA_LIMIT,
		add_overflow(weaver, line, true));
}

/*
 * Tries the arithmetic on %r9. The room that it leaves must be from 0 to 4 GiB, and
 * so must a size in a register, lest it wrap around.
 */
static void check_arithmetic(struct weaver *weaver, const struct line *line, const char *amount)
{
	fprintf(weaver->out, "\tlgr\t%%r9,%%r15\n\t%s\t%%r9,%s\n\tslg\t%%r9,%d(%%r10)\n",
		line->operation, amount, KRTS_ADA_LIMIT);
	if (*line->operation == 's' && *amount == '%')
		fprintf(weaver->out, "\togr\t%%r9,%s\n", strrchr(line->operands, '%'));
	fprintf(weaver->out, "\tnilf\t%%r9,0\n\tltgr\t%%r9,%%r9\n\tjgne\t.Lkrts%u\n",
		add_overflow(weaver, line, *amount != '%'));
}

static bool is_one_of(const struct line *line, const char *operations)
{
	return find_word(operations, line->operation);
}

/* GCC grows the stack from the stack pointer. A move or a load must be a restore. */
static bool check_growth(struct weaver *weaver, const struct line *line)
{
	const char *amount = line->operands + strlen("%r15,");
	char *base;
	long offset;

	if (!starts_with(line->operands, "%r15,") || starts_with(line->operation, "st") ||
	    *line->operation == 'c' || is_one_of(line, "lg lgr lgdr lmg")) {
		refuse_unless_restore(weaver, line);
		return true;
	}

	offset = strtol(amount, &base, 10);
	if (is_one_of(line, "la lay") && !strchr(base, ',')) {
		if (strcmp(base, "(%r15)"))
			refuse_unless_restore(weaver, line);
		else if (offset < -UNCHECKED_BYTES)
			check_displacement(weaver, line, offset);
	} else if (is_one_of(line, "la lay")) {
		/* GCC adds a register this way to keep the condition code. */
		fputs("\tipm\t%r8\n", weaver->out);
		check_arithmetic(weaver, line, amount);
		fputs("\tspm\t%r8\n", weaver->out);
	} else if (is_one_of(line, "ag agr agrk aghi aghik agfi algfi sg sgr sgrk slgfi")) {
		if (!is(line, "aghi") || offset < -UNCHECKED_BYTES)
			check_arithmetic(weaver, line, amount);
	} else {
		refuse_stack_change(line);
	}
	return true;
}

static long growth(const struct line *line)
{
	char *base;
	long offset;

	if (!starts_with(line->operands, "%r15,"))
		return 0;
	offset = strtol(line->operands + strlen("%r15,"), &base, 10);
	if (is_one_of(line, "aghi agfi") || (is_one_of(line, "la lay") && !strcmp(base, "(%r15)")))
		return MAX(-offset, 0);
	if (is_one_of(line, "la lay"))
		return strchr(base, ',') ? DYNAMIC : 0;
	return is_one_of(line, "ag agr agrk sg sgr sgrk") ? DYNAMIC : 0;
}

static long reach(const struct line *line)
{
	const char *base = strstr(line->operands, "(%r15)");

	if (starts_with(line->operands, "%r15,") || is_one_of(line, "stmg lmg"))
		return -1;
	if (!base)
		return find_word(line->operands, "r15") ? SAVE_AREA : -1;
	while (base > line->operands && strchr("-0123456789", base[-1]))
		base--;
	return MAX(atol(base) + 16, SAVE_AREA);
}

/* A packed frame also takes the part of its caller's save area that is under the registers. */
static long borrowed_bytes(const struct line *line)
{
	long lowest = SAVE_AREA;

	while (!is(--line, ".cfi_startproc")) {
		if (is_instruction(line) && growth(line))
			return 0;
		if (is_one_of(line, "stg stmg") && strstr(line->operands, "(%r15)"))
			lowest = MIN(lowest, atol(strrchr(line->operands, ',') + 1));
	}
	return MIN(lowest, BACK_CHAIN);
}

/* The condition code may be live. A small frame needs no register, as without a gate it must. */
static void grow_and_clear(struct weaver *weaver, const struct line *line, long bytes)
{
	long borrowed = bytes == DYNAMIC ? 0 : borrowed_bytes(line), end = bytes + borrowed;
	unsigned int again = weaver->labels++, done = weaver->labels++;
	FILE *out = weaver->out;

	if (bytes != DYNAMIC && end < MAX_DISPLACEMENT) {
		fprintf(out, "%s\n", line->text);
		if (end > SAVE_AREA)
			fprintf(out, "\tmvi\t%d(%%r15),0\n", SAVE_AREA);
		for (long at = SAVE_AREA + 1; at < end; at += 256)
			fprintf(out, "\tmvc\t%ld(%ld,%%r15),%ld(%%r15)\n", at, MIN(end - at, 256), at - 1);
		return;
	}
	fprintf(out, "\tla\t%%r8,%ld(%%r15)\n%s\n", borrowed, line->text);
	if (bytes == DYNAMIC)
		fprintf(out, "\tlay\t%%r15,-%ld(%%r15)\n", dynamic_margin(weaver));
	fprintf(out, "\tla\t%%r9,%d(%%r15)\n.Lkrts%u:\n\tclgrjhe\t%%r9,%%r8,.Lkrts%u\n"
		"\tmvghi\t0(%%r9),0\n\tla\t%%r9,8(%%r9)\n\tj\t.Lkrts%u\n.Lkrts%u:\n", SAVE_AREA,
		again, done, again, done);
}

const struct machine machine = {
	.comment = "#", .pointer = ".quad", .thunk = "__s390_",
	.trap = "j\t.+2", .call = "brasl\t%r14,", .jump = "jg\t", .suffix = "@PLT",
	.callee = callee,
	.destination = destination,
	.is_short_branch = is_short_branch,
	.convention = { 5, 4, 8, .needs_whole_word = true, .result_takes_register = true },
	.padding = 0x07,
	.write_gate = write_gate,
	.pass_own_gate = pass_own_gate,
	.store_address = store_address,
	.check_limit = check_limit,
	.check_growth = check_growth,
	.growth = growth,
	.reach = reach,
	.grow_and_clear = grow_and_clear,
};
