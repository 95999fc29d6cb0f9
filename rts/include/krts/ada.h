/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What krts shares with the code that the build adds to an Ada library.
 * Clients use none of it directly.
 */
#ifndef _KRTS_ADA_H
#define _KRTS_ADA_H

/* Offsets into struct krts_ada_entry. Ada code keeps a register pointing at it. */
#define KRTS_ADA_LIMIT 0
#define KRTS_ADA_SITE 8

#ifdef __KERNEL__

/*
 * The architecture says how many words of arguments on the stack can cross from C to
 * Ada, and how many bytes of stack it takes to reach and run Ada's last-chance handler.
 */
#include <krts/arch_ada.h>
#include <krts/fault.h>

struct krts_ada_entry;
struct krts_context;

enum krts_ada_state {
	KRTS_ADA_FRESH,
	KRTS_ADA_ELABORATED,	/* or on its way */
	KRTS_ADA_FINISHED,
};

struct krts_ada_library {
	struct krts_site site;	/* for a fault that has no better one */
	/* Its Ada code runs from the first of these to the second. */
	long (*invoke)(struct krts_ada_call *call, struct krts_ada_entry *entry);
	void *text_end;
	void *elaborate;	/* the binder's */
	void *on_load;
	void *main;
	void *on_unload;
	void *last_chance;
	bool main_is_function;
	struct krts_context *results;	/* of the functions that its elaboration called */
	enum krts_ada_state state;
	bool started_client;
};

long krts_ada_enter(struct krts_ada_call *call, struct krts_ada_library *library);
int krts_ada_elaborate(struct krts_ada_library *library);
void krts_ada_finalize(struct krts_ada_library *library);
void krts_ada_tell(struct krts_ada_library *library, const struct krts_fault *fault);
int krts_ada_init(struct krts_ada_library *library);
void krts_ada_final(struct krts_ada_library *library);

#endif
#endif
