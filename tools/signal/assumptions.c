// SPDX-License-Identifier: GPL-2.0
/*
 * Picks the clock constraints that are the callers' to keep: those that the top process states
 * on its inputs, and those that an operation on them implies. None may depend on state.
 */
#include "program.h"

/* Each is nearer to the inputs than the one before. */
enum likeness {
	UNLIKE,
	OUTPUT_IN_STEP,		/* an output with the clock of an input */
	IN_STEP,		/* another signal with the clock of an input */
	ALIAS,			/* and with its values too */
	LIKENESSES,
};

struct survey {
	const struct program *program;
	struct node *const *solved;	/* by id */
	bool *has_state;		/* by id */

	/* For each mention and likeness, how many before it are less like an input than that. */
	guint (*below)[LIKENESSES];
};

static struct node *solved_in(const struct survey *survey, const struct node *node)
{
	return survey->solved[node->id];
}

/* The input whose clock this is, if there is one. */
static const struct signal *input_with(const struct survey *survey, const struct node *clock)
{
	clock = solved_in(survey, clock);
	return clock->operation == PRESENT ? survey->program->inputs->pdata[clock->value] : NULL;
}

static enum likeness likeness_of(const struct survey *survey, const struct signal *signal,
				 bool is_output)
{
	const struct signal *input = input_with(survey, signal->clock);

	if (!input)
		return UNLIKE;
	if (is_output)
		return OUTPUT_IN_STEP;
	return solved_in(survey, signal->value) == solved_in(survey, input->value) ? ALIAS : IN_STEP;
}

static void count_mentions(struct survey *survey)
{
	const struct program *program = survey->program;
	GHashTable *outputs = new_table(NULL, NULL);
	struct signal *signal;

	for_each(signal, program->outputs)
		g_hash_table_add(outputs, signal);
	survey->below = (void *)new_array(guint, (program->mentions->len + 1) * LIKENESSES);
	for_each(signal, program->mentions) {
		enum likeness likeness = likeness_of(survey, signal,
						     g_hash_table_contains(outputs, signal));

		for (enum likeness bar = UNLIKE; bar < LIKENESSES; bar++)
			survey->below[signal_index + 1][bar] = survey->below[signal_index][bar] +
							       (likeness < bar);
	}
}

static void find_state(struct survey *survey)
{
	const struct node *node;

	survey->has_state = new_array(bool, all_nodes->len);
	for_each(node, all_nodes) {
		survey->has_state[node->id] = node->operation == MEMORY;
		for (int i = 0; i < 3 && node->operands[i]; i++)
			survey->has_state[node->id] |= survey->has_state[node->operands[i]->id];
	}
}

/* That of the signal that is least like an input. */
static enum likeness likeness_among(const struct survey *survey, struct mentions mentions)
{
	enum likeness bar = ALIAS;

	while (survey->below[mentions.end][bar] != survey->below[mentions.first][bar])
		bar--;
	return bar;
}

static bool is_on_inputs(const struct survey *survey, const struct constraint *constraint)
{
	enum likeness a = likeness_among(survey, constraint->mentions[0]);
	enum likeness b = likeness_among(survey, constraint->mentions[1]);

	if (constraint->origin == STATED)
		return constraint->is_in_top && MAX(a, b) == ALIAS && MIN(a, b) >= IN_STEP;
	if (constraint->origin != IMPLIED)
		return false;
	return (constraint->is_in_top && MIN(a, b) != UNLIKE) ||
	       (input_with(survey, constraint->clocks[0]) && input_with(survey, constraint->clocks[1]));
}

/* A caller knows the inputs' names, and not those of a local signal or of a callee's port. */
static const char *message_for(const struct survey *survey, const struct check *check)
{
	const struct constraint *constraint = check->constraint;
	const struct signal *a = input_with(survey, constraint->clocks[0]);
	const struct signal *b = input_with(survey, constraint->clocks[1]);

	return a && b ? relation_text(constraint->relation, a->name, b->name) : check->message;
}

/* @solved gives what each node is when no constraint is taken for granted. */
GPtrArray *find_assumptions(const struct program *program, struct node *const *solved)
{
	struct survey survey = { .program = program, .solved = solved };
	GPtrArray *assumptions = new_list();
	const struct check *check;

	count_mentions(&survey);
	find_state(&survey);
	for_each(check, program->checks) {
		struct node *fails = solved_in(&survey, check->fails);

		if (check->constraint && fails != never && !survey.has_state[fails->id] &&
		    is_on_inputs(&survey, check->constraint))
			append(assumptions, new_copy(struct check, CLOCK_CHECK, check->line,
						     message_for(&survey, check), fails,
						     .is_assumed = true));
	}
	return assumptions;
}

void print_assumptions(const struct program *program, const char *label)
{
	const struct check *check;

	for_each(check, program->assumptions)
		printf("%s:%d: %s: %s\n", source.path, check->line, label, check->message);
}
