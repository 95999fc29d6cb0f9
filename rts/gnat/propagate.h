/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_PROPAGATE_H
#define _KRTS_GNAT_PROPAGATE_H

#include "../core/context.h"
#include "entry.h"

/* tools/weave/frames.c writes these three. A member that leads elsewhere is relative to itself. */
struct krts_ada_call_site {
	s32 call;	/* its last byte */
	s32 pad;	/* from the return address; 0 if the function has nothing to do */
	s32 actions;
	s32 frame;
};

/* The last of a list has no exception, and is for any other. A filter of 0 runs the clean-ups. */
struct krts_ada_action {
	s32 exception;
	s32 filter;
};

/* Offsets are from the base register. Registers are numbered by their place in struct krts_jump. */
struct krts_ada_frame {
	s32 return_address;
	s32 size;	/* to the caller's stack pointer */
	u8 base;
	bool indirect;	/* or to where that is kept */
	u16 count;
	struct {
		s32 offset;
		u32 number;
	} saved[];
};

/* Of the hash table that finds a site by its return address. */
struct krts_ada_slot {
	u32 address;
	s32 site;
};

void krts_ada_index_sites(struct krts_ada_library *library);
struct krts_flight *krts_ada_new_flight(struct krts_ada_entry *entry);
void krts_ada_launch(struct krts_ada_entry *entry, struct krts_flight *flight);
bool krts_ada_offer(struct krts_ada_entry *entry, struct krts_occurrence *occurrence);
void krts_ada_drop_flights(struct krts_ada_entry *entry);
const struct krts_exception *krts_ada_find_exception(const struct krts_ada_library *library,
						     struct krts_string name);

#endif
