// SPDX-License-Identifier: GPL-2.0
/* Has gnatmake compile each unit that the root needs, if it is out of date. */
#include "build.h"

#define MESSAGES "messages"

/* Such a message starts "FILE:LINE:COLUMN: error", and FILE may lack its folder. */
static bool is_error_in_adas_library(const char *message)
{
	const char *name = basename(checked(strndup(message, strcspn(message, ":")))), *path;

	if (!matches(pattern_of("^[^:]+\\.ad[bs]:[0-9:]+ error"), message))
		return false;
	path = find_in(library.search, name) ?: find_in(library.folders, name);
	return path && is_of_adas_library(path);
}

static void explain(const char *messages)
{
	for_each(message, lines_of(messages))
		if (strstr(message, "run-time configuration") || is_error_in_adas_library(message))
			die("it needs a part of Ada's library that the %s profile lacks; see docs/ada.md. %s",
			    settings.profile, "GNAT.IO gives output in any profile.");
}

static void gnatmake(enum flag_set pass, const char *source)
{
	struct list command = {};
	const char *messages;
	bool succeeded;

	add(&command, variable("GNATMAKE"), "-q", "-c", "-j0", text_of("--GCC=%s", settings.program));
	add_list(&command, search_flags());
	add(&command, pass == FOR_LIBRARY ? "-a" : NULL, source, "-cargs");
	add_list(&command, flags_for(pass));
	become_gnatmakes_compiler(pass);
	succeeded = succeeds(command, MESSAGES);
	drop_shared_copies();

	messages = read_file(MESSAGES);
	fputs(messages, stderr);
	if (!succeeded) {
		explain(messages);
		exit(1);
	}
}

void compile_units(void)
{
	/* The user's units first, so that their flags and restrictions stay off the library's. */
	gnatmake(FOR_USER, sources.root);
	gnatmake(FOR_LIBRARY, sources.root);
	/* The binder adds it. */
	if (settings.propagates && !exists(path_in(library.folder, "adalib/s-stalib.ali")))
		gnatmake(FOR_LIBRARY, "s-stalib.ads");
}

/*
 * With no FPU, GCC for x86 passes floats on the stack, where a callee that has one does not
 * look. So compile the other units for the FPU too, and see whether they would pass any.
 */
void check_float_calls(struct list alis)
{
	struct list passing = {};

	if (words_in("NO_FPU_FLAGS").count || is_named_for_floats("all"))
		return;
	make_folder(PROBE_FOLDER);
	enter(PROBE_FOLDER);
	gnatmake(FOR_PROBE, sources.root);
	for_each(ali, alis)
		if (exists(with_suffix(basename(ali), PASSES_FLOATS)))
			add(&passing, with_suffix(basename(ali), ""));
	enter("..");
	if (passing.count)
		die("floating-point values are passed by units that ADA_FLOAT_UNITS does not name: %s",
		    join(sorted(passing), " "));
}
