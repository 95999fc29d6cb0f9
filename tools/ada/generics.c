// SPDX-License-Identifier: GPL-2.0
/*
 * An instance takes the assertion policy of the unit that makes it. But GNAT's generics are
 * meant to run without their assertions, and some of those are wrong. So they are hidden by
 * copies that have a policy of their own, and in which each line keeps its number.
 */
#include "build.h"

#define NO_ASSERTIONS " pragma Assertion_Policy (Assert => Ignore, Post => Ignore, Contract_Cases => Ignore);"
#define NO_PRECONDITIONS " pragma Assertion_Policy (Pre => Ignore);"

static regex_t *generic, *assertion, *package;

/* Only a policy inside the package applies to its instances. */
static void write_with_policy(char *text, const char *path)
{
	FILE *file = create(path, "w");
	const char *heading = NULL;

	/* The first line is a rule of dashes, and the others may grow. */
	if (*text == '-' && text[strspn(text, "-")] == '\n') {
		fputs("pragma Style_Checks (Off);", file);
		text += strspn(text, "-");
	}
	for (const char *line; (line = strsep(&text, "\n"));) {
		if (!heading && strstr(line, "package ") && matches(package, line))
			heading = line;
		fputs(line, file);
		if (heading && (ends_with(line, " is") || !strcmp(line, "is"))) {
			fputs(NO_ASSERTIONS, file);
			/*
			 * Text_IO must raise Status_Error and Mode_Error. Other preconditions
			 * check the caller.
			 */
			if (starts_with(heading, "package Ada.Text_IO."))
				fputs(NO_PRECONDITIONS, file);
			heading = NULL;
		}
		if (text)
			fputc('\n', file);
	}
	finish(file, path);
}

static void copy_if_it_asserts(const char *from, const char *to, const char *name)
{
	char *text = read_if_there(path_in(from, name), NULL);

	if (text && (has_line(text, "pragma Assert", assertion) || has_line(text, " =>", assertion)))
		write_with_policy(text, path_in(to, name));
	free(text);
}

void copy_generics(const char *from, const char *to)
{
	generic = pattern_of("^ *(private )?generic\\b");
	assertion = pattern_of("pragma Assert\\b|\\b(Pre|Post|Contract_Cases) +=>");
	package = pattern_of("^((private )?package| +package body) ");

	for_each(spec, names_in(from, "*.ads")) {
		if (!has_line(read_file(path_in(from, spec)), "generic", generic))
			continue;
		copy_if_it_asserts(from, to, spec);
		copy_if_it_asserts(from, to, with_suffix(spec, ".adb"));
	}
}
