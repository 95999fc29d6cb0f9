// SPDX-License-Identifier: GPL-2.0
/* The life of an Ada library. Its data is initialized at load, so it elaborates only once. */
#include <linux/export.h>

#include "../stack/context.h"
#include "entry.h"
#include "propagate.h"

static void drop_results(struct krts_ada_library *library)
{
	if (library->results)
		krts_context_destroy(library->results);
	library->results = NULL;
}

static void retire(struct krts_ada_library *library)
{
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

	library->results = krts_context_create();
	if (!library->results)
		return -ENOMEM;
	error = krts_ada_run(library, KRTS_ADA_ELABORATION, library->elaborate, 0, 0, NULL);
	if (!library->results->state.used)
		drop_results(library);
	return error;
}

int krts_ada_elaborate(struct krts_ada_library *library)
{
	int error, result = 0;

	if (library->state != KRTS_ADA_FRESH)
		return library->state == KRTS_ADA_ELABORATED ? 0 : -ENXIO;

	krts_ada_index_sites(library);
	/* Already now, because a package may register a callback as it elaborates. */
	WRITE_ONCE(library->state, KRTS_ADA_ELABORATED);
	error = run_binder(library) ?:
		krts_ada_run(library, KRTS_ADA_PLAIN, library->on_load, 0, 0, &result) ?:
		min(result, 0);
	if (error) {
		retire(library);
		return error;
	}

	error = krts_ada_run(library, KRTS_ADA_PLAIN, library->main, 0, 0, &result);
	if (!error && library->main_is_function && result) {
		pr_err("%s: the main function returned %d\n", library->site.client->name, result);
		error = -ECANCELED;
	}
	if (error)
		krts_ada_finalize(library);
	return error;
}
EXPORT_SYMBOL_GPL(krts_ada_elaborate);

void krts_ada_finalize(struct krts_ada_library *library)
{
	if (library->state != KRTS_ADA_ELABORATED)
		return;
	krts_ada_run(library, KRTS_ADA_PLAIN, library->on_unload, 0, 0, NULL);
	retire(library);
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

	if (client->phase == KRTS_NOT_RUNNING) {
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
