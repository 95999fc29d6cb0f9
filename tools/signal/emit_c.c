// SPDX-License-Identifier: GPL-2.0
/*
 * A step is straight-line code: checks come before stores, so one that fails changes nothing.
 * A long one is cut into parts, which keeps GCC's time linear and the frames small.
 */
#include <string.h>

#include "emit.h"

#define PART_SIZE 200
#define MAX_FORMULA 200

/* It computes its node, or checks it, or stores it. */
struct statement {
	struct node *node;
	const struct check *check;
	const char *target;
	struct node *condition;	/* of a store */
};

struct variable {
	guint part;		/* where it is computed */
	guint uses;
	const char *home;	/* where it can be read instead */
	const char *slot;	/* where it is kept, if a later part needs it */
	const char *name;
};

struct writer {
	const struct program *program;
	struct code *code;
	const char *file;	/* as a C string */
	GArray *statements;
	struct cone cone;
	guint listed;		/* nodes of the cone that have a statement */
	struct variable *variables;	/* by id */
};

static const char *new_slot(struct layout *layout, bool is_integer)
{
	return text_of("state->%s[%u]", is_integer ? "integers" : "booleans", layout->sizes[is_integer]++);
}

/* Constants and inputs are written where they are used. */
static bool is_computed(const struct node *node)
{
	return node->operation >= MEMORY;
}

static void add_statement(struct writer *writer, struct statement statement)
{
	g_array_append_val(writer->statements, statement);
}

static void compute(struct writer *writer, struct node *root)
{
	for (cone_add(&writer->cone, root); writer->listed < writer->cone.nodes->len; writer->listed++) {
		struct node *node = writer->cone.nodes->pdata[writer->listed];

		writer->variables[node->id].part = writer->statements->len / PART_SIZE;
		if (is_computed(node))
			add_statement(writer, (struct statement){ .node = node });
	}
}

static void store(struct writer *writer, const char *target, struct node *condition, struct node *node)
{
	compute(writer, condition);
	compute(writer, node);
	add_statement(writer, (struct statement){ node, NULL, target, condition });
}

/* Its old value is read first, for whatever follows. */
static void store_memory(struct writer *writer, const struct memory *memory)
{
	const char *target = writer->variables[memory->now->id].home;
	struct node *const *operands = memory->next->operands;

	compute(writer, memory->now);
	if (memory->next->operation != CHOICE || operands[2] != memory->now)
		return store(writer, target, always, memory->next);
	store(writer, target, operands[0], operands[1]);
	/* A cell's value is now in its memory. */
	if (place_in(&writer->cone, memory->next) < 0) {
		compute(writer, memory->next);
		writer->variables[memory->next->id].home = target;
	}
}

static void list_statements(struct writer *writer)
{
	const struct program *program = writer->program;
	const struct memory *memory;
	const struct signal *output;
	const struct check *check;

	for_each(check, program->checks) {
		compute(writer, check->fails);
		add_statement(writer, (struct statement){ check->fails, .check = check });
	}
	for_each(memory, program->memories)
		store_memory(writer, memory);
	for_each(output, program->outputs) {
		const char *target = text_of("out->%s", output->identifier);

		store(writer, output->type == EVENT ? target : text_of("%s.present", target), always,
		      output->clock);
		if (output->type != EVENT)
			store(writer, text_of("%s.value", target), always, output->value);
	}
}

static void use(struct writer *writer, const struct node *node, guint part)
{
	struct variable *variable = node && is_computed(node) ? &writer->variables[node->id] : NULL;

	if (!variable)
		return;
	variable->uses++;
	if (variable->part != part && !variable->slot)
		variable->slot = new_slot(&writer->code->layout, node->is_integer);
}

static void find_slots(struct writer *writer)
{
	for (guint i = 0; i < writer->statements->len; i++) {
		const struct statement *statement = &g_array_index(writer->statements, struct statement, i);

		use(writer, statement->condition, i / PART_SIZE);
		if (statement->check || statement->target)
			use(writer, statement->node, i / PART_SIZE);
		else if (!writer->variables[statement->node->id].home)
			for (int j = 0; j < 3; j++)
				use(writer, statement->node->operands[j], i / PART_SIZE);
	}
}

static const char *literal(const struct node *node)
{
	if (!node->is_integer)
		return node->value ? "true" : "false";
	return node->value == G_MININT32 ? "(-2147483647 - 1)" : text_of("%d", node->value);
}

static const char *name_of(const struct writer *writer, const struct node *node)
{
	const struct signal *input;

	if (!node)
		return NULL;
	if (node->operation == CONSTANT)
		return literal(node);
	if (is_computed(node))
		return writer->variables[node->id].name;
	input = writer->program->inputs->pdata[node->value];
	return text_of("in->%s%s", input->identifier,
		       input->type == EVENT ? "" : node->operation == INPUT ? ".value" : ".present");
}

static const char *const symbols[] = {
	[AND] = "&&", [OR] = "||", [XOR] = "!=", [LESS] = "<", [EQUAL] = "==",
	[ADD] = "+", [SUBTRACT] = "-", [MULTIPLY] = "*", [DIVIDE] = "/", [REMAINDER] = "%",
};

static const char *const builtins[] = { "add", "sub", "mul" };

static const char *formula(const struct writer *writer, const struct node *node)
{
	struct node *const *operands = node->operands;
	const char *a = name_of(writer, operands[0]), *b = name_of(writer, operands[1]);

	switch (node->operation) {
	case NOT:
		return text_of("!%s", a);
	case CHOICE:
		return text_of("%s ? %s : %s", a, b, name_of(writer, operands[2]));
	case ADD ... MULTIPLY:
		/* GCC makes one instruction of the two only if both are written so. */
		if (place_in(&writer->cone, arithmetic(node->operation - ADD + ADD_OVERFLOWS, operands[0],
						       operands[1])) >= 0)
			return text_of("({ int n; __builtin_%s_overflow(%s, %s, &n); n; })",
				       builtins[node->operation - ADD], a, b);
		return text_of("(int)((unsigned int)%s %s %s)", a, symbols[node->operation], b);
	case ADD_OVERFLOWS ... MULTIPLY_OVERFLOWS:
		return text_of("__builtin_%s_overflow(%s, %s, &(int){ 0 })",
			       builtins[node->operation - ADD_OVERFLOWS], a, b);
	default:
		/* Presence is the cheaper to test, and what the other depends on. */
		if (operands[1]->operation == PRESENT)
			return text_of("%s %s %s", b, symbols[node->operation], a);
		return text_of("%s %s %s", a, symbols[node->operation], b);
	}
}

/* What is used once goes where it is used, so that it is computed only if it is needed there. */
static void put_computation(GString *text, const struct writer *writer, const struct node *node)
{
	struct variable *variable = &writer->variables[node->id];
	const char *value = variable->home ?: formula(writer, node);

	if (!variable->uses)
		return;
	if (variable->slot) {
		variable->name = variable->slot;
		put(text, "\t%s = %s;\n", variable->slot, value);
	} else if (variable->uses == 1 && !variable->home && strlen(value) < MAX_FORMULA &&
		   !strchr(value, '{')) {
		variable->name = text_of("(%s)", value);
	} else {
		variable->name = text_of("v%d", place_in(&writer->cone, node));
		put(text, "\t%s %s = %s;\n", node->is_integer ? "int" : "bool", variable->name, value);
	}
}

static const char *quoted(const char *text)
{
	return text_of("\"%s\"", (char *)keep(g_strescape(text, NULL), g_free));
}

/* The line directive makes the fault, and a backtrace, name the equation. */
static void put_check(GString *text, const struct writer *writer, const struct check *check)
{
	static const char *const kinds[] = {
		[CLOCK_CHECK] = "CONSTRAINT_ERROR", [DIVISION_CHECK] = "DIVISION_CHECK",
		[OVERFLOW_CHECK] = "OVERFLOW_CHECK", [ASSERTION_CHECK] = "ASSERTION_ERROR",
	};

	put(text, "#line %d %s\n\tif (unlikely(%s)) krts_fail_at(KRTS_HERE, KRTS_%s, %s);\n", check->line,
	    writer->file, name_of(writer, check->fails), kinds[check->kind],
	    quoted(check->message));
}

static void put_part(GString *text, const struct writer *writer, guint part)
{
	put(text, "\n{\n");
	for (guint i = part * PART_SIZE; i < MIN((part + 1) * PART_SIZE, writer->statements->len); i++) {
		const struct statement *statement = &g_array_index(writer->statements, struct statement, i);

		if (statement->check)
			put_check(text, writer, statement->check);
		else if (statement->target)
			put(text, "\t%s%s = %s;\n", statement->condition == always ? "" :
			    text_of("if (%s) ", name_of(writer, statement->condition)), statement->target,
			    name_of(writer, statement->node));
		else
			put_computation(text, writer, statement->node);
	}
	put(text, "}\n");
}

static void put_ports(GString *text, const char *prefix, const char *way, const GPtrArray *ports)
{
	const struct signal *port;

	put(text, "\nstruct %s_%s {\n", prefix, way);
	for_each(port, ports) {
		if (port->type == EVENT)
			put(text, "\tbool %s;\n", port->identifier);
		else
			put(text, "\tstruct { bool present; %s value; } %s;\n",
			    port->type == INTEGER ? "int" : "bool", port->identifier);
	}
	put(text, "};\n");
}

static void put_state(struct code *code)
{
	const struct layout *layout = &code->layout;
	const struct node *initial;

	put(code->header, "\nstruct %s_state {\n", code->prefix);
	put(code->body, "\nvoid %s_reset(struct %s_state *state)\n{\n", code->prefix, code->prefix);
	put(code->body, "\tstatic const struct %s_state initial = {\n", code->prefix);
	for (int is_integer = true; is_integer >= 0; is_integer--) {
		const char *array = is_integer ? "integers" : "booleans";

		if (layout->sizes[is_integer])
			put(code->header, "\t%s %s[%u];\n", is_integer ? "int" : "bool", array,
			    layout->sizes[is_integer]);
		for_each(initial, layout->initials[is_integer])
			put(code->body, "\t\t.%s[%u] = %s,\n", array, initial_index, literal(initial));
	}
	put(code->header, "};\n\nvoid %s_reset(struct %s_state *state);\n", code->prefix, code->prefix);
	put(code->body, "\t};\n\n\t*state = initial;\n}\n");
}

/* NAME_sig_step() is what Ada calls. A short step is inline as well. */
static void put_step(const struct writer *writer)
{
	GString *header = writer->code->header, *body = writer->code->body;
	guint parts = (writer->statements->len + PART_SIZE - 1) / PART_SIZE;
	const char *prefix = writer->code->prefix;
	const char *parameters = text_of("(struct %s_state *state, const struct %s_inputs *in, struct %s_outputs *out)",
					 prefix, prefix, prefix);

	put(header, "void %s_sig_step%s;\n", prefix, parameters);
	for (guint part = 0; part < parts; part++) {
		put(parts == 1 ? header : body, "\nstatic %s void %s_part_%u%s",
		    parts == 1 ? "__always_inline" : "noinline", prefix, part, parameters);
		put_part(parts == 1 ? header : body, writer, part);
	}
	put(body, "\nvoid %s_sig_step%s\n{\n", prefix, parameters);
	for (guint part = 0; part < parts; part++)
		put(body, "\t%s_part_%u(state, in, out);\n", prefix, part);
	put(body, "}\n");

	put(header, "\nstatic __always_inline struct %s_outputs\n", prefix);
	put(header, "%s_step(struct %s_state *state, const struct %s_inputs *in)\n", prefix, prefix, prefix);
	put(header, "{\n\tstruct %s_outputs out = {};\n\n\t%s_%s(state, in, &out);\n\treturn out;\n}\n", prefix,
	    prefix, parts == 1 ? "part_0" : "sig_step");
}

struct code emit_c(const struct program *program, const char *header_name)
{
	struct code code = {
		keep(g_ascii_strdown(program->name, -1), g_free),
		{ .initials = { new_list(), new_list() } }, new_string(), new_string(),
	};
	struct writer writer = {
		program, &code, quoted(keep(g_path_get_basename(source.path), g_free)),
		keep(g_array_new(false, false, sizeof(struct statement)), g_array_unref),
		new_cone(false), .variables = new_array(struct variable, all_nodes->len),
	};
	const struct memory *memory;

	for_each(memory, program->memories) {
		append(code.layout.initials[memory->now->is_integer], memory->initial);
		writer.variables[memory->now->id].home = new_slot(&code.layout, memory->now->is_integer);
	}
	list_statements(&writer);
	find_slots(&writer);

	put(code.header, "/* Generated from the process %s. */\n", program->name);
	put(code.header, "#pragma once\n\n#ifdef __KERNEL__\n#include <krts/check.h>\n#endif\n");
	put(code.body, "/* Generated from the process %s. */\n#include %s\n", program->name,
	    quoted(header_name));
	put_ports(code.header, code.prefix, "inputs", program->inputs);
	put_ports(code.header, code.prefix, "outputs", program->outputs);
	put_state(&code);
	put_step(&writer);
	return code;
}

void write_text(const char *path, const GString *text)
{
	GError *error = NULL;

	if (!g_file_set_contents_full(path, text->str, text->len, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
				      &error))
		fail_in(path, 0, "%s", ((GError *)keep(error, g_error_free))->message);
}
