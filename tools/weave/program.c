// SPDX-License-Identifier: GPL-2.0
/* Reads assembly, and notes what each symbol is. The tool is short-lived, and frees nothing. */
#include "machine.h"

#include <unistd.h>

#define BUCKETS 16384
#define MAX_FILES 65536

struct symbol *symbols;
const struct unit *scope;
static struct symbol **buckets;
static const char **library_folders;

/* What earlier lines of a unit have established. */
struct reader {
	struct unit *unit;
	struct line current;
	struct symbol *function;
	bool function_has_source;
	unsigned long alignment;	/* of the next object or function */
};

static inline bool is_in_symbol(char character)
{
	return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
	       (character >= '0' && character <= '9') || character == '_' || character == '.';
}

static size_t symbol_length(const char *text)
{
	size_t length = 0;

	while (is_in_symbol(text[length]))
		length++;
	return length;
}

/* Returns the first word or symbol in @text, or NULL. */
static const char *next_word(const char *text)
{
	while (*text && !is_in_symbol(*text))
		text++;
	return *text ? text : NULL;
}

bool is_instruction(const struct line *line)
{
	return *line->operation && *line->operation != '.';
}

/* GCC's other local labels have letters before their number. */
bool is_jump_label(const char *text)
{
	return starts_with(text, ".L") && text[2] >= '0' && text[2] <= '9';
}

/* Returns the first whole word or symbol in @text that is @word, or NULL. */
const char *find_word(const char *text, const char *word)
{
	for (size_t length; (text = next_word(text)); text += length) {
		length = symbol_length(text);
		if (*text == *word && !strncmp(text, word, length) && !word[length])
			return text;
	}
	return NULL;
}

static bool is_thunk(const char *name)
{
	return machine.thunk && starts_with(name, machine.thunk);
}

void add_library_folder(const char *folder)
{
	static size_t count;

	library_folders = checked(reallocarray(library_folders, count + 2, sizeof(folder)));
	library_folders[count++] = folder;
	library_folders[count] = NULL;
}

static struct symbol **bucket_of(const char *name, size_t length)
{
	unsigned int hash = 0;

	if (!buckets)
		buckets = checked(calloc(BUCKETS, sizeof(*buckets)));
	while (length--)
		hash = hash * 33 + *name++;
	return &buckets[hash % BUCKETS];
}

/* Finds the symbol, or else adds it. One that is local to the scope hides any other. */
static struct symbol *intern(const char *name, size_t length, bool is_local)
{
	struct symbol **bucket = bucket_of(name, length), *symbol, *global = NULL;

	for (symbol = *bucket; symbol; symbol = symbol->next_in_bucket) {
		if ((symbol->scope && symbol->scope != scope) || strncmp(symbol->name, name, length) ||
		    symbol->name[length])
			continue;
		if (symbol->scope)
			return symbol;
		global = symbol;
	}
	if (global && !is_local)
		return global;
	symbol = checked(malloc(sizeof(*symbol)));
	*symbol = (struct symbol){
		checked(strndup(name, length)), is_local ? scope : NULL,
		.next = symbols, .next_in_bucket = *bucket
	};
	symbols = *bucket = symbol;
	return symbol;
}

struct symbol *symbol_named(const char *name)
{
	return intern(name, strlen(name), false);
}

struct symbol *symbol_at(const char *text)
{
	return intern(text, symbol_length(text), false);
}

static const char *callee_of(const struct line *line)
{
	const char *text = machine.callee(line);

	if (!text)
		return NULL;
	if (starts_with(text, UNKNOWN_CALLEE) || is_thunk(text))
		return UNKNOWN_CALLEE;
	return symbol_at(text)->name;
}

static void split(struct line *line, char *text)
{
	const char *comment;
	size_t length;

	if (machine.adjust && text[strspn(text, " \t")] != '.')
		machine.adjust(text);
	line->text = checked(strdup(text));
	line->callee = NULL;
	line->label = line->operation = line->operands = "";
	text += strspn(text, " \t");
	length = strcspn(text, " \t");
	if (*text == '#' || starts_with(text, machine.comment) || !length)
		return;
	if (text[length - 1] == ':') {
		line->label = checked(strndup(text, length - 1));
		return;
	}
	line->operation = checked(strndup(text, length));
	text += length + strspn(text + length, " \t");
	comment = *text == '"' ? NULL : strstr(text, machine.comment);
	length = comment ? comment - text : strlen(text);
	while (length && strchr(" \t", text[length - 1]))
		length--;
	line->operands = checked(strndup(text, length));
	line->callee = callee_of(line);
}

/* Returns what follows the separator. */
static const char *after(const char *operands, char separator)
{
	const char *at = strchr(operands, separator);

	if (!at)
		errx(1, "error: the compiler wrote '%s', which lacks a %c", operands, separator);
	return at + 1;
}

/* GCC writes each byte that is not ASCII in octal. */
static const char *unescaped(const char *text)
{
	char *plain = checked(strdup(text)), *to = plain;

	for (; *text; to++) {
		if (*text == '\\' && strspn(text + 1, "01234567") >= 3) {
			*to = (text[1] - '0') << 6 | (text[2] - '0') << 3 | (text[3] - '0');
			text += strlen("\\377");
		} else {
			*to = *text++;
		}
	}
	*to = '\0';
	return plain;
}

/* .file NUMBER "PATH" */
static void note_file(struct unit *unit, const char *operands)
{
	unsigned long number = strtoul(operands, NULL, 10);
	const char *path;

	if (!number || number > MAX_FILES)
		return;
	if (number >= unit->file_count)
		unit->files = checked(reallocarray(unit->files, number + 1, sizeof(struct source)));
	while (unit->file_count <= number)
		unit->files[unit->file_count++] = (struct source){};
	path = after(operands, '"');
	path = checked(strndup(path, strcspn(path, "\"")));
	unit->files[number] = (struct source){
		basename(path), is_library_source(unescaped(path), library_folders)
	};
}

/* For a name without its folder. The scope lists only the sources that it has code from. */
bool is_library_name(const char *name)
{
	for (unsigned int i = 0; i < scope->file_count; i++)
		if (scope->files[i].name && !strcmp(scope->files[i].name, name))
			return scope->files[i].is_library;
	for (const char **folder = library_folders; folder && *folder; folder++)
		if (!access(text_of("%s/%s", *folder, name), F_OK))
			return true;
	return false;
}

/* .loc FILE LINE ... */
static void note_place(struct reader *reader, const char *operands)
{
	char *rest;
	unsigned long number = strtoul(operands, &rest, 10);

	if (number >= reader->unit->file_count || !reader->unit->files[number].name)
		errx(1, "error: the compiler wrote '.loc %s', but no such file", operands);
	reader->current.file = reader->unit->files[number].name;
	reader->current.is_library = reader->unit->files[number].is_library;
	reader->current.file_line = strtoul(rest, NULL, 10);
	if (reader->function && !reader->function_has_source)
		reader->function->is_library = reader->current.is_library;
	reader->function_has_source = true;
}

/* Takes every word for a symbol. One too many costs only a needless gate. */
static void note_references(const struct line *line)
{
	for (const char *at = line->operands; (at = next_word(at)); at += symbol_length(at))
		symbol_at(at)->address_taken = true;
}

/* A constant that has no name has a label that starts with ".LC". */
static void note_alignment(struct reader *reader, const struct line *line)
{
	unsigned long bytes = 0;

	if (is(line, ".p2align") || (is(line, ".align") && machine.aligns_by_power))
		bytes = 1UL << strtoul(line->operands, NULL, 0) % 64;
	else if (is(line, ".align") || is(line, ".balign"))
		bytes = strtoul(line->operands, NULL, 0);
	reader->alignment = MAX(reader->alignment, bytes);

	if (*line->label && (*line->label != '.' || starts_with(line->label, ".LC"))) {
		struct symbol *symbol = symbol_named(line->label);

		symbol->alignment = MAX(symbol->alignment, reader->alignment);
		reader->alignment = 0;
	}
}

static void note_line(struct reader *reader, const struct line *line)
{
	const char *operation = line->operation, *operands = line->operands;

	if (is_instruction(line)) {
		if (!line->callee)
			note_references(line);
	} else if (is(line, ".section")) {
		reader->current.section = checked(strndup(operands, strcspn(operands, ",")));
	} else if (is(line, ".text") || is(line, ".data")) {
		reader->current.section = operation;
	} else if (is(line, ".file")) {
		note_file(reader->unit, operands);
	} else if (is(line, ".ident")) {
		reader->unit->has_fpu |= !strcmp(operands, IDENT_FPU);
		reader->unit->is_library |= !strcmp(operands, IDENT_LIBRARY);
	} else if (is(line, ".loc")) {
		note_place(reader, operands);
	} else if (is(line, ".globl") || is(line, ".global") || is(line, ".weak")) {
		symbol_at(operands)->is_global = true;
	} else if (is(line, ".type")) {
		symbol_at(operands)->is_function = !is_thunk(operands) &&
						   find_word(after(operands, ','), "function");
		symbol_at(operands)->unit = reader->unit;
	} else if (is(line, ".size")) {
		symbol_at(operands)->size = strtoul(after(operands, ','), NULL, 10);
	} else if (is(line, ".set")) {
		/* An alias, which may be the visible name. */
		struct symbol *alias = intern(operands, symbol_length(operands), *operands == '.');

		alias->unit = reader->unit;
		alias->alias_of = symbol_at(next_word(after(operands, ',')) ?: "");
		note_references(line);
	} else if (*line->label && *line->label != '.' && symbol_named(line->label)->is_function) {
		reader->function = symbol_named(line->label);
		reader->function_has_source = false;
	} else if (is(line, machine.pointer) && !starts_with(line->section, ".debug")) {
		note_references(line);
	}
}

/* Units can have local symbols of the same name, and can use one before they define it. */
static void find_locals(FILE *file)
{
	char *text = NULL, *directive, *name, *global = "";
	size_t size;

	while (getline(&text, &size, file) > 0) {
		const char *start = text + strspn(text, " \t");

		if (*start != '.' || !strchr("gtw", start[1]) ||
		    sscanf(text, "%ms %m[^,\n]", &directive, &name) != 2)
			continue;
		if (find_word(".globl .global .weak", directive))
			global = name;
		else if (!strcmp(directive, ".type") && strcmp(name, global))
			intern(name, strlen(name), true);
	}
	rewind(file);
}

void read_unit(struct unit *unit, const char *path)
{
	struct reader reader = { unit, .current = { .section = "", .file = basename(path) } };
	FILE *file = fopen(path, "r");
	size_t capacity = 0, size;
	char *text = NULL;

	if (!file)
		err(1, "%s", path);
	*unit = (struct unit){ basename(path) };
	scope = unit;
	find_locals(file);
	while (getline(&text, &size, file) > 0) {
		if (unit->count == capacity) {
			capacity = 2 * capacity + 256;
			unit->lines = checked(reallocarray(unit->lines, capacity, sizeof(struct line)));
		}
		text[strcspn(text, "\n")] = '\0';
		split(&reader.current, text);
		note_line(&reader, &reader.current);
		note_alignment(&reader, &reader.current);
		if (unit->count && machine.prefix && is(&unit->lines[unit->count - 1], machine.prefix))
			reader.current.text = text_of("%s\n%s", unit->lines[--unit->count].text,
						      reader.current.text);
		unit->lines[unit->count++] = reader.current;
	}
	fclose(file);
	if (!unit->count)
		errx(1, "error: %s is empty", path);

	for (struct line *line = unit->lines; line < unit->lines + unit->count; line++) {
		if (*line->label && *line->label != '.')
			symbol_named(line->label)->label = line;
		else if (starts_with(line->label, ".LC"))
			intern(line->label, strlen(line->label), true)->label = line;
		/* No source has been named yet. */
		if (line->file == unit->name)
			line->is_library = unit->is_library;
	}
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
