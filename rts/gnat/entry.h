/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_ENTRY_H
#define _KRTS_GNAT_ENTRY_H

#include <krts/ada.h>

#include "../text/log.h"

/* One visit to an Ada library, from the gate until the return. */
struct krts_ada_entry {
	unsigned long limit;		/* the stack pointer must stay above it */
	const struct krts_site *site;	/* the user's last call of library code */
	struct krts_context *context;	/* whose secondary stack it uses */
	struct krts_ada_library *library;
	struct krts_ada_call *call;
	struct krts_line line;
};

static_assert(offsetof(struct krts_ada_entry, limit) == KRTS_ADA_LIMIT);
static_assert(offsetof(struct krts_ada_entry, site) == KRTS_ADA_SITE);

enum krts_ada_purpose {
	KRTS_ADA_PLAIN,
	KRTS_ADA_ELABORATION,
	KRTS_ADA_LAST_CHANCE,
};

int krts_ada_run(struct krts_ada_library *library, enum krts_ada_purpose purpose, void *function,
		 long a, long b, int *result);

/* An Ada String. It travels in two registers. */
struct ada_string {
	char *data;
	const struct {
		int first;
		int last;
	} *bounds;
};

static inline struct krts_string krts_from_ada(struct ada_string text)
{
	long length = (long)text.bounds->last - text.bounds->first + 1;

	return krts_bytes(text.data, max(length, 0L));
}

static __always_inline struct krts_ada_entry *krts_ada_entry(void)
{
	return krts_arch_ada_entry();
}

/*
 * Defines a function that only Ada calls, so that no header declares it.
 * checkpatch-except: EXPORT_SYMBOL,MULTISTATEMENT_MACRO_USE_DO_WHILE
 */
#define KRTS_FOR_ADA(type, name, ...)			\
	type krts_ada_##name(__VA_ARGS__);		\
	EXPORT_SYMBOL_GPL(krts_ada_##name);		\
	type krts_ada_##name(__VA_ARGS__)

#endif
