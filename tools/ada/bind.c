// SPDX-License-Identifier: GPL-2.0
/* Has gnatbind list the units and order their elaboration, and reads what the units ask for. */
#include "build.h"

#define BINDER_BODY BINDER_UNIT ".adb"
#define BOUND_LIST "bound"

static size_t count_of(const char *text, const char *part)
{
	size_t count = 0;

	for (; (text = strstr(text, part)); text++)
		count++;
	return count;
}

/*
 * Finalize a unit whose elaboration failed halfway too, as a main program's binder does.
 * A library's binder puts each call of a finalizer under "if E123 = 0 then".
 */
static void finalize_always(void)
{
	const regex_t *condition = pattern_of("^ *if E[0-9]+ = 0 then$");
	const char *text = read_file(BINDER_BODY);
	size_t finalizers = count_of(text, "__finalize_spec\"") + count_of(text, "__finalize_body\"");
	char *rest = checked(strdup(text));
	struct list lines = {};
	bool is_inside = false;
	size_t edits = 0;

	for (const char *line; (line = strsep(&rest, "\n")); add(&lines, line)) {
		if (strstr(line, "procedure finalize_library is"))
			is_inside = true;
		if (strstr(line, "end finalize_library;"))
			is_inside = false;
		if (is_inside && matches(condition, line)) {
			line = text_of("%.*sif True then", (int)strspn(line, " "), line);
			edits++;
		}
	}
	if (edits != finalizers || (!edits && strstr(text, "procedure finalize_library is")))
		die("cannot edit the binder's finalize_library in %s: it has %zu finalizers, and %zu %s",
		    absolute(BINDER_BODY), finalizers, edits, "conditions of the form that krts knows");
	write_file(BINDER_BODY, join(lines, "\n"));
}

/* Its text is the same after most edits in zfp, which has no versions of units. */
static void compile_binders_unit(void)
{
	struct digest key = {};

	finalize_always();
	digest_file(&key, BINDER_BODY);
	digest_file(&key, BINDER_UNIT ".ads");
	if (begin_step("binder", key)) {
		compile_alone(FOR_BINDER, BINDER_BODY);
		end_step("binder", key);
	}
}

static void run_binder(void)
{
	struct list command = {};

	add(&command, variable("GNATBIND"), "-n", "-Q0", "-x", "-A");
	add_list(&command, search_flags());
	add_list(&command, words_of(settings.has_runtime ? "-L" BINDER_UNIT "_ -o " BINDER_BODY : "-c"));
	add(&command, text_of("%s.ali", settings.unit));
	write_file(BOUND_LIST, output_of(command));
	if (settings.has_runtime)
		compile_binders_unit();
}

/* Returns the paths of the units' .ali files. The binder's own unit is not among them. */
struct list bind_units(void)
{
	struct digest key = {};
	struct stat shared;

	for_each(ali, names_in(".", "*.ali"))
		if (strcmp(ali, BINDER_UNIT ".ali") && strcmp(ali, POLICIES_UNIT ".ali"))
			digest_file(&key, ali);
	/* A shared unit can be replaced, which changes the time of its folder. */
	if (stat(path_in(library.folder, "adalib"), &shared))
		err(1, "%s", library.folder);
	digest_text(&key, text_of("%lld.%ld", (long long)shared.st_mtime, shared.st_mtim.tv_nsec));
	digest_text(&key, variable("GNATBIND"));

	if (begin_step("bind", key)) {
		run_binder();
		end_step("bind", key);
	}
	return lines_of(read_file(BOUND_LIST));
}

static _Noreturn void refuse_dispatching(void)
{
	die("the dispatching policy must be FIFO_Within_Priorities or %s",
	    "Non_Preemptive_FIFO_Within_Priorities");
}

static void add_policies(struct list *policies, const char *ali)
{
	const char *text = read_file(ali);

	/* A policy for a range of priorities. */
	if (lines_after(text, "S ").count)
		refuse_dispatching();
	for_each(word, words_of(join(lines_after(text, "P "), " "))) {
		if (strlen(word) != 2 || !strchr("ET", *word))
			continue;
		if (*word == 'T' && !strchr("FN", word[1]))
			refuse_dispatching();
		add(policies, word);
	}
}

/*
 * The compiler notes policies by letter: T for dispatching, and E for elaboration. It does
 * so only for a unit that uses tasking, and the main task may be the only one.
 */
const char *read_policies(struct list alis)
{
	struct list command = words_in("CC"), policies = {};

	write_file(POLICIES_UNIT ".ads", "package Krts_Policies is task type T; end Krts_Policies;\n");
	add(&command, "-c", "-gnatc", text_of("--RTS=%s", library.folder));
	add_list(&command, flags_for(FOR_POLICIES));
	add(&command, POLICIES_UNIT ".ads");
	run(command);

	add_policies(&policies, POLICIES_UNIT ".ali");
	for_each(ali, alis)
		add_policies(&policies, ali);
	return join(policies, " ");
}
