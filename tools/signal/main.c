// SPDX-License-Identifier: GPL-2.0
/* The command line of "krts signal". */
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "emit.h"

#define PROGRAM "krts signal"

static const char usage[] =
	"usage: krts signal check [OPTIONS] FILE.sig\n"
	"       krts signal sim [OPTIONS] FILE.sig TRACE.csv\n"
	"       krts signal prove [OPTIONS] FILE.sig\n"
	"       krts signal compile [OPTIONS] FILE.sig FOLDER\n"
	"\n"
	"check finds errors of types, clocks and causality, and lists what callers must keep to.\n"
	"sim runs the generated C on a trace of the inputs, and prints that of the outputs.\n"
	"prove prints proved or unknown and what it assumed, or refuted and a trace that sim replays.\n"
	"compile writes FILE_sig.c, FILE_sig.h and FILE_sig.ads, as kbuild has it do.\n"
	"\n"
	"  --process NAME       default: the one that the file is named after, or else the last\n"
	"  --param NAME=VALUE   a parameter of that process; may be repeated\n"
	"  --depth INSTANTS     for prove; default 128\n"
	"  --timeout SECONDS    for prove; default 30\n"
	"\n"
	"Exit status: 0 clean or proved; 1 check found an error, a step failed, or it is refuted;\n"
	"2 usage, or an error in a file; 3 unknown.\n";

static struct selection selection;
static struct effort effort = { .depth = 128, .seconds = 30 };

/* What give_up() means. */
static enum status error_status = STATUS_ERROR;

static int count_in(const char *option, const char *text)
{
	gint64 count;

	if (!g_ascii_string_to_signed(text, 10, 1, 1000000, &count, NULL))
		fail_in(PROGRAM, 0, "%s takes a whole number from 1 to 1000000, not '%s'", option, text);
	return count;
}

static void read_options(int argc, char **argv)
{
	static const struct option options[] = {
		{ "process", required_argument, NULL, 'n' }, { "param", required_argument, NULL, 'p' },
		{ "depth", required_argument, NULL, 'd' }, { "timeout", required_argument, NULL, 't' },
		{ "help", no_argument, NULL, 'h' }, {}
	};
	int option;

	argv[0] = PROGRAM;
	selection.parameters = new_list();
	while ((option = getopt_long(argc, argv, "h", options, NULL)) != -1) {
		if (option == 'n')
			selection.process = optarg;
		else if (option == 'p')
			append(selection.parameters, optarg);
		else if (option == 'd')
			effort.depth = count_in("--depth", optarg);
		else if (option == 't')
			effort.seconds = count_in("--timeout", optarg);
		else if (option == 'h')
			exit(fputs(usage, stdout) < 0);
		else
			fail_in(PROGRAM, 0, "see 'krts signal --help'");
	}
}

static enum status check_command(const char *unused)
{
	const struct program *program;
	const struct check *check;

	error_status = STATUS_WRONG;
	program = compile(&selection);
	print_assumptions(program, "callers must see to this");
	for_each(check, program->checks)
		if (check->kind == CLOCK_CHECK && !check->is_assumed)
			note(check->line, "left for prove, or else for each step: %s", check->message);
	return STATUS_CLEAN;
}

static enum status sim_command(const char *trace_path)
{
	return simulate(without_proved_checks(compile(&selection)), trace_path);
}

static enum status prove_command(const char *unused)
{
	return prove(compile(&selection), effort);
}

static enum status compile_command(const char *folder)
{
	const struct program *program = without_proved_checks(compile(&selection));
	char *stem = keep(g_path_get_basename(source.path), g_free);
	const char *unit;
	struct code code;

	if (!g_regex_match_simple("^[a-z](_?[a-z0-9])*\\.sig$", stem, G_REGEX_DOLLAR_ENDONLY, 0))
		fail(0, "its name is to be an Ada unit's, so it needs the form lower_case.sig");
	unit = g_strdelimit(stem, ".", '_');
	code = emit_c(program, text_of("%s.h", unit));
	write_text(text_of("%s/%s.h", folder, unit), code.header);
	write_text(text_of("%s/%s.ads", folder, unit), emit_ada(program, &code, unit));
	write_text(text_of("%s/%s.c", folder, unit), code.body);
	return STATUS_CLEAN;
}

static enum status run(int argc, char **argv)
{
	static const struct {
		const char *name;
		int files;
		enum status (*run)(const char *second);
	} commands[] = {
		{ "check", 1, check_command }, { "sim", 2, sim_command },
		{ "prove", 1, prove_command }, { "compile", 2, compile_command },
	};

	read_options(argc, argv);
	for (size_t i = 0; optind < argc && i < G_N_ELEMENTS(commands); i++) {
		if (strcmp(argv[optind], commands[i].name) || argc - optind != commands[i].files + 1)
			continue;
		source = read_file(argv[optind + 1], MAX_SOURCE_BYTES);
		return commands[i].run(argv[optind + 2]);
	}
	fputs(usage, stderr);
	return STATUS_ERROR;
}

int main(int argc, char **argv)
{
	enum status status;

	if (setjmp(on_error)) {
		release_all();
		return error_status;
	}
	status = run(argc, argv);
	if (fflush(stdout) || ferror(stdout)) {
		tell(PROGRAM, 0, "error", "cannot write the output: %s", strerror(errno));
		return STATUS_ERROR;
	}
	return status;
}
