// SPDX-License-Identifier: GPL-2.0
/*
 * The library's folder in the cache, which GNAT takes for a run-time system. It starts with
 * sources only. share.c adds each unit that any build has needed.
 */
#include "build.h"

#include "../common/origin.h"

struct library library;

/* The first file of that name, or NULL. */
const char *find_in(struct list folders, const char *name)
{
	for_each(folder, folders)
		if (exists(path_in(folder, name)))
			return path_in(folder, name);
	return NULL;
}

/* The rest of the library is the package Linux, which is compiled as the user's units are. */
bool is_of_adas_library(const char *path)
{
	return is_library_source(path, library.folders.items) && !starts_with(basename(path), "linux");
}

struct list search_flags(void)
{
	struct list flags = {};

	add(&flags, text_of("--RTS=%s", library.folder));
	for_each(folder, library.search)
		add(&flags, text_of("-aI%s", folder));
	return flags;
}

static const char *filled_in(const char *text, const char *gap, const char *value)
{
	for (const char *at; (at = strstr(text, gap));)
		text = text_of("%.*s%s%s", (int)(at - text), text, value, at + strlen(gap));
	return text;
}

static void write_system(const char *path)
{
	const char *system = read_file(in_krts("rts/ada/gnat/system.in"));
	struct list names = {}, parts = {};

	add(&names, "all", settings.has_tasks ? "tasking" : NULL, settings.restrictions,
	    settings.propagates ? NULL : "zfp");
	for_each(name, names)
		add(&parts, read_file(in_krts(text_of("rts/ada/restrictions/%s.adc", name))));
	system = filled_in(system, "@IS_ZFP@", settings.propagates ? "False" : "True");
	add(&parts, filled_in(system, "@DIGITS@", settings.propagates ? "15" : "18"));
	write_file(path, join(parts, ""));
}

static void fill_library(const char *folder)
{
	struct list command = words_in("CC"), ours = {}, folders = {};
	const char *installed;

	add(&command, "-print-file-name=adainclude");
	installed = join(lines_of(output_of(command)), "");
	if (*installed != '/')
		die("%s has no Ada library; install GNAT 12", variable("CC"));
	for_each(name, words_of("adainclude adalib generics locks objects"))
		make_folder(path_in(folder, name));
	write_system(path_in(folder, "adainclude/system.ads"));
	copy_generics(installed, path_in(folder, "generics"));

	/* Each hides those after it. */
	add(&folders, path_in(folder, "adainclude"));
	add(&ours, settings.has_tasks ? "tasking" : NULL, settings.base, "gnat", "linux");
	for_each(name, ours)
		add(&folders, in_krts(path_in("rts/ada", name)));
	add(&folders, path_in(folder, "generics"), installed, "");
	write_file(path_in(folder, "ada_source_path"), join(folders, "\n"));
	write_file(path_in(folder, "ada_object_path"), "adalib\n");
}

/* The kernel's @constants are apart, so that the rest depends on no header. */
void prepare_library(const char *constants)
{
	struct digest key = {};

	digest_tree(&key, in_krts("rts/ada"), "*.ad[bcs]");
	digest_file(&key, in_krts("rts/ada/gnat/system.in"));
	digest_file(&key, in_krts("tools/ada/profiles"));
	digest_list(&key, flags_for(FOR_LIBRARY));
	digest_text(&key, variable("FPU_FLAGS"));
	digest_text(&key, variable("NO_FPU_FLAGS"));
	library.folder = cached_folder(settings.profile, key, fill_library);

	library.folders = lines_of(read_file(path_in(library.folder, "ada_source_path")));
	add(&library.folders, constants, in_krts(SUPPORT_FOLDER));
	add_list(&library.search, sources.folders);
	add(&library.search, constants);
}
