// SPDX-License-Identifier: GPL-2.0
/*
 * usage: generate SEED EQUATIONS. Writes random.sig, inputs.csv and outputs.csv.
 * It works each signal out for the whole trace, straight from the language's definition.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define INSTANTS 48
#define INPUTS 6

struct signal {
	bool is_integer;
	char text[128];
	bool present[INSTANTS];
	long value[INSTANTS];
};

enum form { FUNCTION, DELAY, WHEN, DEFAULT, CELL, CLOCKS, COUNTER, FORMS };

static struct signal *signals;
static int count;

static int below(int bound)
{
	return random() % bound;
}

static int any(bool is_integer)
{
	for (;;) {
		int which = below(2) ? below(count) : count - 1 - below(INPUTS);

		if (signals[which].is_integer == is_integer)
			return which;
	}
}

static const char *const symbols[] = {
	"+", "-", "*", "/", "modulo", "<", "<=", ">", ">=", "=", "/=", "and", "or", "xor",
};

/* Returns false if it would fail. */
static bool apply(int symbol, long a, long b, long *result)
{
	const long results[] = {
		a + b, a - b, a * b, b ? a / b : 0, b ? (a % b + b) % b : 0,
		a < b, a <= b, a > b, a >= b, a == b, a != b, a && b, a || b, a != b,
	};

	*result = results[symbol];
	return *result == (int)*result && (b || (symbol != 3 && symbol != 4));
}

static const char *literal(bool is_integer, long value)
{
	static char text[16];

	sprintf(text, "%ld", value);
	return is_integer ? text : value ? "true" : "false";
}

static bool make_function(struct signal *new)
{
	int symbol = below(14), x = any(symbol < 11), y = any(symbol < 11);

	new->is_integer = symbol < 5;
	sprintf(new->text, "(s%d when ^s%d) %s (s%d when ^s%d)", x, y, symbols[symbol], y, x);
	for (int t = 0; t < INSTANTS; t++) {
		new->present[t] = signals[x].present[t] && signals[y].present[t];
		if (!apply(symbol, signals[x].value[t], signals[y].value[t], &new->value[t]) &&
		    new->present[t])
			return false;
		new->value[t] *= new->present[t];
	}
	return true;
}

static void make_other(struct signal *new, enum form form)
{
	bool is_integer = form == COUNTER || (form != CLOCKS && below(2));
	int x = any(is_integer), y = any(is_integer), c = any(false), set = below(3);
	long memory = is_integer ? below(21) - 10 : below(2), first = memory;
	const char *init = literal(is_integer, memory);

	new->is_integer = is_integer;
	if (form == DELAY)
		sprintf(new->text, "s%d $ init %s", x, init);
	else if (form == WHEN)
		sprintf(new->text, "s%d when s%d", x, c);
	else if (form == DEFAULT)
		sprintf(new->text, "s%d default %s when s%d default s%d", x, init, c, y);
	else if (form == CELL)
		sprintf(new->text, "s%d cell s%d init %s", x, c, init);
	else if (form == CLOCKS)
		sprintf(new->text, "s%d ^%c when s%d", x, "+*-"[set], c);
	else
		sprintf(new->text, "Count{%s}(^s%d, s%d)", init, x, c);

	for (int t = 0; t < INSTANTS; t++) {
		bool has_x = signals[x].present[t], holds = signals[c].present[t] && signals[c].value[t];
		const bool presences[] = {
			[DELAY] = has_x, [WHEN] = has_x && holds, [CELL] = has_x || holds,
			[DEFAULT] = has_x || holds || signals[y].present[t], [COUNTER] = has_x || holds,
			[CLOCKS] = set == 0 ? has_x || holds : has_x && holds == (set == 1),
		};
		const long values[] = {
			[DELAY] = memory, [WHEN] = signals[x].value[t], [CLOCKS] = true,
			[DEFAULT] = has_x ? signals[x].value[t] : holds ? first : signals[y].value[t],
			[CELL] = has_x ? signals[x].value[t] : memory, [COUNTER] = holds ? 0 : memory + 1,
		};

		new->present[t] = presences[form];
		new->value[t] = presences[form] ? values[form] : 0;
		if (form == COUNTER ? new->present[t] : has_x)
			memory = form == COUNTER ? new->value[t] : signals[x].value[t];
	}
}

/* A signal that is often present keeps the later ones interesting. */
static bool make(struct signal *new)
{
	enum form form = below(FORMS + 2);
	int instants = 0;

	if (form != FUNCTION && form < FORMS)
		make_other(new, form);
	else if (!make_function(new))
		return false;
	for (int t = 0; t < INSTANTS; t++)
		instants += new->present[t];
	return instants > 4;
}

static void write_trace(const char *path, int first, int end)
{
	FILE *file = fopen(path, "w");

	for (int t = -1; t < INSTANTS; t++) {
		for (int i = first; i < end; i++) {
			if (t < 0)
				fprintf(file, "s%d", i);
			else if (signals[i].present[t])
				fputs(literal(signals[i].is_integer, signals[i].value[t]), file);
			fputc(i + 1 < end ? ',' : '\n', file);
		}
	}
	fclose(file);
}

/* The equations are in reverse, since their order must not matter. */
static void write_program(int first_output)
{
	FILE *file = fopen("random.sig", "w");

	fputs("process Random = ( ?\n", file);
	for (int i = 0; i < count; i++)
		if (i < INPUTS || i >= first_output)
			fprintf(file, "%s%s s%d;\n", i == first_output ? "!\n" : "",
				signals[i].is_integer ? "integer" : "boolean", i);
	fputs(")\n", file);
	for (int i = count - 1; i >= INPUTS; i--)
		fprintf(file, "%s s%d := %s\n", i == count - 1 ? "(|" : " |", i, signals[i].text);
	fputs("|) where\n", file);
	for (int i = INPUTS; i < first_output; i++)
		fprintf(file, "%s s%d;\n", signals[i].is_integer ? "integer" : "boolean", i);
	fputs("process Count = { integer FIRST; } ( ? event tick; boolean reset; ! integer n; )\n"
	      "(| n := (0 when reset) default (n $ init FIRST) + 1 | n ^= tick ^+ when reset |);\n"
	      "end;\n", file);
	fclose(file);
}

int main(int argc, char **argv)
{
	int total = INPUTS + (argc == 3 ? atoi(argv[2]) : 0);
	int first_output = total - 500 > INPUTS ? total - 500 : INPUTS;

	if (total <= INPUTS)
		return 2;
	srandom(atoi(argv[1]));
	signals = calloc(total, sizeof(*signals));
	for (; count < INPUTS; count++) {
		signals[count].is_integer = count % 2;
		for (int t = 0; t < INSTANTS; t++) {
			signals[count].present[t] = below(4);
			signals[count].value[t] = count % 2 ? below(41) - 20 : below(2);
		}
	}
	while (count < total)
		count += make(&signals[count]);
	write_program(first_output);
	write_trace("inputs.csv", 0, INPUTS);
	write_trace("outputs.csv", first_output, count);
	return 0;
}
