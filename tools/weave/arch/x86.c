// SPDX-License-Identifier: GPL-2.0
/* x86-64. %r15 points at the crossing. */
#include "../machine.h"

/* Up to here, a store for each word is quicker than starting "rep stosq". */
#define STORED_BYTES 256

#define RETPOLINE "__x86_indirect_thunk_"

static const char *callee(const struct line *line)
{
	return is(line, "call") ? line->operands : NULL;
}

static const char *destination(const struct line *line)
{
	return starts_with(line->operation, "mov") ? strrchr(line->operands, ' ') : NULL;
}

static void store_address(FILE *out, const char *symbol, int offset)
{
	fprintf(out, "\tmovq\t$%s, %d(%%r15)\n", symbol, offset);
}

static void write_gate(FILE *out, unsigned int label)
{
	fprintf(out, "\tendbr64\n\tmovq\t$.Lkrts%u, %%r11\n\tjmp\t__krts_ada_gate\n", label);
}

/* No call keeps %rax or %r11, or passes anything in them. */
static struct indirect_call pass_own_gate(FILE *out, const struct line *call, unsigned int outside)
{
	bool is_thunk = starts_with(call->operands, RETPOLINE);
	const char *from = is_thunk ? text_of("%%%s", call->operands + strlen(RETPOLINE)) :
				      call->operands + strlen("*");
	const char *in = strcmp(from, "%rax") ? "%r11" : "%rax";

	if (strcmp(from, in))
		fprintf(out, "\tmovq\t%s, %s\n", from, in);
	fprintf(out, "\tcmpq\t$__krts_ada_invoke, %1$s\n\tjb\t.Lkrts%2$u\n"
		"\tcmpq\t$__krts_ada_text_end, %1$s\n\tjae\t.Lkrts%2$u\n\taddq\t$%3$d, %1$s\n", in, outside,
		KRTS_ADA_GATE_SIZE);
	return (struct indirect_call){
		!strcmp(from, in) ? call->text : is_thunk ? "\tcs\n\tcall\t" RETPOLINE "r11" : "\tcall\t*%r11",
		text_of("\tmovq\t%s, %d(%%r15)\n", in, KRTS_ADA_CALLEE),
		text_of("\tmovq\t%d(%%r15), %s\n", KRTS_ADA_CALLEE, in),
	};
}

static void check_limit(FILE *out, unsigned int overflow)
{
	fprintf(out, "\tcmpq\t%d(%%r15), %%rsp\n\tjb\t.Lkrts%u\n", KRTS_ADA_LIMIT, overflow);
}

/* Adds the size to the limit, which needs no register, before the stack pointer moves. */
static void check_size(struct weaver *weaver, const struct line *line, const char *size)
{
	unsigned int label = add_overflow(weaver, line, *size == '$');

	fprintf(weaver->out, "\taddq\t%s, %d(%%r15)\n\tjc\t.Lkrts%u\n", size, KRTS_ADA_LIMIT, label);
	check_limit(weaver->out, label);
	fprintf(weaver->out, "\tsubq\t%s, %d(%%r15)\n", size, KRTS_ADA_LIMIT);
}

/* GCC grows the stack by subtracting or aligning. A move or a load must be a restore. */
static bool check_growth(struct weaver *weaver, const struct line *line)
{
	const char *comma = strrchr(line->operands, ',');
	bool subtracts = is(line, "subq");
	char size[32];
	long amount;

	if (!comma || strcmp(comma, ", %rsp") || starts_with(line->operation, "cmp") ||
	    is(line, "movq") || (is(line, "leaq") && !strstr(line->operands, "(%rsp"))) {
		refuse_unless_restore(weaver, line);
		return true;
	}

	snprintf(size, sizeof(size), "%.*s", (int)(comma - line->operands), line->operands);
	if (is(line, "addq") && *size == '%') {
		/* Only a frame of over 2 GiB is made or removed this way, and never fits. */
		fprintf(weaver->out, "\ttestq\t%s, %s\n\tjs\t.Lkrts%u\n", size, size,
			add_overflow(weaver, line, true));
		return false;
	}
	if (*size == '$' && (subtracts || is(line, "addq") || is(line, "andq"))) {
		amount = atol(size + 1) * (subtracts ? 1 : -1);
		snprintf(size, sizeof(size), "$%ld", amount);
		if (amount > UNCHECKED_BYTES)
			check_size(weaver, line, size);
	} else if (subtracts && *size == '%') {
		check_size(weaver, line, size);
	} else {
		refuse_stack_change(line);
	}
	return true;
}

static long growth(const struct line *line)
{
	const char *comma = strrchr(line->operands, ',');

	if (!comma || strcmp(comma, ", %rsp") || !(is(line, "subq") || is(line, "addq")))
		return 0;
	if (*line->operands != '$')
		return is(line, "subq") ? DYNAMIC : 0;
	return MAX(atol(line->operands + 1) * (is(line, "subq") ? 1 : -1), 0);
}

/* Of an operand like "8(%rsp", where @base is its bracket. */
static long displacement(const struct line *line, const char *base)
{
	while (base > line->operands && strchr("-0123456789", base[-1]))
		base--;
	return atol(base);
}

static long reach(const struct line *line)
{
	const char *base = strstr(line->operands, "(%rsp");

	if (base)
		return MAX(displacement(line, base), 0) + (is(line, "leaq") ? 0 : 16);
	/* This takes an address, or sets the frame pointer. */
	return starts_with(line->operands, "%rsp,") ? 0 : -1;
}

static bool ends_block(const struct line *line)
{
	return line->callee || *line->operation == 'j' || is(line, "ret") || is_jump_label(line->label);
}

/* Whether the code after @line sets this word of the frame before anything could read it. */
static bool is_stored_at_once(const struct line *line, long offset)
{
	const char *word = offset ? text_of(" %ld(%%rsp)", offset) : " (%rsp)";

	while (!ends_block(++line) && !is(line, ".cfi_endproc")) {
		const char *comma = strrchr(line->operands, ','), *bracket = strchr(line->operands, '(');

		if (!is_instruction(line))
			continue;
		if (is(line, "movq") && comma && !strcmp(comma + 1, word))
			return true;
		if (!comma || strstr(comma, " %rsp") ||
		    (bracket && !is(line, "leaq") && (bracket < comma || !destination(line))))
			return false;
	}
	return false;
}

/* The flags are free here, as after the subtraction, but no register is. */
static void grow_and_clear(struct weaver *weaver, const struct line *line, long bytes)
{
	long margin = bytes == DYNAMIC ? dynamic_margin(weaver) : 0;
	FILE *out = weaver->out;

	fprintf(out, "%s\n", line->text);
	if (bytes != DYNAMIC && bytes <= STORED_BYTES) {
		for (long offset = 0; offset < bytes; offset += 8)
			if (!is_stored_at_once(line, offset))
				fprintf(out, "\tmovq\t$0, %ld(%%rsp)\n", offset);
		return;
	}
	if (margin)
		fprintf(out, "\tsubq\t$%ld, %%rsp\n", margin);
	fputs("\tpushq\t%rax\n\tpushq\t%rcx\n\tpushq\t%rdi\n", out);
	if (bytes == DYNAMIC)
		fprintf(out, "\tleaq\t%ld(%.*s), %%rcx\n\tshrq\t$3, %%rcx\n", margin,
			(int)strcspn(line->operands, ","), line->operands);
	else
		fprintf(out, "\tmovl\t$%ld, %%ecx\n", bytes / 8);
	fputs("\tleaq\t24(%rsp), %rdi\n\txorl\t%eax, %eax\n\trep stosq\n"
	      "\tpopq\t%rdi\n\tpopq\t%rcx\n\tpopq\t%rax\n", out);
}

/* It sets one of the first two, and only plain moves of other registers come between. */
static bool only_sets_argument(const struct line *line, const struct line *call)
{
	const char *comma = strrchr(line->operands, ',');

	if (!comma || !find_word("leaq movq movl", line->operation) ||
	    (strcmp(comma, ", %rdi") && strcmp(comma, ", %esi")) ||
	    (strchr(line->operands, '(') && !is(line, "leaq")))
		return false;
	while (++line < call)
		if (ends_block(line) || (is_instruction(line) &&
		    (!find_word("leaq movq movl movw movb xorl", line->operation) ||
		     strstr(line->operands, comma + strlen(", %r")))))
			return false;
	return true;
}

/*
 * The kernel rewrites a retpoline's call to suit the CPU, and pads after it. None is shorter
 * than "call *%reg": 2 bytes in place of 5, or from %r8 on, 3 in place of 5 or 6.
 */
static int slack(const char *call)
{
	return strstr(call, "\t" RETPOLINE) ? 3 : 0;
}

static int jump_slot(int number)
{
	static const int numbers[] = { 3, 6, 12, 13, 14, 15, 7 };

	for (size_t i = 0; i < ARRAY_SIZE(numbers); i++)
		if (numbers[i] == number)
			return i;
	return -1;
}

static void clear(FILE *out, int offset)
{
	fprintf(out, "\tmovq\t$0, %d(%%r15)\n", offset);
}

static void pass_result_unless_null(FILE *out, unsigned int label)
{
	fprintf(out, "\ttestq\t%%rax, %%rax\n\tje\t.Lkrts%u\n\tmovq\t%%rax, %%rdi\n", label);
}

static void test_fpu(FILE *out, enum fpu_test test, unsigned int label)
{
	fprintf(out, "\tcmpq\t%s, %d(%%r15)\n\t%s\t.Lkrts%u\n", test == OWN_SECTION ? "%rsp" : "$0",
		KRTS_ADA_FPU_FRAME, test == ANY_SECTION ? "jne" : "je", label);
}

static bool uses_fpu(const struct line *line)
{
	return strstr(line->operands, "%xmm");
}

static bool is_return(const struct line *line)
{
	return is(line, "ret") || (is(line, "jmp") && !strcmp(line->operands, "__x86_return_thunk"));
}

const struct machine machine = {
	.comment = "#", .pointer = ".quad", .landing = "endbr64", .thunk = "__x86_",
	.prefix = "cs", .trap = "ud2", .call = "call\t", .jump = "jmp\t", .suffix = "",
	.callee = callee,
	.destination = destination,
	.convention = { 6, 8, 16, .copies_to_stack = true, .result_takes_register = true },
	.padding = 0x90,
	.write_gate = write_gate,
	.pass_own_gate = pass_own_gate,
	.store_address = store_address,
	.check_limit = check_limit,
	.check_growth = check_growth,
	.growth = growth,
	.reach = reach,
	.grow_and_clear = grow_and_clear,
	.only_sets_argument = only_sets_argument,

	.stack_pointer = 7, .frame_pointer = 6, .return_address = 16, .pushed_by_call = 8,
	.has_objtool = true,
	.push_frame = "\tpushq\t%rbp\n\tmovq\t%rsp, %rbp\n",
	.pop_frame = "\tpopq\t%rbp\n",
	.note_section = "\tmovq\t%rsp, " TEXT(KRTS_ADA_FPU_FRAME) "(%r15)\n",
	.slack = slack,
	.jump_slot = jump_slot,
	.clear = clear,
	.pass_result_unless_null = pass_result_unless_null,
	.test_fpu = test_fpu,
	.uses_fpu = uses_fpu,
	.is_return = is_return,
};
