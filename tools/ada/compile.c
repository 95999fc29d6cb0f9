// SPDX-License-Identifier: GPL-2.0
/*
 * Compiles one unit, into the current folder. It stops at the assembly, and decides whether
 * the unit gets the FPU. gnatmake runs this program again as its compiler, to come here.
 */
#include "build.h"

#include <time.h>

#include "../common/origin.h"

/* What the build leaves in gnatmake's environment for its compiler. */
#define PASS "KRTS_ADA_PASS"
#define STARTED "KRTS_ADA_STARTED"
#define LIBRARY "KRTS_ADA_LIBRARY"
#define LIBRARY_FOLDERS "KRTS_ADA_LIBRARY_FOLDERS"
#define SEARCH "KRTS_ADA_SEARCH"

#define TREES ".trees"
#define INSTRUCTIONS ".rtl"
#define SILENTLY "/dev/null"

struct job {
	struct list flags;
	const char *source;
	const char *unit;
};

static const char *file_of(const struct job *job, const char *suffix)
{
	return text_of("%s%s", job->unit, suffix);
}

static void tell_weaver(const struct job *job, const char *ident)
{
	FILE *file = create(file_of(job, ".s"), "a");

	fprintf(file, ".ident %s\n", ident);
	finish(file, file_of(job, ".s"));
}

static bool run_compiler(const struct job *job, struct list more_flags, const char *errors)
{
	struct list command = words_in("CC");

	add_list(&command, job->flags);
	add_list(&command, more_flags);
	if (!ends_with(job->source, ".c"))
		add(&command, text_of("-fdump-tree-original-raw=%s", file_of(job, TREES)),
		    text_of("-fdump-rtl-expand=%s", file_of(job, INSTRUCTIONS)));
	remove_tree(file_of(job, TREES));
	remove_tree(file_of(job, INSTRUCTIONS));
	add(&command, "-S", job->source);
	return succeeds(command, errors);
}

static bool without_fpu(const struct job *job, const char *errors)
{
	return run_compiler(job, words_in("NO_FPU_FLAGS"), errors);
}

static bool with_fpu(const struct job *job, const char *errors)
{
	struct list flags = words_in("FPU_FLAGS");

	/* weave's code is between a caller and its callee, so they may not agree on registers. */
	add(&flags, "-fno-ipa-ra", "-ffp-contract=off", "-fno-tree-vectorize");
	if (!run_compiler(job, flags, errors))
		return false;
	tell_weaver(job, IDENT_FPU);
	return true;
}

/* Without the FPU, GCC either refuses floating point or calls functions for it. */
static bool does_without_fpu(const struct job *job, const char *errors)
{
	return without_fpu(job, errors) &&
	       !has_line(read_file(file_of(job, ".s")), "\t__",
			 pattern_of("^\\s+(call|bl)\\s+__[a-z]+[sdxt][fc][a-z]*[0-9]?\\b"));
}

/* An instance of Fixed_IO has floating-point code, for odd types, whether or not it runs it. */
static bool has_fixed_io(const struct job *job)
{
	struct list names = sorted(dependencies_of(file_of(job, ".ali")));

	return sorted_has(names, "a-tifiio.adb") || sorted_has(names, "a-wtfiio.adb") ||
	       sorted_has(names, "a-ztfiio.adb");
}

/* For a user's unit that has not asked for the FPU. */
static bool compile_unnamed(const struct job *job)
{
	bool succeeded = does_without_fpu(job, file_of(job, ".errors"));
	const char *errors = read_file(file_of(job, ".errors"));
	bool needs_fpu = !succeeded && (!*errors || strstr(errors, "with SSE disabled") ||
					strstr(errors, "-mgeneral-regs-only"));

	if (needs_fpu && with_fpu(job, SILENTLY) && has_fixed_io(job))
		return true;
	fputs(errors, stderr);
	if (needs_fpu)
		fprintf(stderr, "%s: error: to use floating point, name %s in ADA_FLOAT_UNITS\n",
			job->source, job->unit);
	return succeeded;
}

/* Notes whether the unit would use a floating-point register, if it had any. */
static bool probe(struct job job)
{
	const char *dump = file_of(&job, INSTRUCTIONS);

	add(&job.flags, "-O0");
	if (!with_fpu(&job, NULL))
		return false;
	if (!has_fixed_io(&job) && has_line(read_if_there(dump, NULL) ?: "", " xmm",
					    pattern_of("\\(reg[^ ]* [0-9]+ xmm")))
		write_file(file_of(&job, PASSES_FLOATS), "");
	return true;
}

static bool compile_as_suits(const struct job *job, enum flag_set set)
{
	if (!settings.propagates || set == FOR_BINDER)
		return without_fpu(job, NULL);
	if (set == FOR_WOVEN_C || is_of_adas_library(job->source))
		return does_without_fpu(job, SILENTLY) || with_fpu(job, NULL);
	if (is_named_for_floats(job->unit))
		return with_fpu(job, NULL);
	return set == FOR_PROBE ? probe(*job) : compile_unnamed(job);
}

/* gnatmake wants an object. An empty one says that the other files are whole. */
static void compile(const struct job *job, enum flag_set set)
{
	remove_tree(file_of(job, ".o"));
	remove_tree(file_of(job, PASSES_FLOATS));
	if (!compile_as_suits(job, set)) {
		remove_tree(file_of(job, ".ali"));
		exit(1);
	}
	append_prototypes(file_of(job, TREES), file_of(job, INSTRUCTIONS), file_of(job, ".s"));
	if (is_library_source(job->source, library.folders.items))
		tell_weaver(job, IDENT_LIBRARY);
	write_file(file_of(job, ".o"), "");
}

static struct job job_for(const char *source, struct list flags)
{
	return (struct job){ flags, source, with_suffix(basename(source), "") };
}

/* Without gnatmake. */
void compile_alone(enum flag_set set, const char *source)
{
	struct job job = job_for(source, flags_for(set));

	if (set == FOR_BINDER)
		add(&job.flags, text_of("--RTS=%s", library.folder));
	compile(&job, set);
}

static void set_variable(const char *name, const char *value)
{
	if (setenv(name, value, true))
		err(1, "%s", name);
}

void become_gnatmakes_compiler(enum flag_set pass)
{
	set_variable(PASS, text_of("%d", pass));
	set_variable(STARTED, text_of("%lld", (long long)time(NULL)));
	set_variable(LIBRARY, library.folder);
	set_variable(LIBRARY_FOLDERS, join(library.folders, "\n"));
	set_variable(SEARCH, join(library.search, "\n"));
	set_variable("KRTS", settings.krts);
}

bool is_gnatmakes_compiler(void)
{
	return getenv(PASS);
}

/* The source is the last argument that is no flag. */
static struct job gnatmakes_job(struct list arguments)
{
	size_t at = arguments.count - 1;
	struct list flags = {};

	while (at && *arguments.items[at] == '-')
		at--;
	add_array(&flags, arguments.items, at);
	add_array(&flags, arguments.items + at + 1, arguments.count - at - 1);
	return job_for(arguments.items[at], flags);
}

void compile_for_gnatmake(struct list arguments)
{
	enum flag_set pass = atoi(variable(PASS));
	struct job job = gnatmakes_job(arguments);

	settings.unit = job.unit;
	read_settings();
	library.folder = variable(LIBRARY);
	library.folders = lines_of(variable(LIBRARY_FOLDERS));
	library.search = lines_of(variable(SEARCH));

	if (pass == FOR_PROBE && is_named_for_floats(job.unit)) {
		/* It may pass floats, and the first pass has compiled it. */
		copy_unit(job.unit, "..", ".");
	} else if (pass != FOR_LIBRARY || !is_of_adas_library(job.source)) {
		compile(&job, pass);
	} else if (!fetch_unit(job.unit, atoll(variable(STARTED)))) {
		compile(&job, pass);
		share_unit(job.unit);
	}
}
