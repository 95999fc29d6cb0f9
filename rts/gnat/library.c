// SPDX-License-Identifier: GPL-2.0
/* The life of an Ada library. Its data is initialized at load, so it elaborates only once. */
#include <linux/export.h>

#include "../core/block.h"
#include "../core/master.h"
#include "../task/task.h"
#include "crossing.h"
#include "propagate.h"

static void drop_results(struct krts_ada_library *library)
{
	if (library->results)
		krts_stack_destroy(library->results);
	library->results = NULL;
}

static void retire(struct krts_ada_library *library, void *on_unload)
{
	krts_master_stop(library->master);
	krts_ada_run(library, KRTS_ADA_PLAIN, on_unload, 0, 0, NULL);
	/* GNAT keeps count of the objects that it has made, so this suits a failed elaboration too. */
	krts_ada_run(library, KRTS_ADA_PLAIN, library->finalize, 0, 0, NULL);
	WRITE_ONCE(library->state, KRTS_ADA_FINISHED);
	drop_results(library);
}

/*
 * GNAT leaves "X : constant String := F" at library level on the secondary stack
 * for good. So elaboration has a stack of its own, which stays if anything is on it.
 */
static int run_binder(struct krts_ada_library *library)
{
	int error;

	library->results = krts_stack_create();
	if (!library->results)
		return -ENOMEM;
	error = krts_ada_run(library, KRTS_ADA_ELABORATION, library->elaborate, 0, 0, NULL);
	if (!library->results->state.used)
		drop_results(library);
	return error;
}

/* Elaboration, On_Load and the main subprogram. */
struct start {
	struct krts_ada_library *library;
	bool is_loaded;
	int error;
};

static void run_start(void *argument)
{
	struct start *start = argument;
	struct krts_ada_library *library = start->library;
	int result = 0;

	start->error = run_binder(library) ?:
		       krts_ada_run(library, KRTS_ADA_PLAIN, library->on_load, 0, 0, &result) ?:
		       min(result, 0);
	if (start->error)
		return;

	start->is_loaded = true;
	start->error = krts_ada_run(library, KRTS_ADA_PLAIN, library->main, 0, 0, &result);
	if (!start->error && library->main_is_function && result) {
		pr_err("%s: the main function returned %d\n", library->site.client->name, result);
		start->error = -ECANCELED;
	}
}

/* A program with tasks is one itself, with a priority. Killing the loader stops it. */
static void run_start_as_task(struct start *start)
{
	struct krts_task *task = start->library->main_task;
	int error;

	task->body = run_start;
	task->argument = start;
	error = krts_tasks_start(start->library->master, KRTS_TASKS(task));
	if (!error && !krts_task_await_end(task)) {
		krts_master_stop(start->library->master);
		error = -EINTR;
	}
	start->error = error ?: start->error;
}

int krts_ada_elaborate(struct krts_ada_library *library)
{
	/* The error stays only if an oops ends the main task. */
	struct start start = { library, .error = -EFAULT };

	if (library->abi != KRTS_ADA_ABI) {
		pr_err("%ps was built for another version of krts; rebuild its module\n", library);
		return -ENOEXEC;
	}
	if (library->state != KRTS_ADA_FRESH)
		return library->state == KRTS_ADA_ELABORATED ? 0 : -ENXIO;

	krts_ada_index_sites(library);
	library->loader = current->pid;
	/* Already now, because a package may register a callback as it elaborates. */
	WRITE_ONCE(library->state, KRTS_ADA_ELABORATED);
	if (library->main_task)
		run_start_as_task(&start);
	else
		run_start(&start);
	if (start.error)
		retire(library, start.is_loaded ? library->on_unload : NULL);
	return start.error;
}
EXPORT_SYMBOL_GPL(krts_ada_elaborate);

void krts_ada_finalize(struct krts_ada_library *library)
{
	if (library->state == KRTS_ADA_ELABORATED)
		retire(library, library->on_unload);
}
EXPORT_SYMBOL_GPL(krts_ada_finalize);

/* Shows a fault to the client's __gnat_last_chance_handler. */
void krts_ada_tell(struct krts_ada_library *library, const struct krts_fault *fault)
{
	const void *what = library->guard ? (const void *)fault->occurrence : fault->site.file;

	if (library->state == KRTS_ADA_ELABORATED)
		krts_ada_run(library, KRTS_ADA_LAST_CHANCE, library->last_chance, (long)what,
			     fault->site.line, NULL);
}
EXPORT_SYMBOL_GPL(krts_ada_tell);

/* NAMEinit(). It also starts the client, for a module whose C code does not. */
int krts_ada_init(struct krts_ada_library *library)
{
	struct krts_client *client = library->site.client;
	int error;

	if (library->abi != KRTS_ADA_ABI)
		return krts_ada_elaborate(library);
	if (client->abi != KRTS_ABI || client->phase == KRTS_NOT_RUNNING) {
		error = krts_client_start(client);
		if (error)
			return error;
		library->started_client = true;
	}
	error = READ_ONCE(client->refusal) ?: krts_ada_elaborate(library);
	if (error)
		krts_ada_final(library);
	return error;
}
EXPORT_SYMBOL_GPL(krts_ada_init);

/* NAMEfinal(). */
void krts_ada_final(struct krts_ada_library *library)
{
	krts_ada_finalize(library);
	if (library->started_client)
		krts_client_finish(library->site.client);
	library->started_client = false;
}
EXPORT_SYMBOL_GPL(krts_ada_final);
