// SPDX-License-Identifier: GPL-2.0
/* Puts a client's units in order, and runs them forwards at load and backwards at unload. */
#include "boundary.h"
#include "elaborate.h"

/* A unit is on the search path from when it has a client until it is in the order. */
static bool on_path(const struct krts_unit *unit)
{
	return list_empty(&unit->order);
}

static struct krts_unit *visit(struct krts_client *client, struct krts_unit *unit,
			       struct krts_unit *needed_by)
{
	unit->client = client;
	unit->needed_by = needed_by;
	unit->next_with = unit->with;
	INIT_LIST_HEAD(&unit->order);
	return unit;
}

static void report_cycle(const struct krts_client *client, const struct krts_unit *first,
			 const struct krts_unit *last)
{
	pr_err("%s: elaboration cycle: %s needs %s\n", client->name, last->name, first->name);
	for (; last != first; last = last->needed_by)
		pr_err("%s: elaboration cycle: %s needs %s\n", client->name,
		       last->needed_by->name, last->name);
}

/* Depth first, through links in the units, so a long chain takes no kernel stack. */
static int sort(struct krts_client *client)
{
	struct krts_unit *unit = visit(client, &client->root, NULL);
	int error = 0;

	while (unit) {
		struct krts_unit *needed = !error && unit->next_with ? *unit->next_with++ : NULL;

		if (!needed) {
			list_add_tail(&unit->order, &client->units);
			unit = unit->needed_by;
		} else if (!needed->client) {
			unit = visit(client, needed, unit);
		} else if (needed->client == client && on_path(needed)) {
			report_cycle(client, needed, unit);
			error = -ELOOP;
		}
	}
	return error;
}

static void forget(struct krts_unit *unit)
{
	list_del(&unit->order);
	unit->client = NULL;
}

/* Leaves the units before @first, which are the ones to finalize. */
static void forget_from(struct krts_client *client, struct krts_unit *first)
{
	struct krts_unit *next;

	list_for_each_entry_safe_from(first, next, &client->units, order)
		forget(first);
}

static int run_elaborate(const struct krts_unit *unit)
{
	return unit->elaborate ? min(unit->elaborate(), 0) : 0;
}

/* Whether this succeeds or fails, krts_finalize() undoes what it did. */
int krts_elaborate(struct krts_client *client)
{
	struct krts_unit *unit;
	int error;

	client->root = (struct krts_unit){
		client->name, client->elaborate, client->finalize, client->with
	};
	INIT_LIST_HEAD(&client->units);
	if (client->prelude)
		list_add(&visit(client, &client->prelude->unit, NULL)->order, &client->units);
	error = sort(client);

	list_for_each_entry(unit, &client->units, order) {
		if (!error) {
			error = READ_ONCE(client->refusal) ?:
				krts_call_regardless(client, run_elaborate, unit);
			if (error)
				pr_err("%s: elaboration of %s failed: %pe\n", client->name,
				       unit->name, ERR_PTR(error));
		}
		if (error) {
			forget_from(client, unit);
			return error;
		}
	}
	/* A fault behind a boundary of its own, such as a callback's, also fails the load. */
	return READ_ONCE(client->refusal);
}

static int run_finalize(struct krts_unit *unit)
{
	forget(unit);
	if (unit->finalize)
		unit->finalize();
	return 0;
}

void krts_finalize(struct krts_client *client)
{
	while (!list_empty(&client->units)) {
		struct krts_unit *unit = list_last_entry(&client->units, struct krts_unit, order);
		/* A finalizer that failed for want of a stack would leave callbacks live. */
		struct krts_scope scope __cleanup(krts_scope_close) = krts_scope_await();

		krts_call_regardless(client, run_finalize, unit);
	}
}
