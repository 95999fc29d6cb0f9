// SPDX-License-Identifier: GPL-2.0
/* Weaves the units and links them into one object, and refuses what that leaves undefined. */
#include "build.h"

#define LINKED "linked.obj"
#define UNUSED "unused"
/* The weaver lists there the symbols that the rest of the module may see. */
#define VISIBLE "visible"
/* It is there if the library was woven with floating-point sections. */
#define HAS_SECTIONS "sections"

/* Of the module's other objects, those that are compiled from C have such a file. */
static struct list declarations(void)
{
	struct list paths = {};

	for_each(path, words_in("DECLARATIONS"))
		add(&paths, exists(path) ? path : NULL);
	return paths;
}

static struct list weaver_command(const char *policies)
{
	/* The compiler notes whether the unit can be a main program. */
	const char *main = join(lines_after(read_file(text_of("%s.ali", settings.unit)), "M "), "");
	char *name = checked(strdup(settings.unit));
	struct list command = {};

	for (char *at; (at = strpbrk(name, "-~"));)
		*at = '_';
	add(&command, settings.weaver, "--main", main, "--name", name, "--root", basename(sources.root),
	    "--link", variable("KRTS_LINK"), "--base", settings.base,
	    "--elaboration", variable("ADA_ELABORATION"), "--export", variable("ADA_EXPORT"),
	    "--stack", text_of("%llu", settings.stack_size));
	if (policies)
		add(&command, "--policies", policies);
	if (words_in("CLEARS").count)
		add(&command, "--clear");
	if (aligns_strictly())
		add(&command, "--aligned");
	for_each(folder, library.folders)
		add(&command, "--library", folder);
	for_each(path, declarations())
		add(&command, "--declarations", path);
	return command;
}

static const char *read_linked(const char *tool, const char *option)
{
	struct list command = words_in(tool);

	add(&command, option, LINKED);
	return output_of(command);
}

/* A relocation is listed as "OFFSET TYPE SYMBOL", perhaps with "+0x8" after the symbol. */
static struct list used_symbols(void)
{
	struct list used = {};

	for_each(line, lines_of(read_linked("OBJDUMP", "-r"))) {
		const char *symbol = strrchr(line, ' ');

		if (symbol++)
			add(&used, checked(strndup(symbol, strcspn(symbol, "+-"))));
	}
	return sorted(used);
}

/* ld leaves behind the undefined symbols of the code that it collected. Returns the others. */
static struct list strip_unused(void)
{
	struct list used = used_symbols(), undefined = {}, unused = {}, command = words_in("OBJCOPY");

	for_each(symbol, lines_of(read_linked("NM", "-uj")))
		add(sorted_has(used, symbol) ? &undefined : &unused, symbol);
	if (unused.count) {
		write_file(UNUSED, text_of("%s\n", join(unused, "\n")));
		add(&command, "--strip-symbols=" UNUSED, LINKED);
		run(command);
	}
	return undefined;
}

/* Returns the symbols that are left undefined. */
static struct list weave_and_link(struct list weave, struct list units, struct list more_objects)
{
	struct list command = {}, visible;

	remove_tree(WOVEN_FOLDER);
	make_folder(WOVEN_FOLDER);
	add_list(&command, weave);
	add_list(&command, units);
	run(command);
	visible = lines_of(read_file(VISIBLE));
	if (!visible.count)
		die("%s exports nothing", settings.unit);

	command = words_in("LD");
	add(&command, "-r", "--gc-sections", "-z", "noexecstack", "-T", in_krts("tools/ada/library.lds"),
	    "-o", LINKED);
	for_each(symbol, visible)
		add(&command, "-u", symbol);
	add_list(&command, assemble(units));
	add_list(&command, more_objects);
	run(command);
	return strip_unused();
}

static void forbid(struct list undefined, const char *expression, const char *why)
{
	const regex_t *pattern = pattern_of(expression);
	struct list found = {};

	for_each(symbol, undefined)
		if (matches(pattern, symbol))
			add(&found, symbol);
	if (found.count)
		die("%s: %s", why, join(found, " "));
}

static void check_undefined(struct list undefined)
{
	if (!settings.has_runtime)
		forbid(undefined,
		       "^(__gnat_|__gl_|krts_|(ada|gnat|interfaces|system)__|__[a-z]+ti[34]$)|_error$",
		       "KRTS_LINK is none, but the code needs the run-time system for");
	if (!settings.propagates) {
		forbid(undefined, "^__[a-z]+[sdxt]f[a-z]*[0-9]?$",
		       "the kernel has no floating point, but the code needs");
		return;
	}
	forbid(undefined, "^__[a-z]+[sdxt][fc][a-z]*[0-9]?$",
	       "krts has no floating point wider than 64 bits");
	forbid(undefined, "^__g(nat|l)_",
	       text_of("it needs a part of GNAT's run-time system that %s lacks", settings.profile));
}

static void link_afresh(struct list weave, struct list units, struct list more_objects)
{
	struct list undefined = weave_and_link(weave, units, more_objects);

	check_undefined(undefined);
	remove_tree(HAS_SECTIONS);
	/* Only now is it known whether any floating-point code is used, and calls of C must mind it. */
	if (settings.propagates && strstr(join(undefined, " "), "krts_ada_fpu_on")) {
		add(&weave, "--sections");
		weave_and_link(weave, units, more_objects);
		write_file(HAS_SECTIONS, "");
	}
	drop_old_objects();
}

/* Returns whether any floating-point code is used. */
bool link_units(struct list alis, const char *policies, const struct support *support)
{
	struct list weave = weaver_command(policies), units = {}, all = {};
	struct digest key = {};

	add_list(&all, alis);
	add(&all, settings.has_runtime ? BINDER_UNIT ".ali" : NULL);
	for_each(ali, all) {
		digest_unit(&key, ali);
		add(&units, with_suffix(ali, ".s"));
	}
	add_list(&units, support->assembly);

	/* The paths of the weaver and of what is in the cache stand for their contents. */
	digest_list(&key, weave);
	for_each(path, declarations())
		digest_file(&key, path);
	digest_list(&key, support->assembly);
	digest_list(&key, support->objects);
	digest_file(&key, in_krts("tools/ada/library.lds"));
	digest_text(&key, variable("LD"));
	if (begin_step("link", key)) {
		link_afresh(weave, units, support->objects);
		end_step("link", key);
	}
	return exists(HAS_SECTIONS);
}

/* Hides all but the interface. objtool will change the output, so it is a copy. */
void write_output(const char *path)
{
	struct list command = words_in("OBJCOPY");

	add(&command, "--keep-global-symbols=" VISIBLE, "--remove-section=.krts.anchors");
	if (settings.propagates) {
		for_each(name, words_of("constraint program storage tasking"))
			add(&command, text_of("--redefine-sym=%s_error=krts_%s_error", name, name));
	} else {
		add(&command, "--remove-section=.krts.sites");
	}
	add(&command, LINKED, path);
	run(command);
}
