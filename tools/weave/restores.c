// SPDX-License-Identifier: GPL-2.0
/*
 * A move to the stack pointer needs no check if it gives back a value that the pointer has had
 * in this function. To tell, the value is followed backwards through registers and the frame,
 * along each path, until it is copied from the stack pointer.
 */
#include "machine.h"
#include "moves.h"

#define WORD 8

/* A line that names a label: a branch, or an entry of the table that follows one. */
struct mention {
	const struct line *line;
	struct mention *next;
};

/* "Before this line, that place must hold a value that came from the stack pointer." */
struct claim {
	const struct line *line;
	struct place place;
	struct claim *next_at_line, *next_open;
};

struct search {
	const struct weaver *weaver;
	const struct line *first, *end;		/* of the function */
	bool is_moved;				/* on its way, the value was changed by a sum */
	struct claim **claims;			/* for each line */
	struct claim *open;
};

static struct moves moves_of(const struct line *line)
{
	const char *operands[MAX_OPERANDS + 1];
	const char *text = line->operands;
	struct moves moves = {};

	if (line->callee) {
		/* GCC may know that a function of the same unit leaves the register alone. */
		if (symbol_named(line->callee)->unit != scope)
			add_change(&moves, register_plus(mover.result, 0));
		return moves;
	}
	for (size_t i = 0; i < ARRAY_SIZE(operands); i++) {
		size_t length = 0;

		text += strspn(text, " \t");
		for (int depth = 0; i < MAX_OPERANDS && text[length] && (depth || text[length] != ',');
		     length++)
			depth += !!strchr("([{", text[length]) - !!strchr(")]}", text[length]);
		operands[i] = checked(strndup(text, length));
		text += length + (text[length] == ',');
	}
	mover.read_moves(&moves, line, operands);
	for (size_t i = 0; i < ARRAY_SIZE(operands); i++)
		free((char *)operands[i]);
	return moves;
}

static bool is_register(struct place place, int number)
{
	return place.kind == REGISTER && place.number == number;
}

/* Names a word from the frame pointer, if its own base was made from that in the same block. */
static struct place in_frame(const struct search *search, const struct line *line, struct place word)
{
	while (word.kind == MEMORY && word.number != mover.frame_pointer && --line > search->first &&
	       !is_jump_label(line->label)) {
		struct moves moves = is_instruction(line) ? moves_of(line) : (struct moves){};

		for (size_t i = 0; i < moves.count; i++) {
			if (!is_register(moves.items[i].to, word.number))
				continue;
			if (moves.items[i].from.kind != REGISTER || moves.items[i].from.is_inexact)
				return word;
			word.number = moves.items[i].from.number;
			word.offset += moves.items[i].from.offset;
			break;
		}
	}
	return word;
}

static void claim(struct search *search, const struct line *line, struct place place)
{
	struct claim **list = &search->claims[line - search->first], *claim;

	for (claim = *list; claim; claim = claim->next_at_line)
		if (claim->place.kind == place.kind && claim->place.number == place.number &&
		    claim->place.offset == place.offset)
			return;
	claim = checked(malloc(sizeof(*claim)));
	*claim = (struct claim){ line, place, *list, search->open };
	*list = search->open = claim;
}

/* @line reads the value there. Returns false if it cannot come from the stack pointer. */
static bool follow(struct search *search, const struct line *line, struct place from)
{
	from = in_frame(search, line, from);
	if (from.kind == UNKNOWN || (from.kind == MEMORY && from.number != mover.frame_pointer))
		return false;
	if (from.kind == REGISTER) {
		search->is_moved |= from.offset || from.is_inexact;
		from = register_plus(from.number, 0);
	}
	if (!is_register(from, mover.stack_pointer))
		claim(search, line, from);
	return true;
}

/* Carries a claim from after an instruction to before it. Returns false if it is untrue. */
static bool cross(struct search *search, const struct line *line, struct place place)
{
	struct moves moves = moves_of(line);
	bool is_written = false;

	for (size_t i = 0; i < moves.count; i++) {
		struct place to = moves.items[i].to;

		if (to.kind != place.kind)
			continue;
		to = in_frame(search, line, to);
		if (to.number != place.number || to.offset < place.offset ||
		    to.offset >= place.offset + WORD)
			continue;
		if (to.offset != place.offset || !follow(search, line, moves.items[i].from))
			return false;
		is_written = true;
	}
	if (!is_written)
		claim(search, line, place);
	return true;
}

/* Carries a claim to each place from which the label is reached. */
static void spread(struct search *search, const struct line *label, struct place place)
{
	const struct tables *tables = &search->weaver->tables;

	for (const struct mention *mention = symbol_named(label->label)->mentions; mention;
	     mention = mention->next)
		if (mention->line > search->first && mention->line < search->end)
			claim(search, mention->line + 1, place);
	/* Only its first call is sure to be one that can raise. */
	for (size_t i = 0; i < tables->count; i++)
		if (!strcmp(tables->regions[i].pad, label->label))
			for (const struct line *line = search->first; line < search->end; line++)
				if (*line->label && !strcmp(line->label, tables->regions[i].start))
					claim(search, line, place);
}

/* -dA lists a block's predecessors at its start. */
static bool bars_falling_through(const struct line *line)
{
	return starts_with(line->text, machine.comment) &&
	       starts_with(line->text + strlen(machine.comment), " PRED:") &&
	       !find_word(line->text, "FALLTHRU");
}

static bool claims_hold(struct search *search)
{
	for (const struct claim *open; (open = search->open);) {
		const struct line *before = open->line - 1;

		search->open = open->next_open;
		/* What the caller left there is nothing that this function saved. */
		if (open->line == search->first)
			return false;
		if (is_instruction(before)) {
			if (!cross(search, before, open->place))
				return false;
			continue;
		}
		if (is_jump_label(before->label))
			spread(search, before, open->place);
		if (!bars_falling_through(before))
			claim(search, before, open->place);
	}
	return true;
}

static void note_mention(const struct line *line)
{
	const char *label = strstr(line->operands, ".L");
	struct mention *mention;

	if (!label || !is_jump_label(label))
		return;
	mention = checked(malloc(sizeof(*mention)));
	*mention = (struct mention){ line, symbol_at(label)->mentions };
	symbol_at(label)->mentions = mention;
}

static enum stack_move trace(const struct weaver *weaver, const struct line *line, struct place from)
{
	struct symbol *function = symbol_named(weaver->function->name);
	struct search search = { weaver, function->label, function->label };
	bool holds, is_vast = false;

	for (; !is(search.end, ".cfi_endproc"); search.end++) {
		if (!function->has_noted_mentions)
			note_mention(search.end);
		is_vast |= mover.makes_vast_frame(search.end);
	}
	function->has_noted_mentions = true;
	/* Its words cannot be told apart. It is too large for a kernel's stack, so this never runs. */
	if (is_vast)
		return NO_GROWTH;
	search.claims = checked(calloc(search.end - search.first + 1, sizeof(*search.claims)));
	holds = follow(&search, line, from) && claims_hold(&search);
	for (long i = 0; i <= search.end - search.first; i++) {
		for (struct claim *claim = search.claims[i], *next; claim; claim = next) {
			next = claim->next_at_line;
			free(claim);
		}
	}
	free(search.claims);
	return !holds ? UNKNOWN_MOVE : search.is_moved ? GROWTH_BY_COPY : NO_GROWTH;
}

/* In an epilogue, the compiler says at once that the stack pointer again locates the frame. */
static bool ends_frame(const struct line *line)
{
	while (!is_instruction(++line) && !is_jump_label(line->label) && !is(line, ".cfi_endproc"))
		if ((is(line, ".cfi_def_cfa") || is(line, ".cfi_restore")) &&
		    atoi(line->operands) == mover.stack_pointer)
			return true;
	return false;
}

static enum stack_move classify_source(const struct weaver *weaver, const struct line *line,
				       struct place from)
{
	/* An epilogue starts a little under the frame pointer, at the saved registers. */
	if (from.kind == REGISTER && !from.is_inexact && from.offset >= -UNCHECKED_BYTES) {
		if (from.number == mover.stack_pointer ||
		    (from.number == mover.frame_pointer && weaver->has_frame_pointer))
			return NO_GROWTH;
		from.offset = 0;
	}
	return trace(weaver, line, from);
}

/* For an instruction that is not the plain arithmetic by which a frame is made. */
enum stack_move classify_move(const struct weaver *weaver, const struct line *line)
{
	enum stack_move worst = NO_GROWTH;
	struct moves moves;

	if (!mover.may_write_stack_pointer(line))
		return NO_GROWTH;
	moves = moves_of(line);
	for (size_t i = 0; i < moves.count; i++) {
		if (is_register(moves.items[i].to, mover.stack_pointer) && !ends_frame(line)) {
			enum stack_move move = classify_source(weaver, line, moves.items[i].from);

			worst = MAX(worst, move);
		}
	}
	return worst;
}

void refuse_unless_restore(const struct weaver *weaver, const struct line *line)
{
	if (classify_move(weaver, line) != NO_GROWTH)
		refuse_stack_change(line);
}
