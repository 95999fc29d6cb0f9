// SPDX-License-Identifier: GPL-2.0
/* Works out from a function's prototype how much of the stack it takes, and its safe result. */
#include "gates.h"

#include <stdint.h>

#include "../common/prototype.h"

struct value {
	char kind;
	unsigned long size, alignment;
};

/* As the arguments so far have left them. */
struct places {
	unsigned long registers, float_registers, stack_bytes;
};

static unsigned long widest;

static bool fits_registers(struct value value)
{
	if (value.kind == IN_MEMORY || value.size > machine.convention.largest_in_registers)
		return false;
	return !machine.convention.needs_whole_word || !(value.size & (value.size - 1));
}

static void place(struct places *taken, struct value value)
{
	const struct convention *rules = &machine.convention;
	unsigned long words;

	if (value.kind == FLOAT && taken->float_registers++ < rules->float_registers)
		return;
	if (!fits_registers(value) && !rules->copies_to_stack)
		value = (struct value){ PLAIN, 8, 8 };
	words = howmany(value.size, 8);
	if (value.kind != FLOAT && fits_registers(value)) {
		if (rules->keeps_order && value.alignment > 8)
			taken->registers = roundup(taken->registers, 2);
		if (taken->registers + words <= rules->registers) {
			taken->registers += words;
			return;
		}
		if (rules->keeps_order)
			taken->registers = rules->registers;
	}
	taken->stack_bytes = roundup(taken->stack_bytes, MAX(value.alignment, 8)) + 8 * words;
}

static bool next_value(const char **text, struct value *value)
{
	int length = 0;

	if (sscanf(*text, VALUE_FORMAT "%n", &value->kind, &value->size, &value->alignment, &length) != 3)
		return false;
	*text += length;
	return true;
}

static void read_prototype(const char *text)
{
	struct prototype *prototype = checked(calloc(1, sizeof(*prototype)));
	char *symbol, *name;
	int length = 0;

	if (sscanf(text, "%ms %ms%n", &symbol, &name, &length) != 2)
		errx(1, "error: '%s' is no prototype", text);
	/* GNAT numbers the overloadings of a name, after two underscores. */
	for (char *at = name; (at = strstr(at, "__")); at++)
		if (at[2] && !at[2 + strspn(at + 2, "0123456789")])
			*at = '\0';
	prototype->ada_name = name;
	prototype->values = text + length;
	/* Another unit may have a copy of its body, to inline. */
	if (!symbol_named(symbol)->prototype)
		symbol_named(symbol)->prototype = prototype;
}

static struct prototype *find_prototype(const struct symbol *function)
{
	/* GCC adds a number to the name of a nested function. */
	const char *name = checked(strndup(function->name, strcspn(function->name, ".")));

	return function->prototype ?: symbol_named(name)->prototype;
}

static void lay_out(struct prototype *prototype, bool has_result_address, unsigned long registers)
{
	struct places taken = { has_result_address && machine.convention.result_takes_register };
	const char *text = prototype->values;
	unsigned long small_aggregates = 0;
	struct value value;

	if (!next_value(&text, &value))
		errx(1, "error: the prototype of %s has no result", prototype->ada_name);
	if (value.kind == SIGNED && (value.size == 4 || value.size == 8))
		prototype->result = KRTS_ERRNO;
	prototype->result_is_word = (value.kind == SIGNED || value.kind == PLAIN) && value.size &&
				    value.size <= 8;
	prototype->result_bytes = has_result_address ? value.size : 0;
	while (next_value(&text, &value)) {
		place(&taken, value);
		if (value.kind == AGGREGATE && fits_registers(value))
			small_aggregates += roundup(value.size, 16);
	}
	prototype->stack_bytes = taken.stack_bytes;
	/* With fewer registers than that, one of them has a misaligned field, and is on the stack. */
	if (machine.convention.copies_to_stack &&
	    registers < taken.registers + MIN(taken.float_registers, machine.convention.float_registers))
		prototype->stack_bytes += small_aggregates;
	widest = MAX(widest, prototype->stack_bytes);
}

static void read_arrival(const char *text)
{
	unsigned long has_result_address, registers;
	struct prototype *prototype;
	char *symbol;

	if (sscanf(text, "%ms %lu %lu", &symbol, &has_result_address, &registers) != 3)
		errx(1, "error: '%s' does not say what a function is passed", text);
	prototype = find_prototype(symbol_named(symbol));
	/* A copy that GCC has specialized has a word after its dot. */
	if (prototype && !strpbrk(strchrnul(symbol, '.'), "abcdefghijklmnopqrstuvwxyz"))
		lay_out(prototype, has_result_address, registers);
}

void read_prototypes(const struct unit *unit)
{
	for (const struct line *line = unit->lines; line < unit->lines + unit->count; line++)
		if (starts_with(line->text, PROTOTYPE))
			read_prototype(line->text + strlen(PROTOTYPE));
		else if (starts_with(line->text, ARRIVAL))
			read_arrival(line->text + strlen(ARRIVAL));
}

struct prototype prototype_of(const struct symbol *function)
{
	const struct prototype *known = find_prototype(function);

	/* A thunk has none. Only Ada calls one, and it stands for a function that has one. */
	return known ? *known : (struct prototype){ function->name, .stack_bytes = widest };
}

/* Without spaces or "const", and with GCC's spelling of "unsigned long" turned round. */
static const char *plain_type(const char *text, size_t length)
{
	char *copy = checked(strndup(text, length)), *to = copy;

	for (const char *at = copy; *at;) {
		if (starts_with(at, "long unsigned int")) {
			at += strlen("long unsigned int");
			to = mempcpy(to, "unsignedlong", strlen("unsignedlong"));
		} else if (starts_with(at, "const ") && (at == copy || strchr(" (*", at[-1]))) {
			at += strlen("const ");
		} else {
			*to = *at++;
			to += *to != ' ';
		}
	}
	*to = '\0';
	return copy;
}

#define ROW(result, type, parameters) { result, #type, #parameters },

static void match_callback(struct prototype *prototype, const char *type, const char *parameters)
{
	static const struct {
		enum krts_result result;
		const char *type, *parameters;
	} callbacks[] = { KRTS_KERNEL_CALLBACKS(ROW) };
	/* A type that has a name of its own says what it is for. */
	bool is_telling = ends_with(type, "_t") || starts_with(type, "enum");

	for (size_t i = 0; i < ARRAY_SIZE(callbacks); i++)
		if (!strcmp(type, plain_type(callbacks[i].type, SIZE_MAX)) &&
		    (is_telling || !strcmp(parameters, plain_type(callbacks[i].parameters, SIZE_MAX))))
			prototype->result = callbacks[i].result;
}

/*
 * Ada has only addresses where C has the kernel's structs. So the declarations in the module's C,
 * as "gcc -aux-info" lists them, say which callback a function is.
 */
void read_declarations(const char *path)
{
	FILE *file = fopen(path, "r");
	char *line = NULL;
	size_t size;

	if (!file)
		err(1, "%s", path);
	while (getline(&line, &size, file) > 0) {
		const char *type = strstr(line, "*/ extern "), *name, *parameters;

		parameters = type ? strstr(type, " (") : NULL;
		if (!parameters)
			continue;
		type += strlen("*/ extern ");
		for (name = parameters; !strchr(" *", name[-1]);)
			name--;
		if (name > type && symbol_at(name)->prototype && symbol_at(name)->is_global)
			match_callback(symbol_at(name)->prototype, plain_type(type, name - type),
				       plain_type(parameters, strcspn(parameters, ";")));
	}
	fclose(file);
}
