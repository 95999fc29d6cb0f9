/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What a step computes, as shared expressions over booleans and 32-bit integers.
 * Every operation is total: arithmetic wraps, and its failure is a node of its own.
 */
#ifndef _SIGNAL_GRAPH_H
#define _SIGNAL_GRAPH_H

#include "support.h"

enum operation {
	CONSTANT,
	PRESENT, INPUT,		/* of the input with this index */
	MEMORY,			/* as the last step left it */
	UNKNOWN,		/* stands for another node, until the program is scheduled */
	NOT, AND, OR, XOR, CHOICE,
	LESS, EQUAL,
	ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER,
	ADD_OVERFLOWS, SUBTRACT_OVERFLOWS, MULTIPLY_OVERFLOWS,
};

/* Equal nodes are the same node. */
struct node {
	enum operation operation;
	bool is_integer;
	int value;		/* a constant's, or a leaf's index */
	struct node *operands[3];
	guint id;		/* its place in all_nodes, which is after its operands */
};

extern GPtrArray *all_nodes;
extern struct node *never, *always;

void graph_init(void);
struct node *leaf(enum operation operation, bool is_integer, int value);
struct node *integer(int value);
struct node *negation(struct node *a);
struct node *both(struct node *a, struct node *b);
struct node *either(struct node *a, struct node *b);
struct node *differ(struct node *a, struct node *b);
struct node *less(struct node *a, struct node *b);
struct node *choice(struct node *condition, struct node *a, struct node *b);
struct node *arithmetic(enum operation operation, struct node *a, struct node *b);
struct node *rebuild(const struct node *node, struct node *const operands[3]);

/* A boolean that is not made of other booleans. */
static inline bool is_atom(const struct node *node)
{
	return node->operation != CONSTANT && (node->operation < NOT || node->operation > CHOICE);
}

/* Some nodes, and all that they need, each after its operands. */
struct cone {
	GPtrArray *nodes;
	GHashTable *places;
	bool stops_at_atoms;
};

struct cone new_cone(bool stops_at_atoms);
guint cone_add(struct cone *cone, struct node *root);

/* Returns -1 if the node is not in it. */
static inline int place_in(const struct cone *cone, const struct node *node)
{
	return GPOINTER_TO_INT(g_hash_table_lookup(cone->places, node)) - 1;
}

#endif
