// SPDX-License-Identifier: GPL-2.0
/* Reads assembly, and notes what each symbol is. The tool is short-lived, and frees nothing. */
#include "program.h"

#include <search.h>

#define SYMBOL_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."

struct symbol *symbols;

/* What earlier lines of a unit have established. */
struct reader {
	struct unit *unit;
	const char **files;
	unsigned int file_count;
	struct line current;
	struct symbol *function;
	bool function_has_source;
};

static void *checked(void *memory)
{
	if (!memory)
		err(1, "allocation");
	return memory;
}

bool starts_with(const char *text, const char *prefix)
{
	return !strncmp(text, prefix, strlen(prefix));
}

/* GNAT keeps these names for the children of Ada, GNAT, Interfaces and System. */
bool is_library_file(const char *name)
{
	static const char * const roots[] = { "ada.", "gnat.", "interfac.", "system." };

	for (size_t i = 0; i < sizeof(roots) / sizeof(*roots); i++)
		if (starts_with(name, roots[i]))
			return true;
	return name[0] && strchr("agis", name[0]) && name[1] == '-';
}

static int compare_names(const void *a, const void *b)
{
	return strcmp(((const struct symbol *)a)->name, ((const struct symbol *)b)->name);
}

struct symbol *symbol_named(const char *name)
{
	static void *tree;
	struct symbol key = { name }, **node = checked(tsearch(&key, &tree, compare_names));

	if (*node == &key) {
		key.next = symbols;
		symbols = *node = memcpy(checked(malloc(sizeof(key))), &key, sizeof(key));
	}
	return *node;
}

static struct symbol *symbol_at(const char *text)
{
	return symbol_named(checked(strndup(text, strspn(text, SYMBOL_CHARACTERS))));
}

static void split(struct line *line, char *text)
{
	size_t length;

	line->text = checked(strdup(text));
	line->label = line->operation = line->operands = "";
	text += strspn(text, " \t");
	length = strcspn(text, " \t");
	if (*text == '#' || !length)
		return;
	if (text[length - 1] == ':') {
		line->label = checked(strndup(text, length - 1));
		return;
	}
	line->operation = checked(strndup(text, length));
	text += length + strspn(text + length, " \t");
	length = *text == '"' ? strlen(text) : strcspn(text, "#");
	while (length && strchr(" \t", text[length - 1]))
		length--;
	line->operands = checked(strndup(text, length));
}

/* .file NUMBER "PATH" */
static void note_file(struct reader *reader, const char *operands)
{
	char *quote;
	unsigned int number = strtoul(operands, &quote, 10);

	if (!number)
		return;
	if (number >= reader->file_count) {
		reader->file_count = number + 1;
		reader->files = checked(reallocarray(reader->files, number + 1, sizeof(char *)));
	}
	quote = checked(strdup(strchr(quote, '"') + 1));
	*strchr(quote, '"') = '\0';
	reader->files[number] = basename(quote);
}

/* .loc FILE LINE ... */
static void note_place(struct reader *reader, const char *operands)
{
	char *rest;

	reader->current.file = reader->files[strtoul(operands, &rest, 10)];
	reader->current.file_line = strtoul(rest, NULL, 10);
	if (reader->function && !reader->function_has_source)
		reader->function->is_library = is_library_file(reader->current.file);
	reader->function_has_source = true;
}

/* Takes every word for a symbol. One too many costs only a needless gate. */
static void note_references(struct reader *reader, const struct line *line)
{
	const char *target = strrchr(line->operands, ' ');

	for (const char *at = line->operands; *(at += strcspn(at, SYMBOL_CHARACTERS));
	     at += strspn(at, SYMBOL_CHARACTERS))
		symbol_at(at)->address_taken = true;

	if (reader->function && strstr(reader->function->name, "___elabs") &&
	    starts_with(line->operation, "mov") && target)
		symbol_at(target + 1)->set_by_elaboration = true;
}

static void note_line(struct reader *reader, const struct line *line)
{
	const char *operation = line->operation, *operands = line->operands;

	if (!strcmp(operation, ".section")) {
		reader->current.section = checked(strndup(operands, strcspn(operands, ",")));
	} else if (!strcmp(operation, ".text") || !strcmp(operation, ".data")) {
		reader->current.section = operation;
	} else if (!strcmp(operation, ".file")) {
		note_file(reader, operands);
	} else if (!strcmp(operation, ".loc")) {
		note_place(reader, operands);
	} else if (!strcmp(operation, ".globl") || !strcmp(operation, ".weak")) {
		symbol_at(operands)->is_global = true;
	} else if (!strcmp(operation, ".type")) {
		symbol_at(operands)->is_function = strstr(operands, "@function");
		symbol_at(operands)->unit = reader->unit;
	} else if (!strcmp(operation, ".size")) {
		symbol_at(operands)->size = strtoul(strchr(operands, ',') + 1, NULL, 10);
	} else if (!strcmp(operation, ".set")) {
		/* An alias, which may be the visible name. */
		symbol_at(operands)->unit = reader->unit;
		note_references(reader, line);
	} else if (*line->label && *line->label != '.' && symbol_named(line->label)->is_function) {
		reader->function = symbol_named(line->label);
		reader->function_has_source = false;
	} else if (*operation == '.' ? !strcmp(operation, ".quad") &&
		   !starts_with(line->section, ".debug") : strcmp(operation, "call")) {
		note_references(reader, line);
	}
}

void read_unit(struct unit *unit, const char *name)
{
	struct reader reader = { unit, .current = { .section = "", .file = name } };
	FILE *file = fopen(name, "r");
	size_t capacity = 0, size;
	char *text = NULL;

	if (!file)
		err(1, "%s", name);
	*unit = (struct unit){ name };
	while (getline(&text, &size, file) > 0) {
		if (unit->count == capacity) {
			capacity = 2 * capacity + 256;
			unit->lines = checked(reallocarray(unit->lines, capacity, sizeof(struct line)));
		}
		text[strcspn(text, "\n")] = '\0';
		split(&reader.current, text);
		note_line(&reader, &reader.current);
		unit->lines[unit->count++] = reader.current;
	}
	fclose(file);

	for (const struct line *line = unit->lines; line < unit->lines + unit->count; line++)
		if (*line->label && *line->label != '.')
			symbol_named(line->label)->label = line;
}

FILE *create(const char *path)
{
	FILE *file = fopen(path, "w");

	if (!file)
		err(1, "%s", path);
	return file;
}

void finish(FILE *file)
{
	if (ferror(file) || fclose(file))
		err(1, "write");
}
