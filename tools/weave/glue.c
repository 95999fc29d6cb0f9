// SPDX-License-Identifier: GPL-2.0
/*
 * Decides what the rest of the module can see of the library, and writes that to
 * "visible". Writes "glue.c", where the kernel's own macros declare the module.
 */
#include "machine.h"

#define PARAMETER_SECTION ".krts.parameter."
#define SMALLEST_PAGE 4096

static const struct {
	const char *kind;
	const char *c_type;
	unsigned long size;
} parameter_types[] = {
	{ "int", "int", 4 }, { "uint", "unsigned int", 4 }, { "long", "long", 8 },
	{ "ulong", "unsigned long", 8 }, { "bool", "bool", 1 }, { "charp", "char *", 8 },
};

/* "settings__count" is the Ada name Settings.Count. */
static const char *simple_name(const struct symbol *symbol)
{
	const char *name = symbol->name;

	while (strstr(name, "__"))
		name = strstr(name, "__") + 2;
	return name;
}

static bool is_in(const struct symbol *symbol, const char *section)
{
	return symbol->label && starts_with(symbol->label->section, section);
}

static void write_info(FILE *glue, const struct symbol *symbol)
{
	const struct line *line = symbol->label + 1;

	if (!is(line, ".ascii"))
		errx(1, "error: %s is module information, so it must be a static string",
		     symbol->name);
	fprintf(glue, "MODULE_INFO(%s,", simple_name(symbol));
	/* The assembler's escapes are C's. */
	for (; is(line, ".ascii"); line++)
		fprintf(glue, " %s", line->operands);
	fprintf(glue, ");\n");
}

/* Whether a package spec stores to it, directly or through the register that last named it. */
static bool is_set_by_elaboration(const struct symbol *symbol)
{
	const struct unit *unit = symbol->unit;
	bool in_spec = false;
	char holder[8] = "";

	for (const struct line *line = unit->lines; line < unit->lines + unit->count; line++) {
		const char *destination = machine.destination(line);
		char first[sizeof(holder)] = "";

		if (*line->label && *line->label != '.')
			in_spec = strstr(line->label, "___elabs");
		if (!in_spec || !is_instruction(line))
			continue;
		if (destination &&
		    (find_word(destination, symbol->name) || find_word(destination, holder)))
			return true;
		/* The letter before a register's number may give only a width. */
		if (sscanf(line->operands + (*line->operands == '%'), "%7[rwx0-9]", first) != 1)
			*first = '\0';
		if (find_word(line->operands, symbol->name))
			memcpy(holder, first, sizeof(holder));
		else if (line->callee || (!destination && *first && !strcmp(first + 1, holder + 1)))
			memset(holder, 0, sizeof(holder));
	}
	return false;
}

static void write_parameter(FILE *glue, struct symbol *symbol)
{
	const char *kind = symbol->label->section + strlen(PARAMETER_SECTION);

	if (is_set_by_elaboration(symbol))
		errx(1, "error: the parameter %s needs a static initial value", symbol->name);
	for (size_t i = 0; i < ARRAY_SIZE(parameter_types); i++) {
		if (strcmp(kind, parameter_types[i].kind) || symbol->size != parameter_types[i].size)
			continue;
		symbol->is_visible = true;
		fprintf(glue, "extern %s %s;\n", parameter_types[i].c_type, symbol->name);
		/* A string that sysfs replaced would be freed under the code that reads it. */
		fprintf(glue, "module_param_named(%s, %s, %s, %s);\n", simple_name(symbol),
			symbol->name, kind, strcmp(kind, "charp") ? "0644" : "0444");
		return;
	}
	errx(1, "error: the parameter %s does not have the size of C's %s", symbol->name, kind);
}

/* The kernel starts a module at a page, and only its headers know how large one is. */
static void write_alignment(FILE *glue, const struct symbol *symbol)
{
	fprintf(glue, "_Static_assert(%lu <= PAGE_SIZE, \"%s has an alignment of %lu, \"\n"
		"\t\"but a module can align nothing to more than a page\");\n", symbol->alignment,
		*symbol->name == '.' ? "a constant" : symbol->name, symbol->alignment);
}

/* GNAT's own names have two underscores in them, or start or end in a way of its own. */
static bool is_exported(const struct symbol *symbol)
{
	const char *name = symbol->name, *last = strrchr(name, '_');

	if (!symbol->is_global || !symbol->unit || symbol->unit->is_library)
		return false;
	if (!strcmp(name, "__gnat_last_chance_handler"))
		return true;
	return !strstr(name, "__") && !starts_with(name, "_ada_") && !(last && !strcmp(last, "_E"));
}

static bool is_main(const struct symbol *symbol, const struct settings *settings)
{
	return symbol->unit && starts_with(symbol->name, "_ada_") && !strchr(symbol->name, '.') &&
	       !strncmp(symbol->unit->name, settings->root, strlen(symbol->unit->name) - 1);
}

static void write_exports(FILE *glue, const char *names)
{
	char *rest = strdup(names), *name;

	while ((name = strtok_r(rest, " \t", &rest))) {
		const struct symbol *symbol = symbol_named(name);

		if (!symbol->is_visible)
			errx(1, "error: ADA_EXPORT names %s, which no unit exports", name);
		fprintf(glue, symbol->is_function ? "void %s(void);\n" : "extern char %s[];\n", name);
		fprintf(glue, "EXPORT_SYMBOL_GPL(%s);\n", name);
	}
}

static void write_tasking(FILE *glue, const struct settings *settings, bool has_main)
{
	const char *cpu = strstr(settings->main, " C=");
	int priority;

	fprintf(glue, "#define ADA_NON_PREEMPTIVE %d\n", !!find_word(settings->policies, "TN"));
	fprintf(glue, "#define ADA_SEQUENTIAL %d\n", !!find_word(settings->policies, "ES"));
	if (!has_main)
		return;
	fprintf(glue, "#define ADA_MAIN_CPU %d\n", cpu ? atoi(cpu + strlen(" C=")) : 0);
	fprintf(glue, "#define ADA_MAIN_PRIORITY %s\n", sscanf(settings->main + 1, "%d", &priority) == 1 ?
		text_of("%d", priority) : "KRTS_ADA_DEFAULT_PRIORITY");
}

static void write_client(FILE *glue, const struct settings *settings, const char *main_name)
{
	if (main_name)
		fprintf(glue, "void %s(void);\n", main_name);
	fprintf(glue, "#define ADA_MAIN %s\n", main_name ?: "NULL");
	fprintf(glue, "#define ADA_MAIN_IS_FUNCTION %d\n", *settings->main == 'F');
	fprintf(glue, "#define ADA_NAME %s\n", settings->name);
	fprintf(glue, "#define ADA_FILE \"%s\"\n", settings->root);
	fprintf(glue, "#define ADA_STACK_SIZE %s\n", settings->stack_size);
	fprintf(glue, "#define ADA_AUTOMATIC %d\n", settings->automatic);
	fprintf(glue, "#define ADA_PROPAGATES %d\n", settings->propagates);
	fprintf(glue, "#define ADA_ALIGNS_STRICTLY %d\n", settings->aligns_strictly);
	if (settings->policies)
		write_tasking(glue, settings, main_name);
	fprintf(glue, "#include <gnat/glue.h>\n");
}

void write_glue(const struct settings *settings)
{
	FILE *glue = create("glue.c"), *visible = create("visible");
	const char *main_name = NULL;

	fprintf(glue, "/* Generated from %s. */\n", settings->root);
	fprintf(glue, "#include <linux/module.h>\n");
	for (struct symbol *symbol = symbols; symbol; symbol = symbol->next) {
		symbol->is_visible = is_exported(symbol);
		if (symbol->alignment > SMALLEST_PAGE)
			write_alignment(glue, symbol);
		if (is_in(symbol, ".krts.info"))
			write_info(glue, symbol);
		if (is_in(symbol, PARAMETER_SECTION))
			write_parameter(glue, symbol);
		if (*settings->main && is_main(symbol, settings)) {
			main_name = symbol->name;
			symbol->is_visible = true;
		}
		if (symbol->is_visible)
			fprintf(visible, "%s\n", symbol->name);
	}
	write_exports(glue, settings->exports);
	if (settings->has_runtime) {
		write_client(glue, settings, main_name);
		fprintf(visible, "__krts_ada_invoke\n__krts_ada_text_end\n");
	}
	if (settings->propagates)
		fprintf(visible, "__krts_ada_guard\n__krts_ada_index\n__krts_ada_sites\n"
			"__krts_ada_sites_end\n");
	finish(glue);
	finish(visible);
}
