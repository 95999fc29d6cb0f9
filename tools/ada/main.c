// SPDX-License-Identifier: GPL-2.0
/*
 * usage: krts-ada DIR/NAME_ada.o C_FLAG... -- ASSEMBLER_FLAG...
 *        krts-ada --sum FOLDERS
 *
 * Compiles the unit NAME and all that it needs to assembly, binds, weaves in the gates and
 * stack checks, and links. module/ada.mk sets the environment, and gives the kernel's flags
 * as arguments because they are quoted for its shell. The second form prints a digest of the
 * times, sizes and names of the sources, which a command line could not hold.
 */
#include "build.h"

#define OUTPUT_SUFFIX "_ada.o"

static const char *folder_of(const char *path)
{
	return absolute(path_in(path, ".."));
}

static void print_sum(const char *folders)
{
	struct digest sum = {};

	list_sources(words_of(folders));
	digest_list(&sum, sources.listing);
	puts(digest_name(sum));
}

/* The work folder is emptied if anything has changed that gnatmake would not notice. */
static void enter_work_folder(const char *output)
{
	const char *folder = text_of("%s/.%s.dir", folder_of(output), basename(output));
	const char *step = path_in(folder, "settings");
	struct digest key = {};

	digest_list(&key, search_flags());
	digest_list(&key, flags_for(FOR_USER));
	digest_list(&key, settings.float_units);
	if (begin_step(step, key)) {
		remove_tree(folder);
		make_folder(folder);
		end_step(step, key);
	}
	enter(folder);
}

static void build(const char *output)
{
	struct support support;
	struct list alis;

	read_settings();
	check_settings();
	find_sources();
	mark_as_used(folder_of(settings.program));
	mark_as_used(folder_of(settings.weaver));
	prepare_library(prepare_constants());
	support = prepare_support();

	enter_work_folder(output);
	forget_changed_units();
	compile_units();
	alis = bind_units();
	if (link_units(alis, settings.has_tasks ? read_policies(alis) : NULL, &support))
		check_float_calls(alis);
	write_output(output);
}

int main(int argc, char **argv)
{
	struct list *flags = &settings.c_flags, arguments = {};
	const char *name;

	add_array(&arguments, (const char **)argv + 1, argc - 1);
	if (argc > 1 && is_gnatmakes_compiler()) {
		compile_for_gnatmake(arguments);
		return 0;
	}
	if (argc == 3 && !strcmp(argv[1], "--sum")) {
		print_sum(argv[2]);
		return 0;
	}
	if (argc < 2 || !ends_with(argv[1], OUTPUT_SUFFIX))
		errx(2, "this program is for module/ada.mk to run");

	name = basename(argv[1]);
	settings.unit = checked(strndup(name, strlen(name) - strlen(OUTPUT_SUFFIX)));
	settings.program = absolute(argv[0]);
	settings.weaver = absolute(variable("WEAVER"));
	for (int i = 2; i < argc; i++) {
		if (!strcmp(argv[i], "--"))
			flags = &settings.assembler_flags;
		else
			add(flags, argv[i]);
	}
	build(absolute(argv[1]));
	return 0;
}
