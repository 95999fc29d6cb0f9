/* SPDX-License-Identifier: GPL-2.0 */
%define api.pure full
%define api.location.type {struct span}
%define api.value.type {union value}
%define parse.error detailed
%locations
%param {void *scanner}
%parse-param {GPtrArray **result}
%expect 0

%code requires {
#include "syntax.h"

union value {
	int token;
	gint64 number;
	const char *name;
	enum type type;
	GPtrArray *list;
	struct expression *expression;
	struct equation *equation;
	struct declaration *declaration;
	struct block *block;
};
}

%code {
/* The stack never grows, so an error can jump out of the parser. */
#define YYINITDEPTH (2 * MAX_NESTING)
#define YYMAXDEPTH YYINITDEPTH

#define YYLLOC_DEFAULT(whole, parts, count)					\
	((whole) = (count) ? YYRHSLOC(parts, 1) : YYRHSLOC(parts, 0),		\
	 (whole).end = YYRHSLOC(parts, count).end)

#define expression(kind, where, ...) \
	new_copy(struct expression, .token = kind, .span = where, __VA_ARGS__)
#define operation(kind, where, ...) expression(kind, where, .operands = { __VA_ARGS__ })
#define equation(kind, where, ...) \
	new_copy(struct equation, .token = kind, .span = where, __VA_ARGS__)
#define declaration(kind, where, ...) \
	new_copy(struct declaration, .token = kind, .span = where, __VA_ARGS__)
#define list_of(item) append(new_list(), item)

int yylex(union value *value, struct span *span, void *scanner);

static void yyerror(struct span *span, void *scanner, GPtrArray **result, const char *message)
{
	if (g_str_equal(message, "memory exhausted"))
		fail(span->line, "the nesting is deeper than the limit of %d", MAX_NESTING);
	fail(span->line, "%s", message);
}

static GPtrArray *extend(GPtrArray *list, GPtrArray *more)
{
	g_ptr_array_extend(list, more, NULL, NULL);
	return list;
}

static GPtrArray *of_type(GPtrArray *declarations, enum type type)
{
	struct declaration *declaration;

	for_each(declaration, declarations)
		declaration->type = type;
	return declarations;
}

static struct expression *with_initial(struct expression *memory, struct expression *initial)
{
	if ((memory->token != '$' && memory->token != T_CELL) || memory->initial)
		fail(initial->span.line,
		     "init must follow a delay or a cell; put a cell's condition in parentheses");
	memory->initial = initial;
	memory->span.end = initial->span.end;
	return memory;
}

static struct equation *relate(struct equation *chain, int relation, struct expression *clock)
{
	if (chain->token != relation)
		fail(clock->span.line, "each relation between clocks needs an equation of its own");
	append(chain->operands, clock);
	return chain;
}
}

%token <name> T_NAME "name"
%token <number> T_NUMBER "number"
%token T_AND "and" T_ASSERT "assert" T_BOOLEAN "boolean" T_CELL "cell" T_CONSTANT "constant"
%token T_DEFAULT "default" T_ELSE "else" T_END "end" T_EVENT "event" T_FALSE "false" T_IF "if"
%token T_INIT "init" T_INTEGER "integer" T_MODULO "modulo" T_NOT "not" T_OR "or"
%token T_PROCESS "process" T_THEN "then" T_TRUE "true" T_WHEN "when" T_WHERE "where" T_XOR "xor"
%token T_OPEN "(|" T_CLOSE "|)" T_DEFINE ":=" T_DIFFERENT "/=" T_AT_MOST "<=" T_AT_LEAST ">="
%token T_SYNCHRONOUS "^=" T_WITHIN "^<" T_AROUND "^>" T_EXCLUSIVE "^#"
%token T_UNION "^+" T_DIFFERENCE "^-" T_INTERSECTION "^*"

%left "default"
%left "when"
%left "^+" "^-"
%left "^*"
%precedence CONDITION
%precedence "else"
%left "xor"
%left "or"
%left "and"
%precedence "not"
%nonassoc '=' "/=" '<' "<=" '>' ">="
%left '+' '-'
%left '*' '/' "modulo"
%precedence SIGN
%left "cell" "init"
%precedence '^'
%precedence '$'

%type <token> relation
%type <type> type
%type <list> units unit locals local constants ports port_groups group signals static_ports
%type <list> inputs outputs equations some_equations arguments expressions static_arguments
%type <declaration> process constant signal
%type <block> block
%type <equation> equation chain
%type <expression> expression primary initial

%%

file:		units				{ *result = $1; }

units:		%empty				{ $$ = new_list(); }
	|	units unit			{ $$ = extend($1, $2); }
	|	units ';'

unit:		process				{ $$ = list_of($1); }
	|	"constant" type constants	{ $$ = of_type($3, $2); }

process:	"process" T_NAME '=' static_ports '(' inputs outputs ')' block {
			$$ = declaration(T_PROCESS, @2, .name = $2, .parameters = $4, .inputs = $6,
					 .outputs = $7, .body = $9);
		}

static_ports:	%empty				{ $$ = new_list(); }
	|	'{' ports '}'			{ $$ = $2; }

inputs:		%empty				{ $$ = new_list(); }
	|	'?' ports			{ $$ = $2; }

outputs:	%empty				{ $$ = new_list(); }
	|	'!' ports			{ $$ = $2; }

ports:		%empty				{ $$ = new_list(); }
	|	port_groups
	|	port_groups ';'

port_groups:	group
	|	port_groups ';' group		{ $$ = extend($1, $3); }

group:		type signals			{ $$ = of_type($2, $1); }

type:		"event"				{ $$ = EVENT; }
	|	"boolean"			{ $$ = BOOLEAN; }
	|	"integer"			{ $$ = INTEGER; }

signals:	signal				{ $$ = list_of($1); }
	|	signals ',' signal		{ $$ = append($1, $3); }

signal:		T_NAME				{ $$ = declaration(T_NAME, @1, .name = $1); }
	|	T_NAME "init" expression	{ $$ = declaration(T_NAME, @1, .name = $1, .value = $3); }

constants:	constant			{ $$ = list_of($1); }
	|	constants ',' constant		{ $$ = append($1, $3); }

constant:	T_NAME '=' expression		{ $$ = declaration(T_CONSTANT, @1, .name = $1, .value = $3); }

block:		"(|" equations "|)"		{ $$ = new_copy(struct block, $2, new_list()); }
	|	"(|" equations "|)" "where" locals "end"	{ $$ = new_copy(struct block, $2, $5); }

locals:		%empty				{ $$ = new_list(); }
	|	locals local			{ $$ = extend($1, $2); }
	|	locals ';'

local:		unit | group

equations:	%empty				{ $$ = new_list(); }
	|	some_equations

some_equations:	equation			{ $$ = list_of($1); }
	|	some_equations '|' equation	{ $$ = append($1, $3); }

equation:	expression ":=" expression	{ $$ = equation(T_DEFINE, @$, list_of($1), $3); }
	|	'(' expression ',' expressions ')' ":=" expression {
			$$ = equation(T_DEFINE, @$, extend(list_of($2), $4), $7);
		}
	|	expression			{ $$ = equation(T_DEFINE, @$, new_list(), $1); }
	|	"assert" expression		{ $$ = equation(T_ASSERT, @$, .expression = $2); }
	|	block				{ $$ = equation(T_OPEN, @$, .block = $1); }
	|	chain

chain:		expression relation expression	{ $$ = equation($2, @$, append(list_of($1), $3)); }
	|	chain relation expression	{ $$ = relate($1, $2, $3); }

relation:	"^="				{ $$ = T_SYNCHRONOUS; }
	|	"^<"				{ $$ = T_WITHIN; }
	|	"^>"				{ $$ = T_AROUND; }
	|	"^#"				{ $$ = T_EXCLUSIVE; }

expression:	primary
	|	expression "default" expression	{ $$ = operation(T_DEFAULT, @$, $1, $3); }
	|	expression "when" expression	{ $$ = operation(T_WHEN, @$, $1, $3); }
	|	expression "^+" expression	{ $$ = operation(T_UNION, @$, $1, $3); }
	|	expression "^-" expression	{ $$ = operation(T_DIFFERENCE, @$, $1, $3); }
	|	expression "^*" expression	{ $$ = operation(T_INTERSECTION, @$, $1, $3); }
	|	"when" expression %prec CONDITION	{ $$ = operation(T_WHEN, @$, NULL, $2); }
	|	"if" expression "then" expression "else" expression {
			$$ = operation(T_IF, @$, $2, $4, $6);
		}
	|	expression "xor" expression	{ $$ = operation(T_XOR, @$, $1, $3); }
	|	expression "or" expression	{ $$ = operation(T_OR, @$, $1, $3); }
	|	expression "and" expression	{ $$ = operation(T_AND, @$, $1, $3); }
	|	"not" expression		{ $$ = operation(T_NOT, @$, $2); }
	|	expression '=' expression	{ $$ = operation('=', @$, $1, $3); }
	|	expression "/=" expression	{ $$ = operation(T_DIFFERENT, @$, $1, $3); }
	|	expression '<' expression	{ $$ = operation('<', @$, $1, $3); }
	|	expression "<=" expression	{ $$ = operation(T_AT_MOST, @$, $1, $3); }
	|	expression '>' expression	{ $$ = operation('>', @$, $1, $3); }
	|	expression ">=" expression	{ $$ = operation(T_AT_LEAST, @$, $1, $3); }
	|	expression '+' expression	{ $$ = operation('+', @$, $1, $3); }
	|	expression '-' expression	{ $$ = operation('-', @$, $1, $3); }
	|	expression '*' expression	{ $$ = operation('*', @$, $1, $3); }
	|	expression '/' expression	{ $$ = operation('/', @$, $1, $3); }
	|	expression "modulo" expression	{ $$ = operation(T_MODULO, @$, $1, $3); }
	|	'+' expression %prec SIGN	{ $$ = operation('+', @$, expression(T_NUMBER, @1), $2); }
	|	'-' expression %prec SIGN	{ $$ = operation('-', @$, expression(T_NUMBER, @1), $2); }
	|	expression "cell" expression	{ $$ = operation(T_CELL, @$, $1, $3); }
	|	expression "init" initial	{ $$ = with_initial($1, $3); }
	|	'^' expression			{ $$ = operation('^', @$, $2); }
	|	expression '$'			{ $$ = expression('$', @$, { $1 }, .number = 1); }
	|	expression '$' T_NUMBER		{ $$ = expression('$', @$, { $1 }, .number = $3); }

initial:	primary
	|	'-' primary			{ $$ = operation('-', @$, expression(T_NUMBER, @1), $2); }

primary:	T_NUMBER			{ $$ = expression(T_NUMBER, @$, .number = $1); }
	|	"true"				{ $$ = expression(T_TRUE, @$); }
	|	"false"				{ $$ = expression(T_FALSE, @$); }
	|	T_NAME				{ $$ = expression(T_NAME, @$, .name = $1); }
	|	T_NAME static_arguments '(' arguments ')' {
			$$ = expression('(', @$, .name = $1, .parameters = $2, .arguments = $4);
		}
	|	'(' expression ')'		{ $$ = $2; $$->span = @$; }

static_arguments: %empty			{ $$ = new_list(); }
	|	'{' arguments '}'		{ $$ = $2; }

arguments:	%empty				{ $$ = new_list(); }
	|	expressions

expressions:	expression			{ $$ = list_of($1); }
	|	expressions ',' expression	{ $$ = append($1, $3); }
