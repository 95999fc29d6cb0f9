// SPDX-License-Identifier: GPL-2.0
/*
 * Unwinds Ada's frames, in one pass, from the registers that the guard saved. Only
 * the library's own calls are in its tables, so it cannot go through any other frame.
 */
#include <krts/check.h>
#include <krts/heap.h>
#include <linux/export.h>

#include "../core/exception.h"
#include "../core/last_chance.h"
#include "../core/unwind.h"
#include "../text/copy.h"
#include "fpu.h"
#include "propagate.h"

static __always_inline void *after(const struct krts_ada_call_site *site)
{
	return offset_to_ptr(&site->call) + 1;
}

/* An address's low half is enough, and is the same in one that arm64 has signed. */
static __always_inline size_t first_slot(u32 address, u32 buckets)
{
	return reciprocal_scale(address * GOLDEN_RATIO_32, buckets);
}

/* The last quarter of the slots is only for runs to end in. */
void krts_ada_index_sites(struct krts_ada_library *library)
{
	size_t count = library->sites_end - library->sites;

	if (!library->guard || library->buckets)
		return;
	library->buckets = 3 * count;
	for (const struct krts_ada_call_site *site = library->sites; count--; site++) {
		u32 address = (unsigned long)after(site);
		struct krts_ada_slot *slot = library->index + first_slot(address, library->buckets);

		while (slot->site)
			slot++;
		*slot = (struct krts_ada_slot){ address, (void *)site - (void *)slot };
	}
}

static __always_inline struct krts_block *block_of(const struct krts_ada_crossing *ada)
{
	return krts_block_of(ada->stack);
}

static noinline struct krts_flight *flight_from_heap(struct krts_ada_crossing *ada)
{
	struct krts_flight *flight = krts_heap_try_alloc(ada->library->site.client,
							 sizeof(*flight), KRTS_HEAP_ALIGN,
							 KRTS_GFP_AUTO);

	if (IS_ERR(flight)) {
		/* This one cannot be propagated either. */
		ada->guarded = 0;
		krts_fail_at(ada->site, KRTS_STORAGE_ERROR,
			     "too many exceptions are being handled at once");
	}
	flight->from_heap = true;
	return flight;
}

static __always_inline struct krts_flight *new_flight(struct krts_ada_crossing *ada)
{
	struct krts_flight *flight = block_of(ada)->free_flights;

	if (likely(flight))
		block_of(ada)->free_flights = flight->older;
	else
		flight = flight_from_heap(ada);
	flight->handlers = 0;
	flight->older = ada->flights;
	ada->flights = flight;
	return flight;
}

struct krts_flight *krts_ada_new_flight(struct krts_ada_crossing *ada)
{
	return new_flight(ada);
}

static __always_inline void drop_flight(struct krts_ada_crossing *ada, struct krts_flight **link)
{
	struct krts_flight *flight = *link;

	*link = flight->older;
	if (unlikely(ada->overflowed) && !ada->flights) {
		ada->overflowed = false;
		krts_ada_set_limit(ada);
	}
	if (unlikely(flight->from_heap)) {
		krts_heap_free(ada->site, flight);
		return;
	}
	flight->older = block_of(ada)->free_flights;
	block_of(ada)->free_flights = flight;
}

void krts_ada_drop_flights(struct krts_ada_crossing *ada)
{
	while (ada->flights)
		drop_flight(ada, &ada->flights);
}

/*
 * Nothing says when a finalizer that raises has replaced the occurrence that ran it.
 * But it is over once its frame is gone, or its landing pad is entered again.
 */
static void drop_replaced(struct krts_ada_crossing *ada, const struct krts_flight *landing)
{
	for (struct krts_flight **link = &ada->flights; *link;) {
		struct krts_flight *flight = *link;

		if (flight != landing &&
		    (flight->frame < landing->frame ||
		     (flight->frame == landing->frame && flight->pad == landing->pad &&
		      !flight->handlers)))
			drop_flight(ada, link);
		else
			link = &flight->older;
	}
}

static __always_inline long filter_for(const struct krts_ada_call_site *site,
				       const struct krts_exception *exception)
{
	const struct krts_ada_action *action = offset_to_ptr(&site->actions);

	while (action->exception && offset_to_ptr(&action->exception) != exception)
		action++;
	return action->filter;
}

static __always_inline unsigned long callers_sp(const struct krts_ada_frame *frame,
						unsigned long base)
{
	return unlikely(frame->indirect) ? *(unsigned long *)(base + frame->size) :
					   base + frame->size;
}

static __always_inline void land(struct krts_ada_crossing *ada, struct krts_flight *flight,
				 long filter)
{
	ada->landed = flight;
	ada->guarded = 0;
	if (unlikely(krts_frames_are_watched()))
		krts_unwind(&ada->jump, (long)flight, filter, &ada->tracing);
	else
		krts_arch_resume(&ada->jump, (long)flight, filter);
}

/* Returns if the landing pad is in a floating-point section that cannot be entered again. */
static noinline void land_with_care(struct krts_ada_crossing *ada, struct krts_flight *flight,
				    long filter)
{
	if (ada->fpu_frame && !krts_ada_section_for_landing(ada))
		return;
	drop_replaced(ada, flight);
	land(ada, flight, filter);
}

/*
 * Returns only if it finds no landing pad, with the registers of the frame where it
 * stopped. The frame that resumes a flight is in its traceback already.
 */
static __always_inline void fly(struct krts_ada_crossing *ada, struct krts_flight *flight,
				bool resumed)
{
	const struct krts_ada_slot *index = ada->library->index, *slot;
	unsigned long *registers = (unsigned long *)&ada->jump, base;
	size_t depth = flight->occurrence.depth;
	u32 buckets = ada->library->buckets, address = ada->jump.ip;
	const struct krts_ada_call_site *site;
	const struct krts_ada_frame *frame;
	long filter;

	for (;; resumed = false) {
		for (slot = index + first_slot(address, buckets); unlikely(slot->address != address);) {
			if (!slot++->site) {
				flight->occurrence.depth = depth;
				ada->jump.ip = address;
				return;
			}
		}
		if (!resumed && depth < KRTS_TRACEBACK_MAX)
			flight->occurrence.traceback[depth++] = address;

		site = (void *)slot + slot->site;
		frame = offset_to_ptr(&site->frame);
		base = registers[frame->base];
		if (site->pad) {
			filter = filter_for(site, flight->occurrence.id);
			if (likely(filter != KRTS_ADA_NO_ACTION))
				break;
		}
		for (size_t i = frame->count; i--;)
			registers[frame->saved[i].number] = *(long *)(base + frame->saved[i].offset);
		address = *(unsigned long *)(base + frame->return_address);
		ada->jump.sp = callers_sp(frame, base);
	}

	flight->occurrence.depth = depth;
	flight->frame = callers_sp(frame, base);
	flight->pad = ada->jump.ip = (unsigned long)after(site) + site->pad;
	if (unlikely(ada->fpu_frame | (unsigned long)ada->flights->older))
		land_with_care(ada, flight, filter);
	else
		land(ada, flight, filter);
}

static noinline void fly_anew(struct krts_ada_crossing *ada, struct krts_flight *flight)
{
	fly(ada, flight, false);
}

/* Whether the only frame that is left is the one that called into Ada. */
static bool is_unwound(const struct krts_ada_crossing *ada)
{
	u32 invoke = (unsigned long)ada->library->invoke;

	return (u32)ada->jump.ip - invoke < (u32)(unsigned long)ada->library->guard - invoke;
}

/* Hands it on to whatever is outside the Ada frames. */
static noinline void leave(struct krts_ada_crossing *ada, struct krts_flight *flight)
{
	struct krts_occurrence occurrence;

	krts_occurrence_copy(&occurrence, &flight->occurrence);
	ada->guarded = is_unwound(ada);
	krts_propagate(&occurrence);
}

/* Never returns. */
void krts_ada_launch(struct krts_ada_crossing *ada, struct krts_flight *flight)
{
	fly_anew(ada, flight);
	leave(ada, flight);
}

/* For an occurrence from C, or from another library. See struct krts_foreign. */
bool krts_ada_offer(struct krts_ada_crossing *ada, struct krts_occurrence *occurrence)
{
	const struct krts_exception *own;
	struct krts_flight *flight;

	if (!ada->guarded || is_unwound(ada))
		return ada->guarded;

	krts_clean_up(ada->foreign.boundary, ada->own_cleanups, &occurrence->site);
	krts_protected_abandon(ada->preempt_count, false);
	krts_stack_rewind(krts_ada_own_stack(ada), ada->guarded_state);
	flight = krts_ada_new_flight(ada);
	krts_occurrence_copy(&flight->occurrence, occurrence);
	own = krts_ada_find_exception(ada->library, krts_name_of(occurrence->id));
	if (own)
		flight->occurrence.id = own;
	fly_anew(ada, flight);
	krts_occurrence_copy(occurrence, &flight->occurrence);
	return is_unwound(ada);
}

/* A raise statement, and Raise_Exception. */
KRTS_FOR_ADA(void, throw, const struct krts_exception *exception, struct ada_string message)
{
	struct krts_string text = exception ? krts_from_ada(message) : krts_cstring("null Exception_Id");
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_flight *flight = new_flight(ada);

	if (likely(text.length <= KRTS_SHORT_TEXT))
		krts_copy_short(flight->occurrence.message, text.data, text.length);
	else
		memcpy(flight->occurrence.message, text.data, min_t(size_t, text.length, KRTS_MESSAGE_MAX));
	krts_occurrence_init(&flight->occurrence, ada->site, exception ?: &krts_constraint_error);
	krts_occurrence_end(&flight->occurrence, text.length);
	fly(ada, flight, false);
	leave(ada, flight);
}

/* After a clean-up, and for "raise;". */
KRTS_FOR_ADA(void, resume, struct krts_flight *flight)
{
	fly(krts_ada_crossing(), flight, true);
	leave(krts_ada_crossing(), flight);
}

KRTS_FOR_ADA(notrace void *, begin_handler, struct krts_flight *flight)
{
	flight->handlers++;
	return NULL;
}

/* @leaving is the flight that ends the handler, if one does. */
KRTS_FOR_ADA(notrace void, end_handler, struct krts_flight *flight, void *unused,
	     struct krts_flight *leaving)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();
	struct krts_flight **link = &ada->flights;

	if (--flight->handlers || flight == leaving)
		return;
	while (unlikely(*link != flight))
		link = &(*link)->older;
	drop_flight(ada, link);
}

/* GNAT's finalizers ask for this at the very start of their handlers. */
KRTS_FOR_ADA(struct krts_occurrence *, current_occurrence, void)
{
	return &krts_ada_crossing()->landed->occurrence;
}
