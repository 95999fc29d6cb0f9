// SPDX-License-Identifier: GPL-2.0
/* Reads and checks the variables that module/ada.mk puts in the environment. */
#include "build.h"

#include <ctype.h>

struct settings settings;

void die(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	fprintf(stderr, "%s_ada.o: error: ", settings.unit);
	vfprintf(stderr, format, arguments);
	fputc('\n', stderr);
	va_end(arguments);
	exit(1);
}

const char *variable(const char *name)
{
	const char *value = getenv(name);

	if (!value)
		errx(2, "%s is not set; this program is for module/ada.mk to run", name);
	return value;
}

struct list words_in(const char *name)
{
	return words_of(variable(name));
}

const char *in_krts(const char *path)
{
	return path_in(settings.krts, path);
}

static char *lower_case(const char *text)
{
	char *copy = checked(strdup(text));

	for (char *at = copy; *at; at++)
		*at = tolower((unsigned char)*at);
	return copy;
}

/* GNAT puts the unit A.B in a~b.ads, since "a-" is for the children of Ada. */
static const char *file_name_of(const char *unit)
{
	char *name = lower_case(unit);

	if (name[1] == '.' && strchr("agis", name[0]))
		name[1] = '~';
	for (char *dot; (dot = strchr(name, '.'));)
		*dot = '-';
	return name;
}

static void select_profile(void)
{
	struct list names = {};
	const char *last;

	settings.profile = lower_case(variable("ADA_PROFILE"));
	for_each(line, lines_of(read_file(in_krts("tools/ada/profiles")))) {
		struct list columns = words_of(line);

		if (*line == '#' || columns.count != 3)
			continue;
		add(&names, columns.items[0]);
		if (strcmp(columns.items[0], settings.profile))
			continue;
		settings.base = columns.items[1];
		settings.restrictions = columns.items[2];
		settings.propagates = strcmp(settings.base, "zfp");
		settings.has_tasks = strcmp(settings.restrictions, "sequential");
		return;
	}
	last = names.count ? names.items[--names.count] : "none";
	die("there is no profile '%s'; krts has %s and %s", variable("ADA_PROFILE"),
	    join(names, ", "), last);
}

/* As much as it takes to compile a unit. */
void read_settings(void)
{
	settings.krts = absolute(variable("KRTS"));
	settings.has_runtime = strcmp(variable("KRTS_LINK"), "none");
	for_each(unit, words_in("ADA_FLOAT_UNITS"))
		add(&settings.float_units, file_name_of(unit));
	settings.float_units = sorted(settings.float_units);
	select_profile();
}

bool is_named_for_floats(const char *unit)
{
	return sorted_has(settings.float_units, unit) || sorted_has(settings.float_units, "all");
}

static void check_gnat(void)
{
	struct list command = {};
	char *version;

	add(&command, variable("GNATMAKE"), "--version");
	version = output_if_any(command);
	if (!version)
		die("%s is missing; install GNAT 12", variable("GNATMAKE"));
	settings.gnat_version = checked(strndup(version, strcspn(version, "\n")));
	if (!starts_with(version, "GNATMAKE 12."))
		die("krts is tested with GNAT 12 only, not with %s", settings.gnat_version);
}

static void read_stack_size(void)
{
	const char *text = variable("ADA_SECONDARY_STACK");
	size_t digits = strspn(text, "0123456789");
	const char *scale = lower_case(text + digits);

	if (*text && (!digits || digits > 9 || (*scale && strcmp(scale, "k") && strcmp(scale, "m"))))
		die("ADA_SECONDARY_STACK is '%s', but must be like 4096, 64k or 1m", text);
	settings.stack_size = strtoull(text, NULL, 10) << (*scale == 'm' ? 20 : *scale ? 10 : 0);
}

void check_settings(void)
{
	const char *elaboration = variable("ADA_ELABORATION");

	check_gnat();
	if (strcmp(elaboration, "automatic") && strcmp(elaboration, "explicit"))
		die("ADA_ELABORATION is '%s', but must be automatic or explicit", elaboration);
	read_stack_size();
	if (!settings.propagates && settings.float_units.count)
		die("ADA_FLOAT_UNITS needs the cert, ravenscar-cert or jorvik profile");
	if (settings.propagates || settings.has_tasks) {
		if (!words_in("PROPAGATION_FLAGS").count)
			die("on %s krts has only the zfp profile", variable("SRCARCH"));
		if (!settings.has_runtime)
			die("KRTS_LINK is none, which only the zfp profile allows");
	}
	settings.cache = absolute(variable("ADA_CACHE"));
}
