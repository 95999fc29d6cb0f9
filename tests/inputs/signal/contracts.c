// SPDX-License-Identifier: GPL-2.0
/*
 * usage: contracts write SEED            prints a random process, with one clause on each line
 *        contracts keep SEED [LINE...]   prints a trace that keeps the constraints on those lines
 *        contracts judge SEED <TRACE     fails unless the trace keeps all the constraints on inputs
 *
 * It knows which clauses constrain the inputs, and what they mean, without asking the compiler.
 * So keep fails if it is given the line of any other.
 */
#include <err.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof(*(array))))
#define INPUTS 3
#define MAX_CLAUSES 5
#define FIRST_LINE 2
#define INSTANTS 300
#define TRIES 2000

/* What a clause asks of the inputs X and Y, and the number K. */
enum demand { NOTHING, TOGETHER, APART, WITHIN, AT_LEAST, BELOW, SAMPLED };

/* In the text, L is another number, U and V are outputs, and S and T are local signals. */
static const struct form {
	enum demand demand;
	const char *text;
} forms[] = {
	{ TOGETHER, "X ^= Y" },
	{ TOGETHER, "(| X ^= Y |)" },
	{ TOGETHER, "U := when X < Y" },
	{ TOGETHER, "S := X $ init L | U := when S < Y" },
	{ TOGETHER, "S := X | S ^= Y" },
	{ TOGETHER, "U := when Less(X, Y)" },
	{ TOGETHER, "U := ^X | X ^= U ^= Y" },
	{ APART, "X ^# Y" },
	{ APART, "S := X | T := Y | S ^# T" },
	{ WITHIN, "X ^< Y" },
	{ WITHIN, "U := when (X default 0) < Y" },
	{ AT_LEAST, "X ^= when X >= K" },
	{ AT_LEAST, "X ^= when X + 1 > K" },
	{ AT_LEAST, "S := X | X ^= when S >= K" },
	{ BELOW, "X ^= when X < K" },
	{ SAMPLED, "U := when (X when X >= K) < Y" },

	{ NOTHING, "U := ^Divide(X)" },
	{ NOTHING, "U := ^Divide(X modulo 4 + K)" },
	{ NOTHING, "U := Same(X, Y)" },
	{ NOTHING, "U := when Less(X when X >= K, Y)" },
	{ NOTHING, "U := ^X | V := ^Y | U ^# V" },
	{ NOTHING, "U := ^X | V := ^Y | U ^= V" },
	{ NOTHING, "U := when X > K | V := when X < L | U ^# V" },
	{ NOTHING, "S := X when X > K | T := X when X < L | (| S ^# T |)" },
	{ NOTHING, "U := when X >= K | U ^= X" },
	{ NOTHING, "S := X when X >= K | U := when S < Y" },
	{ NOTHING, "S := X default 0 | S ^= Y" },
	{ NOTHING, "X ^= when (X $ init 9) >= K" },
	{ NOTHING, "Y ^< when (X cell ^Y init 9) >= K" },
	{ NOTHING, "S := ((S $ init 0) + 1) modulo 3 | S ^= X | X ^< when S /= K" },
	{ NOTHING, "S := ((S $ init 0) + 1) modulo 3 | S ^= X ^+ Y | T := S + (S when S /= K)" },
	{ NOTHING, "assert (X /= K)" },
	{ NOTHING, "S := 100 / X" },
};

static const char callees[] =
	"process Divide = ( ? integer d; ! integer r; ) (| d ^= when d /= 0 | r := 100 / d |);\n"
	"process Same = ( ? integer p, q; ! event r; ) (| p ^= q | r := ^p |);\n"
	"process Less = ( ? integer p, q; ! boolean r; ) (| r := p < q |);\n";

static struct clause {
	const struct form *form;
	int x, y, k, l;
	bool is_kept;
} clauses[MAX_CLAUSES];
static int clause_count;

struct instant {
	bool present[INPUTS];
	long value[INPUTS];
};

static int below(int bound)
{
	return random() % bound;
}

/* The last is to be proved. The others, which mostly speak of the same inputs, may let it be. */
static void choose_clauses(void)
{
	clause_count = 2 + below(MAX_CLAUSES - 1);
	for (int i = 0; i < clause_count; i++) {
		struct clause *clause = &clauses[i];

		do
			clause->form = &forms[below(COUNT(forms))];
		while ((clause->form->demand == NOTHING) != (i == clause_count - 1));
		clause->x = below(4) ? 0 : below(INPUTS);
		clause->y = (clause->x + 1 + !below(4)) % INPUTS;
		clause->k = below(7) - 2;
		clause->l = below(7) - 2;
	}
	for (int i = clause_count - 1, other = below(clause_count); i > other; i--) {
		struct clause last = clauses[i];

		clauses[i] = clauses[i - 1];
		clauses[i - 1] = last;
	}
}

/* A capital letter on its own stands for something. */
static bool is_slot(const char *at)
{
	return strchr("XYKLUVST", *at) && (at[1] < 'a' || at[1] > 'z');
}

static void declare(const char *type, const char *slots)
{
	for (int i = 0; i < clause_count; i++)
		for (const char *slot = slots; *slot; slot++)
			for (const char *at = clauses[i].form->text; *at; at++)
				if (*at == *slot && is_slot(at)) {
					printf(" %s %c%d;", type, *slot, i);
					break;
				}
}

static void write_clause(int place)
{
	const struct clause *clause = &clauses[place];

	for (const char *at = clause->form->text; *at; at++) {
		if (!is_slot(at))
			putchar(*at);
		else if (*at == 'X' || *at == 'Y')
			putchar('a' + (*at == 'X' ? clause->x : clause->y));
		else if (*at == 'K' || *at == 'L')
			printf("(%d)", *at == 'K' ? clause->k : clause->l);
		else
			printf("%c%d", *at, place);
	}
}

static void write_process(void)
{
	printf("process P = ( ? integer a, b, c; ! event any;");
	declare("event", "UV");
	printf(" ) (| any := a ^+ b ^+ c\n");
	for (int i = 0; i < clause_count; i++) {
		printf(" | ");
		write_clause(i);
		putchar('\n');
	}
	printf("|) where");
	declare("integer", "ST");
	printf("\n%send;\n", callees);
}

static bool keeps(const struct instant *instant, const struct clause *clause)
{
	bool x = instant->present[clause->x], y = instant->present[clause->y];
	bool is_large = instant->value[clause->x] >= clause->k;
	const bool answers[] = {
		[NOTHING] = true, [TOGETHER] = x == y, [APART] = !(x && y), [WITHIN] = !x || y,
		[AT_LEAST] = !x || is_large, [BELOW] = !x || !is_large, [SAMPLED] = (x && is_large) == y,
	};

	return answers[clause->form->demand];
}

static bool keeps_all(const struct instant *instant)
{
	for (int i = 0; i < clause_count; i++)
		if (clauses[i].is_kept && !keeps(instant, &clauses[i]))
			return false;
	return true;
}

/* An instant with no input keeps everything. */
static struct instant draw_instant(void)
{
	struct instant instant;

	for (int try = 0; try < TRIES; try++) {
		for (int i = 0; i < INPUTS; i++) {
			instant.present[i] = below(3);
			instant.value[i] = below(16) ? below(15) - 6 : below(2) ? INT_MAX : INT_MIN;
		}
		if (keeps_all(&instant))
			return instant;
	}
	return (struct instant){};
}

static void write_trace(char **lines)
{
	for (; *lines; lines++) {
		int place = atoi(*lines) - FIRST_LINE;

		/* The callee Less has an operation on the inputs that it is given. */
		bool is_in_less = place == clause_count + 3, is_known = false;

		for (int i = 0; i < clause_count; i++)
			if (clauses[i].form->demand != NOTHING &&
			    (i == place || (is_in_less && strstr(clauses[i].form->text, "Less"))))
				is_known = clauses[i].is_kept = true;
		if (!is_known)
			errx(1, "line %s has no constraint on the inputs", *lines);
	}
	puts("a,b,c");
	for (int t = 0; t < INSTANTS; t++) {
		struct instant instant = draw_instant();

		for (int i = 0; i < INPUTS; i++) {
			if (instant.present[i])
				printf("%ld", instant.value[i]);
			putchar(i + 1 < INPUTS ? ',' : '\n');
		}
	}
}

static void judge_trace(void)
{
	char row[64];

	for (int i = 0; i < clause_count; i++)
		clauses[i].is_kept = true;
	for (int number = 1; fgets(row, sizeof(row), stdin); number++) {
		struct instant instant;
		char *cell = row, *end;

		for (int i = 0; number > 2 && i < INPUTS; i++, cell = end + 1) {
			instant.value[i] = strtol(cell, &end, 10);
			instant.present[i] = end != cell;
		}
		if (number > 2 && !keeps_all(&instant))
			errx(1, "row %d breaks a constraint on the inputs", number);
	}
}

int main(int argc, char **argv)
{
	if (argc < 3)
		errx(2, "usage: contracts write|keep|judge SEED [LINE...]");
	srandom(atoi(argv[2]));
	choose_clauses();
	if (!strcmp(argv[1], "write"))
		write_process();
	else if (!strcmp(argv[1], "keep"))
		write_trace(argv + 3);
	else
		judge_trace();
	return 0;
}
