// SPDX-License-Identifier: GPL-2.0
/* Makes nodes, and folds what is plain at once. GLib's types confuse checkpatch-except: SPACING */
#include <string.h>

#include "graph.h"

static GHashTable *known;

struct node *never, *always;
GPtrArray *all_nodes;

static guint hash_node(const void *key)
{
	const struct node *node = key;
	guint hash = node->value * 64U + node->operation * 2 + node->is_integer;

	for (int i = 0; i < 3 && node->operands[i]; i++)
		hash = hash * 1000003 + node->operands[i]->id;
	return hash;
}

static gboolean are_equal(const void *left, const void *right)
{
	const struct node *a = left, *b = right;

	return a->operation == b->operation && a->is_integer == b->is_integer &&
	       a->value == b->value && !memcmp(a->operands, b->operands, sizeof(a->operands));
}

static struct node *intern(struct node wanted)
{
	struct node *node = g_hash_table_lookup(known, &wanted);

	if (node)
		return node;
	wanted.id = all_nodes->len;
	node = g_memdup2(&wanted, sizeof(wanted));
	append(all_nodes, node);
	g_hash_table_add(known, node);
	return node;
}

static struct node *logic(enum operation operation, struct node *a, struct node *b)
{
	return intern((struct node){ operation, .operands = { a, b } });
}

static struct node *symmetric(enum operation operation, struct node *a, struct node *b)
{
	return a->id < b->id ? logic(operation, a, b) : logic(operation, b, a);
}

void graph_init(void)
{
	all_nodes = keep(g_ptr_array_new_with_free_func(g_free), g_ptr_array_unref);
	known = new_table(hash_node, are_equal);
	never = leaf(CONSTANT, false, false);
	always = leaf(CONSTANT, false, true);
}

struct node *leaf(enum operation operation, bool is_integer, int value)
{
	return intern((struct node){ operation, is_integer, .value = value });
}

struct node *integer(int value)
{
	return leaf(CONSTANT, true, value);
}

static struct node *truth(bool value)
{
	return value ? always : never;
}

static bool is_constant(const struct node *node)
{
	return node->operation == CONSTANT;
}

struct node *negation(struct node *a)
{
	if (is_constant(a))
		return truth(!a->value);
	return a->operation == NOT ? a->operands[0] : logic(NOT, a, NULL);
}

static bool has(const struct node *node, enum operation operation, const struct node *operand)
{
	return node->operation == operation &&
	       (node->operands[0] == operand || node->operands[1] == operand);
}

static bool are_opposite(const struct node *a, const struct node *b)
{
	return has(a, NOT, b) || has(b, NOT, a);
}

static bool implies(const struct node *a, const struct node *b)
{
	return a == b || a == never || b == always || has(a, AND, b) || has(b, OR, a);
}

struct node *both(struct node *a, struct node *b)
{
	return implies(a, b) ? a : implies(b, a) ? b : are_opposite(a, b) ? never : symmetric(AND, a, b);
}

struct node *either(struct node *a, struct node *b)
{
	return implies(a, b) ? b : implies(b, a) ? a : are_opposite(a, b) ? always : symmetric(OR, a, b);
}

struct node *differ(struct node *a, struct node *b)
{
	if (a == b || (is_constant(a) && is_constant(b)))
		return truth(a != b);
	if (a->is_integer)
		return negation(symmetric(EQUAL, a, b));
	if (is_constant(b))
		return differ(b, a);
	if (is_constant(a))
		return a->value ? negation(b) : b;
	return are_opposite(a, b) ? always : symmetric(XOR, a, b);
}

/* A constant goes on the right, so that x > 0 and x < 1 are seen to be opposites. */
struct node *less(struct node *a, struct node *b)
{
	if (a == b || (is_constant(a) && is_constant(b)))
		return truth(a->value < b->value);
	if (a == integer(G_MAXINT32) || b == integer(G_MININT32))
		return never;
	return is_constant(a) ? negation(less(b, integer(a->value + 1))) : logic(LESS, a, b);
}

struct node *choice(struct node *condition, struct node *a, struct node *b)
{
	if (is_constant(condition) || a == b)
		return condition == never ? b : a;
	if (a == always || b == always)
		return either(a == always ? condition : negation(condition), a == always ? b : a);
	if (a == never || b == never)
		return both(b == never ? condition : negation(condition), b == never ? a : b);
	return intern((struct node){ CHOICE, a->is_integer, .operands = { condition, a, b } });
}

static gint64 exactly(enum operation operation, gint64 a, gint64 b)
{
	switch (operation) {
	case ADD:
	case ADD_OVERFLOWS:
		return a + b;
	case SUBTRACT:
	case SUBTRACT_OVERFLOWS:
		return a - b;
	case DIVIDE:
		return a / b;
	case REMAINDER:
		return a % b;
	default:
		return a * b;
	}
}

/* The caller sees to it that a division cannot trap. */
struct node *arithmetic(enum operation operation, struct node *a, struct node *b)
{
	bool is_integer = operation < ADD_OVERFLOWS;
	gint64 result;

	if (!is_constant(a) || !is_constant(b))
		return intern((struct node){ operation, is_integer, .operands = { a, b } });
	result = exactly(operation, a->value, b->value);
	return is_integer ? integer(result) : truth(result != (int)result);
}

/* The same operation, on other operands. */
struct node *rebuild(const struct node *node, struct node *const operands[3])
{
	switch (node->operation) {
	case CONSTANT ... UNKNOWN:
		return (struct node *)node;
	case NOT:
		return negation(operands[0]);
	case AND:
		return both(operands[0], operands[1]);
	case OR:
		return either(operands[0], operands[1]);
	case XOR:
		return differ(operands[0], operands[1]);
	case CHOICE:
		return choice(operands[0], operands[1], operands[2]);
	case LESS:
		return less(operands[0], operands[1]);
	case EQUAL:
		return negation(differ(operands[0], operands[1]));
	default:
		return arithmetic(node->operation, operands[0], operands[1]);
	}
}

struct cone new_cone(bool stops_at_atoms)
{
	return (struct cone){ new_list(), new_table(NULL, NULL), stops_at_atoms };
}

static struct node *missing_operand(const struct cone *cone, const struct node *node)
{
	if (cone->stops_at_atoms && is_atom(node))
		return NULL;
	for (int i = 0; i < 3 && node->operands[i]; i++)
		if (place_in(cone, node->operands[i]) < 0)
			return node->operands[i];
	return NULL;
}

/* Returns the root's place. A chain can be as long as the program, so this does not recurse. */
guint cone_add(struct cone *cone, struct node *root)
{
	GSList *path = place_in(cone, root) < 0 ? g_slist_prepend(NULL, root) : NULL;

	while (path) {
		struct node *operand = missing_operand(cone, path->data);

		if (operand) {
			path = g_slist_prepend(path, operand);
			continue;
		}
		append(cone->nodes, path->data);
		g_hash_table_insert(cone->places, path->data, GINT_TO_POINTER(cone->nodes->len));
		path = g_slist_delete_link(path, path);
	}
	return place_in(cone, root);
}
