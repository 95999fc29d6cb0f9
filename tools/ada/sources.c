// SPDX-License-Identifier: GPL-2.0
/* The user's source files: which there are, and which have changed. */
#include "build.h"

#include <glob.h>

#define LAST_LISTING "sources"

struct sources sources;

static void list_folder(const char *folder)
{
	add(&sources.folders, folder);
	for_each(name, names_in(folder, "*.ad[bcs]")) {
		const char *path = path_in(folder, name);
		struct stat status;

		if (stat(path, &status))
			continue;
		add(&sources.paths, path);
		add(&sources.listing, text_of("%lld.%09ld %lld %s", (long long)status.st_mtim.tv_sec,
					      status.st_mtim.tv_nsec, (long long)status.st_size, path));
		if (!strcmp(name, "gnat.adc"))
			add(&sources.configurations, path);
	}
}

/* Each of @folders may have wildcards. */
void list_sources(struct list folders)
{
	for_each(wildcard, folders) {
		glob_t found;

		if (glob(wildcard, GLOB_NOCHECK, NULL, &found))
			errx(1, "error: cannot search for %s", wildcard);
		for (size_t i = 0; i < found.gl_pathc; i++)
			list_folder(absolute(found.gl_pathv[i]));
	}
}

static const char *source_of(const char *unit)
{
	return find_in(sources.folders, text_of("%s.adb", unit)) ?:
	       find_in(sources.folders, text_of("%s.ads", unit));
}

void find_sources(void)
{
	const char *folders = variable("ADA_SOURCE_DIRS");

	list_sources(words_of(folders));
	list_sources(words_in("GENERATED"));
	sources.root = source_of(settings.unit);
	if (!sources.root)
		die("there is no %s.adb or %s.ads in %s", settings.unit, settings.unit, folders);
	for_each(unit, settings.float_units)
		if (strcmp(unit, "all") && !source_of(unit))
			die("ADA_FLOAT_UNITS names %s, which is not in %s", unit, folders);
}

static void add_differences(struct list *changed, struct list listing, struct list other)
{
	for_each(line, listing) {
		if (sorted_has(other, line))
			continue;
		add(changed, basename(line));
		if (ends_with(line, ".adb"))
			add(changed, with_suffix(basename(line), ".ali"));
	}
}

static bool read_any(const char *ali, struct list names)
{
	for_each(name, dependencies_of(ali))
		if (sorted_has(names, name))
			return true;
	return false;
}

static void forget_in(const char *folder, struct list changed)
{
	for_each(ali, names_in(folder, "*.ali"))
		if (sorted_has(changed, ali) || read_any(path_in(folder, ali), changed))
			remove_tree(path_in(folder, ali));
}

/* The names of the files that the compiler read for a unit, without their folders. */
struct list dependencies_of(const char *ali)
{
	struct list names = {};

	for_each(line, lines_after(read_file(ali), "D "))
		add(&names, basename(checked(strndup(line, strcspn(line, " \t")))));
	return names;
}

/*
 * gnatmake takes time stamps within two seconds for equal, and would miss a quick edit.
 * So forget each unit that read a file that was edited or removed, or whose body is new.
 */
void forget_changed_units(void)
{
	struct list before = sorted(lines_of(read_if_there(LAST_LISTING, NULL) ?: ""));
	struct list now = sorted(sources.listing), changed = {};

	add_differences(&changed, before, now);
	add_differences(&changed, now, before);
	changed = sorted(changed);
	forget_in(".", changed);
	forget_in(PROBE_FOLDER, changed);
	write_file(LAST_LISTING, join(now, "\n"));
}
