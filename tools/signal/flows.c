// SPDX-License-Identifier: GPL-2.0
/*
 * Gives each expression a type, a clock and a value. A need says when the value is used:
 * arithmetic can fail only then, so "(a / b) when b /= 0" is safe.
 */
#include "expand.h"

#define MAX_DELAY 1024

void require_type(struct flow flow, enum type type)
{
	static const char *const names[] = { "an event", "a boolean", "an integer" };

	if (type == EVENT ? flow.value != always : (flow.type == INTEGER) != (type == INTEGER))
		fail(flow.span.line, "%s is %s, where %s is needed", excerpt(flow.span),
		     names[flow.type], names[type]);
}

static enum type common_type(struct flow a, struct flow b)
{
	require_type(b, MAX(a.type, BOOLEAN));
	return MAX(a.type, b.type);
}

static struct flow constant(enum type type, struct node *value)
{
	return (struct flow){ type, never, value, .is_elastic = true };
}

static struct flow event(struct node *clock)
{
	return (struct flow){ EVENT, clock, .value = always };
}

/* When it has a value. */
static struct node *availability(struct flow flow)
{
	return flow.is_elastic ? always : flow.clock;
}

static struct flow flow_within(struct scope *scope, const struct expression *expression,
			       struct node *need)
{
	struct node *later;
	struct flow flow;

	if (!expression->operands[0] && !expression->operands[1])
		return flow_of(scope, expression, need, NULL);
	later = new_unknown(scope->program, NULL, expression->span.line, false, false);
	flow = flow_of(scope, expression, later, NULL);
	define(scope->program, later, both(need, availability(flow)), NULL);
	return flow;
}

/* For one that is needed whenever it is present. */
struct flow flow_alone(struct scope *scope, const struct expression *expression)
{
	return flow_within(scope, expression, always);
}

/* An elastic one gets a clock of its own, which the rest of the program must determine. */
struct flow rigid_flow(struct scope *scope, const struct expression *expression)
{
	struct flow flow = flow_alone(scope, expression), rigid = flow;

	if (flow.is_elastic) {
		rigid.is_elastic = false;
		rigid.clock = new_unknown(scope->program, excerpt(flow.span), flow.span.line, true,
					  false);
		include(scope, DEFINED, flow, rigid);
	}
	return rigid;
}

static struct node *clock_of(struct scope *scope, const struct expression *expression)
{
	return rigid_flow(scope, expression).clock;
}

/* When the condition is present and true. */
static struct node *instants_of(struct scope *scope, const struct expression *expression)
{
	struct flow condition = flow_alone(scope, expression);

	require_type(condition, BOOLEAN);
	return both(availability(condition), condition.value);
}

struct node *constant_of(struct scope *scope, const struct expression *expression, enum type type)
{
	GPtrArray *checks = scope->program->checks;
	guint before = checks->len;
	struct flow flow = flow_of(scope, expression, always, NULL);

	require_type(flow, type);
	if (!flow.is_elastic || flow.clock != never || flow.value->operation != CONSTANT)
		fail(flow.span.line, "%s is not a constant", excerpt(flow.span));
	if (checks->len != before)
		fail(flow.span.line, "%s: %s", check_name(checks->pdata[before]), excerpt(flow.span));
	return flow.value;
}

/* The operands of a function are present together. */
static struct flow function_of(struct scope *scope, struct flow a, struct flow b, enum type type,
			       struct node *value)
{
	struct flow result = a.is_elastic && !b.is_elastic ? b : a;

	if (a.is_elastic && b.is_elastic)
		result.clock = either(a.clock, b.clock);
	else
		synchronize(scope, IMPLIED, a, b);
	result.mentions = mentions_of_both(a, b);
	result.type = type;
	result.value = value;
	return result;
}

static struct flow logic(struct scope *scope, const struct expression *expression, struct node *need)
{
	int token = expression->token;
	struct flow a = flow_of(scope, expression->operands[0], need, NULL), b;

	require_type(a, BOOLEAN);
	if (token == T_NOT)
		return (struct flow){ BOOLEAN, a.clock, negation(a.value), .is_elastic = a.is_elastic };
	if (token != T_XOR)
		need = both(need, token == T_AND ? a.value : negation(a.value));
	b = flow_of(scope, expression->operands[1], need, NULL);
	require_type(b, BOOLEAN);
	return function_of(scope, a, b, BOOLEAN,
			   (token == T_AND ? both : token == T_OR ? either : differ)(a.value, b.value));
}

static struct flow comparison(struct scope *scope, const struct expression *expression,
			      struct node *need)
{
	int token = expression->token;
	struct flow a = flow_of(scope, expression->operands[0], need, NULL);
	struct flow b = flow_of(scope, expression->operands[1], need, NULL);
	struct node *value;

	if (token != '=' && token != T_DIFFERENT)
		require_type(a, INTEGER);
	common_type(a, b);
	value = token == '=' || token == T_DIFFERENT ? differ(a.value, b.value) :
		token == '<' || token == T_AT_LEAST ? less(a.value, b.value) : less(b.value, a.value);
	if (token == '=' || token == T_AT_LEAST || token == T_AT_MOST)
		value = negation(value);
	return function_of(scope, a, b, BOOLEAN, value);
}

static void guard(struct scope *scope, const struct expression *expression, enum check_kind kind,
		  struct node *fails)
{
	if (fails != never)
		add_check(scope->program, kind, expression->span.line, fails, excerpt(expression->span));
}

static struct node *is(struct node *node, int value)
{
	return negation(differ(node, integer(value)));
}

/* Where the processor would trap, it divides by 1. The result of modulo has the divisor's sign. */
static struct node *division(struct scope *scope, const struct expression *expression,
			     struct node *need, struct node *a, struct node *b)
{
	struct node *by_zero = is(b, 0), *overflows = both(is(b, -1), is(a, G_MININT32));
	struct node *divisor = choice(either(by_zero, overflows), integer(1), b), *rest, *is_wrong;

	guard(scope, expression, DIVISION_CHECK, both(need, by_zero));
	if (expression->token == '/') {
		guard(scope, expression, OVERFLOW_CHECK, both(need, overflows));
		return arithmetic(DIVIDE, a, divisor);
	}
	rest = arithmetic(REMAINDER, a, divisor);
	is_wrong = choice(less(b, integer(0)), less(integer(0), rest), less(rest, integer(0)));
	return choice(is_wrong, arithmetic(ADD, rest, b), rest);
}

static struct flow calculation(struct scope *scope, const struct expression *expression,
			       struct node *need)
{
	const struct expression *left = expression->operands[0], *right = expression->operands[1];
	int token = expression->token;
	struct node *value;
	struct flow a, b;

	if (token == '-' && left->token == T_NUMBER && !left->number && right->token == T_NUMBER)
		return constant(INTEGER, integer(-right->number));
	a = flow_of(scope, left, need, NULL);
	b = flow_of(scope, right, need, NULL);
	require_type(a, INTEGER);
	require_type(b, INTEGER);
	if (token == '/' || token == T_MODULO) {
		value = division(scope, expression, need, a.value, b.value);
	} else {
		enum operation operation = token == '+' ? ADD : token == '-' ? SUBTRACT : MULTIPLY;

		value = arithmetic(operation, a.value, b.value);
		guard(scope, expression, OVERFLOW_CHECK,
		      both(need, arithmetic(operation - ADD + ADD_OVERFLOWS, a.value, b.value)));
	}
	return function_of(scope, a, b, INTEGER, value);
}

static struct flow conditional(struct scope *scope, const struct expression *expression,
			       struct node *need)
{
	struct flow condition = flow_of(scope, expression->operands[0], need, NULL), a, b;

	require_type(condition, BOOLEAN);
	a = flow_of(scope, expression->operands[1], both(need, condition.value), NULL);
	b = flow_of(scope, expression->operands[2], both(need, negation(condition.value)), NULL);
	a = function_of(scope, a, b, common_type(a, b), a.value);
	return function_of(scope, condition, a, a.type, choice(condition.value, a.value, b.value));
}

static struct flow sampling(struct scope *scope, const struct expression *expression,
			    struct node *need)
{
	struct flow flow = expression->operands[0] ?
		flow_of(scope, expression->operands[0], need, NULL) : constant(EVENT, always);

	flow.clock = both(availability(flow), instants_of(scope, expression->operands[1]));
	flow.is_elastic = false;
	return flow;
}

/* A chain of them is taken as a whole, so that its value is tried from the left, as by "else if". */
static struct flow merge(struct scope *scope, const struct expression *expression, struct node *need)
{
	GPtrArray *operands = new_list();
	struct flow whole, *flows;

	for (; expression->token == T_DEFAULT; expression = expression->operands[0])
		append(operands, expression->operands[1]);
	append(operands, (void *)expression);
	flows = new_array(struct flow, operands->len);
	for (guint i = operands->len; i--; ) {
		flows[i] = flow_within(scope, operands->pdata[i], need);
		need = both(need, negation(availability(flows[i])));
		common_type(flows[operands->len - 1], flows[i]);
	}
	whole = flows[0];
	for (guint i = 1; i < operands->len; i++)
		whole = (struct flow){
			MAX(flows[i].type, whole.type), either(flows[i].clock, whole.clock),
			choice(availability(flows[i]), flows[i].value, whole.value),
			.is_elastic = flows[i].is_elastic || whole.is_elastic,
		};
	return whole;
}

/* Returns the value that the flow had at its last instant before this one. */
static struct node *remember(struct scope *scope, struct flow flow, struct node *initial)
{
	GPtrArray *memories = scope->program->memories;
	struct node *now = leaf(MEMORY, flow.type == INTEGER, memories->len);

	descend(flow.span.line);
	ascend();
	append(memories, new_copy(struct memory, excerpt(flow.span), now, initial, flow.clock,
				  choice(flow.clock, flow.value, now)));
	return now;
}

static struct flow memory(struct scope *scope, const struct expression *expression,
			  const struct signal *defined)
{
	struct flow flow = rigid_flow(scope, expression->operands[0]);
	struct node *initial;

	flow.type = MAX(flow.type, BOOLEAN);
	if (expression->initial) {
		initial = constant_of(scope, expression->initial, flow.type);
	} else if (defined && defined->initial) {
		require_type(flow, MAX(defined->type, BOOLEAN));
		initial = defined->initial;
	} else {
		fail(expression->span.line, "%s needs a first value; add init and a constant",
		     excerpt(expression->span));
	}

	if (expression->token == T_CELL) {
		flow.value = choice(flow.clock, flow.value, remember(scope, flow, initial));
		flow.clock = either(flow.clock, instants_of(scope, expression->operands[1]));
		return flow;
	}
	if (expression->number < 1 || expression->number > MAX_DELAY)
		fail(expression->span.line, "a delay is from 1 to %d instants", MAX_DELAY);
	for (int i = 0; i < expression->number; i++)
		flow.value = remember(scope, flow, initial);
	return flow;
}

static struct flow clock_operation(struct scope *scope, const struct expression *expression)
{
	const struct expression *first = expression->operands[0];
	struct node *a, *b;

	/* ^0 is SIGNAL's name for the empty clock. */
	if (expression->token == '^' && first->token == T_NUMBER && !first->number)
		return event(never);
	a = clock_of(scope, first);
	if (expression->token == '^')
		return event(a);
	b = clock_of(scope, expression->operands[1]);
	return event(expression->token == T_UNION ? either(a, b) :
		     both(a, expression->token == T_INTERSECTION ? b : negation(b)));
}

static struct flow dispatch(struct scope *scope, const struct expression *expression,
			    struct node *need, const struct signal *defined)
{
	switch (expression->token) {
	case T_NUMBER:
		if (expression->number > G_MAXINT32)
			fail(expression->span.line, "the number does not fit in a 32-bit integer");
		return constant(INTEGER, integer(expression->number));
	case T_TRUE:
	case T_FALSE:
		return constant(BOOLEAN, expression->token == T_TRUE ? always : never);
	case T_NAME:
		return flow_named(scope, expression);
	case '(':
		return *(struct flow *)call(scope, expression, 1)->pdata[0];
	case T_NOT:
	case T_AND:
	case T_OR:
	case T_XOR:
		return logic(scope, expression, need);
	case '+':
	case '-':
	case '*':
	case '/':
	case T_MODULO:
		return calculation(scope, expression, need);
	case T_IF:
		return conditional(scope, expression, need);
	case T_WHEN:
		return sampling(scope, expression, need);
	case T_DEFAULT:
		return merge(scope, expression, need);
	case '$':
	case T_CELL:
		return memory(scope, expression, defined);
	case '^':
	case T_UNION:
	case T_DIFFERENCE:
	case T_INTERSECTION:
		return clock_operation(scope, expression);
	default:
		return comparison(scope, expression, need);
	}
}

/* @defined is the signal that the whole expression defines, if there is one. */
struct flow flow_of(struct scope *scope, const struct expression *expression, struct node *need,
		    const struct signal *defined)
{
	const GPtrArray *mentions = scope->program->mentions;
	guint before = mentions->len;
	struct flow flow;

	descend(expression->span.line);
	flow = dispatch(scope, expression, need, defined);
	ascend();
	flow.span = expression->span;
	flow.mentions = (struct mentions){ before, mentions->len };
	return flow;
}
