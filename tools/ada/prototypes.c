// SPDX-License-Identifier: GPL-2.0
/*
 * Tells the weaver each function's prototype as the code generator saw it, after GNAT has
 * decided what goes by reference and has added parameters of its own. GCC's raw dump has, for
 * each function, numbered nodes such as "@4  function_type  retn: @9  prms: @10".
 */
#include "build.h"

#include "../common/prototype.h"

/* The text of each node of one function, by number. */
static struct list nodes;

static const char *field(const char *node, const char *name)
{
	const char *at = node ? strstr(node, name) : NULL;

	return at ? at + strlen(name) : NULL;
}

static const char *child(const char *node, const char *name)
{
	const char *link = field(node, name);
	size_t number = link ? strtoul(link + strlen(": @"), NULL, 10) : 0;

	return number && number <= nodes.count ? nodes.items[number - 1] : NULL;
}

static bool is_a(const char *node, const char *kind)
{
	if (!node)
		return false;
	node += strcspn(node, " ");
	return starts_with(node + strspn(node, " "), kind);
}

static const char *name_of(const char *identifier)
{
	const char *text = field(identifier, "strg: ") ?: "";

	return checked(strndup(text, strcspn(text, "\n ")));
}

static enum value_kind kind_of(const char *type)
{
	if (is_a(type, "real_type"))
		return FLOAT;
	if (is_a(type, "integer_type") && strstr(type, "sign: signed"))
		return SIGNED;
	if (is_a(type, "record_type") || is_a(type, "union_type") || is_a(type, "qual_union_type") ||
	    is_a(type, "array_type"))
		return is_a(child(type, "size"), "integer_cst") ? AGGREGATE : IN_MEMORY;
	return PLAIN;
}

static void write_value(FILE *out, const char *type)
{
	const char *size = child(type, "size");

	fprintf(out, VALUE_FORMAT, kind_of(type),
		is_a(size, "integer_cst") ? strtoul(field(size, "int: ") ?: "", NULL, 10) / 8 : 0,
		strtoul(field(type, "algn: ") ?: "", NULL, 10) / 8);
}

static void write_prototype(FILE *out)
{
	const char *function = nodes.items[0], *type = child(function, "type");
	const char *result = child(type, "retn"), *name = name_of(child(function, "name"));
	const char *symbol = child(function, "mngl") ? name_of(child(function, "mngl")) : name;

	if (!result)
		die("the compiler's dump gives no prototype for %s", name);
	fprintf(out, PROTOTYPE "%s %s", symbol + (*symbol == '*'), name);
	write_value(out, result);
	for (const char *list = child(type, "prms"); list; list = child(list, "chan"))
		if (!is_a(child(list, "valu"), "void_type"))
			write_value(out, child(list, "valu"));
	fputc('\n', out);
}

static void write_prototypes(FILE *out, const char *dump)
{
	for (char *at = (char *)read_if_there(dump, NULL); at && (at = strstr(at, "\n@"));) {
		size_t number = strtoul(at + strlen("\n@"), NULL, 10);
		bool is_first = number == 1 && is_a(at + 1, "function_decl");

		/* A string's text could look like a node, but would not have the next number. */
		if (!is_first && number != nodes.count + 1) {
			at++;
			continue;
		}
		*at++ = '\0';
		if (is_first && nodes.count)
			write_prototype(out);
		if (is_first)
			nodes.count = 0;
		add(&nodes, at);
	}
	if (nodes.count)
		write_prototype(out);
	nodes.count = 0;
}

/* An operand such as "(reg:TI 1 dx", on a line of its own, is a source. */
static unsigned int registers_read_by(const char *line)
{
	char mode[4], name[16];

	if (!starts_with(line, "        (reg") ||
	    sscanf(strchr(line, ':') ?: "", ":%3s %*u %15[a-z0-9%]", mode, name) != 2 ||
	    !strcmp(name, "virtual"))
		return 0;
	return strcmp(mode, "TI") ? 1 : 2;
}

/*
 * The trees show only a record's first field, but the others also decide whether it travels in
 * registers. The instructions that GCC puts before a function's first statement tell.
 */
static void write_arrivals(FILE *out, const char *dump)
{
	const char *symbol = NULL;
	unsigned int registers = 0;
	bool has_result_address = false;

	for_each(line, lines_of(read_if_there(dump, NULL) ?: "")) {
		if (starts_with(line, ";; Function ") && strstr(line, " (")) {
			symbol = strstr(line, " (") + strlen(" (");
			symbol += *symbol == '*';
			registers = has_result_address = 0;
		} else if (symbol && strstr(line, "NOTE_INSN_FUNCTION_BEG")) {
			fprintf(out, ARRIVAL "%.*s %d %u\n", (int)strcspn(symbol, ","), symbol,
				has_result_address, registers);
			symbol = NULL;
		} else if (symbol) {
			/* arm64 has a register for it, and the others a hidden parameter. */
			has_result_address |= strstr(line, "[ .result_ptr ]") || strstr(line, ":DI 8 x8");
			registers += registers_read_by(line);
		}
	}
}

/* A unit with no function has no dumps. */
void append_prototypes(const char *trees, const char *instructions, const char *assembly)
{
	FILE *out = create(assembly, "a");

	write_prototypes(out, trees);
	write_arrivals(out, instructions);
	finish(out, assembly);
	remove_tree(trees);
	remove_tree(instructions);
}
