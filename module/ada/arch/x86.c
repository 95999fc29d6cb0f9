// SPDX-License-Identifier: GPL-2.0
/* x86-64. %r15 points at the entry. */
#include "../machine.h"

static const char *callee(const struct line *line)
{
	return is(line, "call") ? line->operands : NULL;
}

static const char *destination(const struct line *line)
{
	return starts_with(line->operation, "mov") ? strrchr(line->operands, ' ') : NULL;
}

static void set_site(FILE *out, unsigned int site)
{
	fprintf(out, "\tmovq\t$.Lkrts%u, %d(%%r15)\n", site, KRTS_ADA_SITE);
}

static void add_gate(struct weaver *weaver, const char *function, unsigned int label)
{
	fprintf(weaver->out, "\tcmpq\t$__krts_ada_invoke, (%%rsp)\n\tjb\t.Lkrts%u\n"
		"\tcmpq\t$__krts_ada_text_end, (%%rsp)\n\tjae\t.Lkrts%u\n", label, label);
	fprintf(weaver->tail, "\tmovq\t$%s, %%r11\n\tjmp\t__krts_ada_gate\n", function);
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

/* GCC grows the stack by subtracting or aligning. It moves and loads only to shrink it. */
static bool check_growth(struct weaver *weaver, const struct line *line)
{
	const char *comma = strrchr(line->operands, ',');
	bool subtracts = is(line, "subq");
	char size[32];
	long amount;

	if (!comma || strcmp(comma, ", %rsp") || starts_with(line->operation, "cmp") ||
	    is(line, "movq") || (is(line, "leaq") && !strstr(line->operands, "(%rsp")))
		return true;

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

/*
 * The kernel rewrites a retpoline's call to suit the CPU, and pads after it. None is shorter
 * than "call *%reg": 2 bytes in place of 5, or from %r8 on, 3 in place of 5 or 6.
 */
static int slack(const char *call)
{
	return strstr(call, "\t__x86_indirect_thunk_") ? 3 : 0;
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
	.set_site = set_site,
	.add_gate = add_gate,
	.check_limit = check_limit,
	.check_growth = check_growth,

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
