// SPDX-License-Identifier: GPL-2.0
/* What an Ada library takes from C and from assembly: the kernel's constants, and some code. */
#include "build.h"

enum language { ASSEMBLY, PLAIN_C, WOVEN_C };

/* What is linked into each library that has the run-time system. Assembly is the machine's. */
static const struct {
	const char *name;
	enum language language;
	bool is_for_propagation;
} supports[] = {
	{ "data.c", PLAIN_C },
	{ "ada_gate.S", ASSEMBLY },
	{ "ada_guard.S", ASSEMBLY, true },
	{ "s-libc.c", WOVEN_C, true },
	{ "s-math.c", WOVEN_C, true },
};

static const char *machine_folder(void)
{
	return in_krts(path_in("rts/arch", variable("SRCARCH")));
}

/* Of the kernel's configuration, and of krts's files that C or assembly here may read. */
static struct digest headers_key(void)
{
	struct digest key = {};

	digest_file(&key, variable("CONFIG"));
	digest_text(&key, absolute(variable("CONFIG")));
	digest_tree(&key, in_krts("rts/include"), "*.h");
	digest_tree(&key, in_krts("rts/gnat/linux"), "*.h");
	digest_tree(&key, in_krts(SUPPORT_FOLDER), "*.[ch]");
	digest_tree(&key, machine_folder(), "*.[hS]");
	return key;
}

static void write_package(const char *path, const char *name, struct list declarations)
{
	write_file(path, text_of("pragma Style_Checks (Off);\npackage %s with Pure is\n%s\nend %s;\n",
				 name, join(declarations, "\n"), name));
}

/* Has the compiler read C as the kernel's own, and returns its output. */
static const char *read_as_kernel(const char *flags, const char *source)
{
	struct list command = words_in("CC");

	add_list(&command, settings.c_flags);
	add_list(&command, words_of(flags));
	add(&command, source);
	return output_of(command);
}

static void write_errors(const char *folder)
{
	const char *macros = read_as_kernel("-E -dM -include linux/errno.h -xc", "/dev/null");
	const regex_t *error = pattern_of("^E[A-Z0-9_]+ [0-9]+$");
	struct list declarations = {};

	for_each(macro, lines_after(macros, "#define ")) {
		const char **words = words_of(macro).items;

		if (matches(error, macro))
			add(&declarations, text_of("%s : constant Errno := -%s;", words[0], words[1]));
	}
	write_package(path_in(folder, "linux-errors.ads"), "Linux.Errors", sorted(declarations));
}

/* Each constant is a line of assembly, such as: .ascii "->NAME $42 " */
static void write_constants(const char *folder)
{
	const char *assembly = read_as_kernel("-DKBUILD_MODNAME=\"krts\" -g0 -S -o -",
					      in_krts(SUPPORT_FOLDER "/constants.c"));
	const regex_t *constant = pattern_of("\"->\\w+ [$#]?-?[0-9]+ ");
	struct list declarations = {};

	for_each(line, lines_of(assembly)) {
		const char **words;

		if (!matches(constant, line))
			continue;
		words = split(strstr(line, "\"->") + strlen("\"->"), " $#").items;
		add(&declarations, text_of("%s : constant := %s;", words[0], words[1]));
	}
	write_package(path_in(folder, "linux-kernel.ads"), "Linux.Kernel", declarations);
}

static void fill_constants(const char *folder)
{
	write_errors(folder);
	write_constants(folder);
}

/* Takes the kernel's constants, and the sizes of its structs, from its own headers. */
const char *prepare_constants(void)
{
	struct digest key = headers_key();

	digest_list(&key, settings.c_flags);
	return cached_folder("constants", key, fill_constants);
}

static bool is_needed(size_t i)
{
	return settings.propagates || !supports[i].is_for_propagation;
}

static const char *result_of(size_t i, const char *folder)
{
	return with_suffix(path_in(folder, supports[i].name),
			   supports[i].language == WOVEN_C ? ".s" : ".obj");
}

static void fill_support(const char *folder)
{
	/* The kernel's flags name its headers from there. */
	const char *kernel = absolute(".");

	for (size_t i = 0; i < ARRAY_SIZE(supports); i++) {
		bool is_c = supports[i].language != ASSEMBLY;
		const char *source = path_in(is_c ? in_krts(SUPPORT_FOLDER) : machine_folder(),
					     supports[i].name);
		struct list command = words_in("CC");

		if (!is_needed(i))
			continue;
		if (supports[i].language == WOVEN_C) {
			enter(folder);
			compile_alone(FOR_WOVEN_C, source);
			enter(kernel);
			continue;
		}
		add_list(&command, is_c ? flags_for(FOR_PLAIN_C) : settings.assembler_flags);
		add(&command, "-c", "-o", result_of(i, folder), source);
		run(command);
	}
}

struct support prepare_support(void)
{
	struct support support = {};
	struct digest key;
	const char *folder;

	if (!settings.has_runtime)
		return support;
	key = headers_key();
	digest_list(&key, settings.assembler_flags);
	digest_list(&key, flags_for(FOR_PLAIN_C));
	digest_list(&key, flags_for(FOR_WOVEN_C));
	digest_text(&key, variable("FPU_FLAGS"));
	folder = cached_folder("support", key, fill_support);

	for (size_t i = 0; i < ARRAY_SIZE(supports); i++)
		if (is_needed(i))
			add(supports[i].language == WOVEN_C ? &support.assembly : &support.objects,
			    result_of(i, folder));
	return support;
}
