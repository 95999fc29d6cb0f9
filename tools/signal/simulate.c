// SPDX-License-Identifier: GPL-2.0
/* Compiles the C that a module would get, loads it, and steps it through a trace. */
#include <dlfcn.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "commands.h"
#include "emit.h"
#include "trace.h"

/* What the code needs of the kernel and of krts. */
static const char prelude[] =
	"#include <stdbool.h>\n"
	"#define __always_inline inline\n"
	"#define noinline\n"
	"#define unlikely(x) (x)\n"
	"#define KRTS_HERE __LINE__\n"
	"#define krts_fail_at(line, kind, message) failed(line, kind, message)\n"
	"struct sample { int present, value; };\n"
	"static void (*failed)(int line, int kind, const char *message);\n";

static struct {
	const struct program *program;
	const char *trace_path;
	void (*step)(const struct sample *inputs, struct sample *outputs, void *on_failure);
	struct sample *outputs;
	int row, instant;
} run;

static void put_copies(GString *text, const GPtrArray *ports, bool is_input)
{
	const struct signal *port;

	for_each(port, ports) {
		const char *member = text_of("%s.%s", is_input ? "in" : "out", port->identifier);
		const char *present = port->type == EVENT ? member : text_of("%s.present", member);
		const char *value = port->type == EVENT ? member : text_of("%s.value", member);

		if (is_input)
			put(text, "\t%s = inputs[%u].value; %s = inputs[%u].present;\n", value, port_index,
			    present, port_index);
		else
			put(text, "\toutputs[%u] = (struct sample){ %s, %s };\n", port_index, present, value);
	}
}

static GString *harness(const struct code *code)
{
	GString *text = new_string();

	put(text, "%s", prelude);
	put(text, "enum { KRTS_CONSTRAINT_ERROR = %d, KRTS_DIVISION_CHECK = %d,\n", CLOCK_CHECK,
	    DIVISION_CHECK);
	put(text, "       KRTS_OVERFLOW_CHECK = %d, KRTS_ASSERTION_ERROR = %d };\n", OVERFLOW_CHECK,
	    ASSERTION_CHECK);
	put(text, "%s\nvoid step(const struct sample *inputs, struct sample *outputs, void *on_failure)\n{\n",
	    code->body->str);
	put(text, "\tstatic struct %s_state state;\n", code->prefix);
	put(text, "\tstatic struct %s_inputs in;\n", code->prefix);
	put(text, "\tstatic struct %s_outputs out;\n", code->prefix);
	put(text, "\tif (!failed)\n\t\t%s_reset(&state);\n\tfailed = on_failure;\n", code->prefix);
	put_copies(text, run.program->inputs, true);
	put(text, "\t%s_sig_step(&state, &in, &out);\n", code->prefix);
	put_copies(text, run.program->outputs, false);
	put(text, "}\n");
	return text;
}

static void remove_scratch(const char *folder)
{
	for (const char *const *suffix = (const char *[]){ "c", "h", "so", NULL }; *suffix; suffix++) {
		g_autofree char *path = g_strconcat(folder, "/step.", *suffix, NULL);

		g_unlink(path);
	}
	g_rmdir(folder);
}

static void load(void)
{
	struct code code = emit_c(run.program, "step.h");
	char *folder = g_dir_make_tmp("krts-signal-XXXXXX", NULL), *file, *library;
	GError *error = NULL;
	void *handle;
	int status;

	if (!folder)
		fail_in(g_get_tmp_dir(), 0, "cannot make a folder here");
	keep(keep(folder, g_free), remove_scratch);
	file = text_of("%s/step.c", folder);
	library = text_of("%s/step.so", folder);
	write_text(text_of("%s/step.h", folder), code.header);
	write_text(file, harness(&code));

	/* Optimizing would take longer than it saves, since reading the trace costs the most. */
	if (!g_spawn_sync(NULL, (char *[]){ "gcc", "-O0", "-w", "-pipe", "-shared", "-fPIC",
					    "-Wl,-Bsymbolic", "-o", library, file, NULL },
			  NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, &error) ||
	    !g_spawn_check_wait_status(status, &error))
		fail(0, "gcc did not compile it: %s", ((GError *)keep(error, g_error_free))->message);
	handle = dlopen(library, RTLD_NOW);
	run.step = handle ? dlsym(keep(handle, dlclose), "step") : NULL;
	if (!run.step)
		fail(0, "%s", dlerror());
	/* Now, in case the reader of the output goes away and this is killed. */
	remove_scratch(folder);
}

static void on_failure(int line, enum check_kind kind, const char *message)
{
	tell(run.trace_path, run.row, "error", "row %d, instant %d: %s at %s:%d: %s", run.row,
	     run.instant, check_name(&(struct check){ .kind = kind }), source.path, line, message);
	exit(STATUS_WRONG);
}

static void take_instant(const struct sample *inputs, int row)
{
	if (!run.instant++)
		print_header(run.program->outputs);
	run.row = row;
	run.step(inputs, run.outputs, on_failure);
	print_instant(run.program->outputs, run.outputs);
}

enum status simulate(const struct program *program, const char *trace_path)
{
	struct text_file trace = read_file(trace_path, MAX_TRACE_BYTES);

	run.program = program;
	run.trace_path = trace_path;
	run.outputs = new_array(struct sample, program->outputs->len);
	load();
	read_trace(trace, program->inputs, take_instant);
	if (!run.instant)
		print_header(program->outputs);
	return STATUS_CLEAN;
}
