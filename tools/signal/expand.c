// SPDX-License-Identifier: GPL-2.0
/* Resolves names, and expands a process with all that it calls into one program. */
#include <string.h>

#include "expand.h"

/* One of the three is set. */
struct meaning {
	struct declaration *declaration;
	struct signal *signal;
	struct node *constant;
	struct scope *scope;	/* in which a process is declared */
	bool is_input;
};

static int depth, operations;

void descend(int line)
{
	if (++depth > MAX_NESTING)
		fail(line, "the nesting is deeper than the limit of %d", MAX_NESTING);
	if (++operations > MAX_OPERATIONS)
		fail(line, "with its calls expanded, the program is past the limit of %d operations",
		     MAX_OPERATIONS);
}

void ascend(void)
{
	depth--;
}

static struct scope *new_scope(struct scope *outer, const char *prefix, bool is_in_top)
{
	return new_copy(struct scope, outer->program, outer, new_table(g_str_hash, g_str_equal), prefix,
			is_in_top);
}

static struct meaning *declare(struct scope *scope, struct declaration *declaration)
{
	struct meaning *meaning = g_hash_table_lookup(scope->names, declaration->name);

	descend(declaration->span.line);
	ascend();
	if (meaning)
		fail(declaration->span.line, "%s is also declared on line %d", declaration->name,
		     meaning->declaration->span.line);
	meaning = new_copy(struct meaning, .declaration = declaration);
	g_hash_table_insert(scope->names, (void *)declaration->name, meaning);
	return meaning;
}

static struct meaning *look_up(const struct scope *scope, const struct expression *name)
{
	for (; scope; scope = scope->outer) {
		struct meaning *meaning = g_hash_table_lookup(scope->names, name->name);

		if (meaning)
			return meaning;
	}
	fail(name->span.line, "%s is not declared", name->name);
}

static struct meaning *declare_signal(struct scope *scope, struct declaration *declaration)
{
	struct program *program = scope->program;
	const char *name = text_of("%s%s", scope->prefix, declaration->name);
	enum type type = declaration->type;
	int line = declaration->span.line;
	struct signal *signal = new_copy(struct signal, .name = name, .type = type, .line = line);
	struct meaning *meaning;

	if (declaration->value)
		signal->initial = constant_of(scope, declaration->value, type);
	signal->clock = new_unknown(program, name, line, true, false);
	signal->value = type == EVENT ? always : new_unknown(program, name, line, false, type == INTEGER);
	append(program->signals, signal);
	meaning = declare(scope, declaration);
	meaning->signal = signal;
	return meaning;
}

static void declare_constant(struct scope *scope, struct declaration *declaration, struct node *value)
{
	declare(scope, declaration)->constant = value;
}

static void declare_all(struct scope *scope, const GPtrArray *declarations)
{
	struct declaration *declaration;

	for_each(declaration, declarations) {
		if (declaration->token == T_PROCESS)
			declare(scope, declaration)->scope = scope;
		else if (declaration->token == T_CONSTANT)
			declare_constant(scope, declaration,
					 constant_of(scope, declaration->value, declaration->type));
	}
	/* Last, since an initial value may be any of the constants. */
	for_each(declaration, declarations)
		if (declaration->token == T_NAME)
			declare_signal(scope, declaration);
}

static struct flow flow_of_signal(const struct signal *signal, struct span span)
{
	return (struct flow){ signal->type, signal->clock, signal->value, .span = span };
}

static void mention(struct scope *scope, struct signal *signal)
{
	if (scope->is_in_top)
		append(scope->program->mentions, signal);
}

struct flow flow_named(struct scope *scope, const struct expression *name)
{
	const struct meaning *meaning = look_up(scope, name);

	if (meaning->scope)
		fail(name->span.line, "%s is a process; give it its inputs in parentheses", name->name);
	if (meaning->signal && !meaning->is_input)
		mention(scope, meaning->signal);
	if (meaning->signal)
		return flow_of_signal(meaning->signal, name->span);
	return (struct flow){ meaning->declaration->type, never, meaning->constant, .is_elastic = true };
}

static void locate(struct program *program, const struct node *node, int line)
{
	if (node->operation == UNKNOWN)
		((struct unknown *)program->unknowns->pdata[node->value])->line = line;
}

static void define_signal(struct scope *scope, struct signal *signal, struct span name, struct flow flow)
{
	struct program *program = scope->program;

	if (signal->equation)
		fail(flow.span.line, "%s is also defined on line %d", signal->name, signal->line);
	require_type(flow, signal->type);
	signal->equation = excerpt(flow.span);
	signal->line = flow.span.line;
	locate(program, signal->clock, signal->line);
	locate(program, signal->value, signal->line);
	define(program, signal->value, flow.value, NULL);
	synchronize(scope, DEFINED, flow_of_signal(signal, name), flow);
}

static struct signal *target_named(struct scope *scope, const struct expression *name)
{
	const struct meaning *meaning = name->token == T_NAME ? look_up(scope, name) : NULL;

	if (!meaning || !meaning->signal || meaning->is_input)
		fail(name->span.line, "%s is %s, so it cannot be defined", excerpt(name->span),
		     meaning && meaning->is_input ? "an input" : "not a signal");
	return meaning->signal;
}

static void expand_definition(struct scope *scope, const struct equation *equation)
{
	const struct expression *expression = equation->expression, *name;
	GPtrArray *results = NULL;

	if (equation->operands->len != 1 && expression->token != '(')
		fail(equation->span.line, "%s", equation->operands->len ?
		     "only a call of a process can define several signals" :
		     "this is an expression, not an equation; a definition needs :=");
	if (expression->token == '(')
		results = call(scope, expression, equation->operands->len);
	for_each(name, equation->operands) {
		struct signal *signal = target_named(scope, name);

		define_signal(scope, signal, name->span,
			      results ? *(struct flow *)results->pdata[name_index] :
					flow_of(scope, expression, signal->clock, signal));
	}
}

static bool names_an_input(struct scope *scope, const struct expression *expression)
{
	if (expression->token == '^')
		expression = expression->operands[0];
	return expression->token == T_NAME && look_up(scope, expression)->is_input;
}

struct operand {
	struct flow flow;
	bool is_input;
};

static void relate(struct scope *scope, int token, const GPtrArray *operands)
{
	const struct operand *operand;
	struct operand before = {};

	for_each(operand, operands) {
		struct operand this = *operand;
		struct check *check = NULL;

		if (operand_index && token == T_SYNCHRONOUS) {
			check = synchronize(scope, STATED, before.flow, this.flow);
		} else if (operand_index && token == T_EXCLUSIVE) {
			check = exclude(scope, before.flow, this.flow);
			/* It excludes all of those before it. */
			this.flow.clock = either(before.flow.clock, this.flow.clock);
			this.flow.span.start = before.flow.span.start;
			this.flow.mentions = mentions_of_both(before.flow, this.flow);
		} else if (operand_index) {
			check = token == T_WITHIN ? include(scope, STATED, before.flow, this.flow) :
						    include(scope, STATED, this.flow, before.flow);
		}
		if (check)
			check->is_precondition = token != T_SYNCHRONOUS || before.is_input ||
						 this.is_input;
		before = this;
	}
}

static void expand_relation(struct scope *scope, const struct equation *equation)
{
	GPtrArray *operands = new_list(), *inputs = new_list();
	const struct expression *expression;

	for_each(expression, equation->operands) {
		struct operand *operand = new_copy(struct operand, rigid_flow(scope, expression),
						   names_an_input(scope, expression));

		append(operands, operand);
		if (operand->is_input)
			append(inputs, operand);
	}
	/* "a ^= x ^= b" also states something of a and b alone. */
	if (scope->is_in_top && inputs->len != operands->len)
		relate(scope, equation->token, inputs);
	relate(scope, equation->token, operands);
}

static void expand_assertion(struct scope *scope, const struct equation *equation)
{
	struct flow flow = flow_alone(scope, equation->expression);

	require_type(flow, BOOLEAN);
	add_check(scope->program, ASSERTION_CHECK, equation->span.line,
		  both(flow.is_elastic ? always : flow.clock, negation(flow.value)), excerpt(flow.span));
}

static void require_definitions(const struct scope *scope, const GPtrArray *declarations)
{
	const struct declaration *declaration;

	for_each(declaration, declarations) {
		const struct meaning *meaning = g_hash_table_lookup(scope->names, declaration->name);

		if (meaning->signal && !meaning->signal->equation)
			fail(declaration->span.line, "no equation defines %s", declaration->name);
	}
}

static void expand_block(struct scope *scope, const struct block *block)
{
	const struct equation *equation;

	declare_all(scope, block->declarations);
	for_each(equation, block->equations) {
		descend(equation->span.line);
		if (equation->token == T_DEFINE)
			expand_definition(scope, equation);
		else if (equation->token == T_ASSERT)
			expand_assertion(scope, equation);
		else if (equation->token == T_OPEN)
			expand_block(new_scope(scope, scope->prefix, scope->is_in_top), equation->block);
		else
			expand_relation(scope, equation);
		ascend();
	}
	require_definitions(scope, block->declarations);
}

/* Its parameters are in the scope already. Appends its ports' signals to the lists. */
static void expand_process(struct scope *scope, struct declaration *process, GPtrArray *inputs,
			   GPtrArray *outputs)
{
	struct declaration *port;

	for_each(port, process->inputs) {
		struct meaning *meaning = declare_signal(scope, port);

		meaning->is_input = true;
		append(inputs, meaning->signal);
	}
	for_each(port, process->outputs)
		append(outputs, declare_signal(scope, port)->signal);
	process->is_used = true;
	process->is_being_expanded = true;
	expand_block(scope, process->body);
	process->is_being_expanded = false;
	require_definitions(scope, process->outputs);
}

static void require_count(const struct expression *call, const char *what, guint has, guint given)
{
	if (has != given)
		fail(call->span.line, "%s has %u %s%s, not %u", call->name, has, what,
		     has == 1 ? "" : "s", given);
}

/* Returns a flow for each output. */
GPtrArray *call(struct scope *scope, const struct expression *call, guint results)
{
	const struct meaning *meaning = look_up(scope, call);
	struct declaration *process = meaning->declaration, *port;
	GPtrArray *inputs = new_list(), *outputs = new_list(), *flows = new_list();
	struct signal *signal;
	struct scope *inner;

	if (!meaning->scope)
		fail(call->span.line, "%s is not a process", call->name);
	if (process->is_being_expanded)
		fail(call->span.line, "%s calls itself", call->name);
	require_count(call, "parameter", process->parameters->len, call->parameters->len);
	require_count(call, "input", process->inputs->len, call->arguments->len);
	require_count(call, "output", process->outputs->len, results);

	inner = new_scope(meaning->scope, text_of("%s.", process->name), false);
	for_each(port, process->parameters)
		declare_constant(inner, port,
				 constant_of(scope, call->parameters->pdata[port_index], port->type));
	expand_process(inner, process, inputs, outputs);
	for_each(signal, inputs) {
		port = process->inputs->pdata[signal_index];
		define_signal(scope, signal, port->span,
			      flow_of(scope, call->arguments->pdata[signal_index], signal->clock, NULL));
	}
	for_each(signal, outputs) {
		mention(scope, signal);
		append(flows, new_copy(struct flow, signal->type, signal->clock, signal->value,
				       .span = call->span));
	}
	return flows;
}

/* Unless one is chosen, it is the one that the file is named after, or else the last. */
static struct declaration *main_process(const GPtrArray *declarations, const char *chosen)
{
	char *stem = keep(g_path_get_basename(source.path), g_free);
	struct declaration *declaration, *last = NULL;

	stem[strcspn(stem, ".")] = '\0';
	for_each(declaration, declarations) {
		if (declaration->token != T_PROCESS)
			continue;
		if (!g_ascii_strcasecmp(declaration->name, chosen ?: stem))
			return declaration;
		last = declaration;
	}
	if (chosen || !last)
		fail(0, "there is no process%s", chosen ? text_of(" called %s", chosen) : "");
	return last;
}

static struct node *parameter_value(const struct declaration *parameter, const char *text)
{
	gint64 number;

	if (parameter->type == INTEGER) {
		if (g_ascii_string_to_signed(text, 10, G_MININT32, G_MAXINT32, &number, NULL))
			return integer(number);
	} else if (!g_ascii_strcasecmp(text, "true")) {
		return always;
	} else if (!g_ascii_strcasecmp(text, "false") && parameter->type == BOOLEAN) {
		return never;
	}
	fail(parameter->span.line, "'%s' is not a value for the parameter %s", text, parameter->name);
}

static void declare_given_parameters(struct scope *scope, const struct declaration *process,
				     const GPtrArray *settings)
{
	GHashTable *given = new_table(g_str_hash, g_str_equal);
	struct declaration *parameter;
	const char *setting;

	for_each(parameter, process->parameters)
		g_hash_table_insert(given, (void *)parameter->name, NULL);
	for_each(setting, settings) {
		int length = strcspn(setting, "=");
		char *name = text_of("%.*s", length, setting);

		if (g_hash_table_insert(given, name, (void *)setting + length + !!setting[length]))
			fail(process->span.line, "%s has no parameter %s", process->name, name);
	}
	for_each(parameter, process->parameters) {
		const char *text = g_hash_table_lookup(given, parameter->name);

		if (!text)
			fail(parameter->span.line, "the parameter needs a value: --param %s=VALUE",
			     parameter->name);
		declare_constant(scope, parameter, parameter_value(parameter, text));
	}
}

static void warn_of_unused(const GPtrArray *declarations, const char *main_name);

static void warn_of_unused_in(const struct block *block, const char *main_name)
{
	const struct equation *equation;

	warn_of_unused(block->declarations, main_name);
	for_each(equation, block->equations)
		if (equation->block)
			warn_of_unused_in(equation->block, main_name);
}

static void warn_of_unused(const GPtrArray *declarations, const char *main_name)
{
	const struct declaration *process;

	for_each(process, declarations) {
		if (process->is_used)
			warn_of_unused_in(process->body, main_name);
		else if (process->token == T_PROCESS)
			warn(process->span.line, "%s does not use %s, so that is not checked", main_name,
			     process->name);
	}
}

struct program *expand(GPtrArray *declarations, const struct selection *selection)
{
	struct declaration *process = main_process(declarations, selection->process);
	struct program *program = new_copy(struct program, process->name, new_list(), new_list(),
					   new_list(), new_list(), new_list(), new_list(), new_list());
	struct scope *file = new_copy(struct scope, program, NULL, new_table(g_str_hash, g_str_equal),
				      "");
	struct scope *scope = new_scope(file, "", true);
	struct signal *input;

	depth = 0;
	operations = 0;
	declare_all(file, declarations);
	declare_given_parameters(scope, process, selection->parameters);
	expand_process(scope, process, program->inputs, program->outputs);
	for_each(input, program->inputs)
		define(program, input->value, leaf(INPUT, input->type == INTEGER, input_index), NULL);
	if (!selection->process)
		warn_of_unused(declarations, process->name);
	return program;
}
