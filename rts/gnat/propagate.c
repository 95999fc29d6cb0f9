// SPDX-License-Identifier: GPL-2.0
/*
 * Unwinds Ada's frames, in one pass, from the registers that the guard saved. Only
 * the library's own calls are in its tables, so it cannot go through any other frame.
 */
#include <krts/check.h>
#include <krts/heap.h>
#include <linux/export.h>

#include "../fault/exception.h"
#include "../fault/last_chance.h"
#include "../fault/unwind.h"
#include "fpu.h"
#include "propagate.h"

/* The low half is enough, and is the same in an address that arm64 has signed. */
static __always_inline u32 return_address(const struct krts_ada_call_site *site)
{
	return (unsigned long)offset_to_ptr(&site->call) + 1;
}

static __always_inline s32 *first_slot(const struct krts_ada_library *library, u32 address)
{
	return library->index + reciprocal_scale(address * GOLDEN_RATIO_32, library->buckets);
}

/* There are four slots for each site. The last quarter is only for runs to end in. */
void krts_ada_index_sites(struct krts_ada_library *library)
{
	size_t count = library->sites_end - library->sites;

	if (!library->guard || library->buckets)
		return;
	library->buckets = 3 * count;
	for (const struct krts_ada_call_site *site = library->sites; count--; site++) {
		s32 *slot = first_slot(library, return_address(site));

		while (*slot)
			slot++;
		*slot = (void *)site - (void *)slot;
	}
}

static __always_inline const struct krts_ada_call_site *
find_site(const struct krts_ada_library *library, u32 address)
{
	for (const s32 *slot = first_slot(library, address); likely(*slot); slot++)
		if (likely(return_address(offset_to_ptr(slot)) == address))
			return offset_to_ptr(slot);
	return NULL;
}

static __always_inline struct krts_block *block_of(const struct krts_ada_entry *entry)
{
	return krts_block_of(entry->context);
}

static noinline struct krts_flight *flight_from_heap(struct krts_ada_entry *entry)
{
	struct krts_flight *flight = krts_heap_try_alloc(entry->library->site.client,
							 sizeof(*flight), KRTS_HEAP_ALIGN,
							 KRTS_GFP_AUTO);

	if (IS_ERR(flight)) {
		/* This one cannot be propagated either. */
		entry->guarded = 0;
		krts_fail_at(entry->site, KRTS_STORAGE_ERROR,
			     "too many exceptions are being handled at once");
	}
	flight->bit = 0;
	return flight;
}

static __always_inline struct krts_flight *new_flight(struct krts_ada_entry *entry)
{
	struct krts_block *block = block_of(entry);
	unsigned long free = ffz(block->flights_taken);
	struct krts_flight *flight = block->flights + free;

	if (likely(free < KRTS_FLIGHTS)) {
		flight->bit = BIT(free);
		block->flights_taken |= flight->bit;
	} else {
		flight = flight_from_heap(entry);
	}
	flight->handlers = 0;
	flight->older = entry->flights;
	entry->flights = flight;
	return flight;
}

struct krts_flight *krts_ada_new_flight(struct krts_ada_entry *entry)
{
	return new_flight(entry);
}

static __always_inline void drop_flight(struct krts_ada_entry *entry, struct krts_flight **link)
{
	struct krts_flight *flight = *link;

	*link = flight->older;
	if (unlikely(entry->overflowed) && !entry->flights) {
		entry->overflowed = false;
		krts_ada_set_limit(entry);
	}
	if (likely(flight->bit))
		block_of(entry)->flights_taken &= ~flight->bit;
	else
		krts_heap_free(entry->site, flight);
}

void krts_ada_drop_flights(struct krts_ada_entry *entry)
{
	while (entry->flights)
		drop_flight(entry, &entry->flights);
}

/*
 * Nothing says when a finalizer that raises has replaced the occurrence that ran it.
 * But it is over once its frame is gone, or its landing pad is entered again.
 */
static noinline void drop_replaced(struct krts_ada_entry *entry, const struct krts_flight *landing)
{
	for (struct krts_flight **link = &entry->flights; *link;) {
		struct krts_flight *flight = *link;

		if (flight != landing &&
		    (flight->frame < landing->frame ||
		     (flight->frame == landing->frame && flight->pad == landing->pad &&
		      !flight->handlers)))
			drop_flight(entry, link);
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

static __always_inline void note(struct krts_occurrence *occurrence, u32 address)
{
	if (occurrence->depth < KRTS_TRACEBACK_MAX)
		occurrence->traceback[occurrence->depth++] = address;
}

/* Returns only if it finds no landing pad, with the registers of the frame where it stopped. */
static __no_sanitize_address notrace void fly(struct krts_ada_entry *entry,
					      struct krts_flight *flight, bool resumed)
{
	const struct krts_ada_library *library = entry->library;
	unsigned long *registers = (unsigned long *)&entry->jump;
	const struct krts_ada_call_site *site;
	const struct krts_ada_frame *frame;
	unsigned long base;
	long filter;

	for (;; resumed = false) {
		const s32 *saved, *end;

		site = find_site(library, entry->jump.ip);
		if (unlikely(!site))
			return;
		if (!resumed)
			note(&flight->occurrence, entry->jump.ip);
		frame = offset_to_ptr(&site->frame);
		base = registers[frame->base];
		if (site->pad) {
			filter = filter_for(site, flight->occurrence.id);
			if (filter != KRTS_ADA_NO_ACTION)
				break;
		}

		/* The return address is always among them. */
		saved = frame->saved;
		end = saved + frame->count;
		do
			registers[(u8)*saved] = *(unsigned long *)(base + (*saved >> 8));
		while (++saved < end);
		entry->jump.sp = callers_sp(frame, base);
	}

	if (unlikely(entry->fpu_frame) && !krts_ada_section_for_landing(entry))
		return;
	entry->jump.ip = (unsigned long)offset_to_ptr(&site->call) + 1 + site->pad;
	flight->frame = callers_sp(frame, base);
	flight->pad = entry->jump.ip;
	if (unlikely(entry->flights->older))
		drop_replaced(entry, flight);
	entry->landed = flight;
	entry->guarded = 0;
	krts_unwind(&entry->jump, (long)flight, filter, &entry->tracing);
}

/* Whether the only frame that is left is the one that called into Ada. */
static bool is_unwound(const struct krts_ada_entry *entry)
{
	u32 invoke = (unsigned long)entry->library->invoke;

	return (u32)entry->jump.ip - invoke < (u32)(unsigned long)entry->library->guard - invoke;
}

/* Hands it on to whatever is outside the Ada frames. */
static noinline void leave(struct krts_ada_entry *entry, struct krts_flight *flight)
{
	struct krts_occurrence occurrence;

	krts_occurrence_copy(&occurrence, &flight->occurrence);
	entry->guarded = is_unwound(entry);
	krts_propagate(&occurrence);
}

/* Never returns. */
void krts_ada_launch(struct krts_ada_entry *entry, struct krts_flight *flight)
{
	fly(entry, flight, false);
	leave(entry, flight);
}

/* For an occurrence from C, or from another library. See struct krts_binding. */
bool krts_ada_offer(struct krts_ada_entry *entry, struct krts_occurrence *occurrence)
{
	const struct krts_exception *own;
	struct krts_flight *flight;

	if (!entry->guarded || is_unwound(entry))
		return entry->guarded;

	krts_clean_up(container_of(entry->state, struct krts_context, state),
		      entry->binding.cleanups, &occurrence->site);
	krts_context_rewind(container_of(entry->state, struct krts_context, state),
			    entry->guarded_state);
	flight = krts_ada_new_flight(entry);
	krts_occurrence_copy(&flight->occurrence, occurrence);
	own = krts_ada_find_exception(entry->library, krts_name_of(occurrence->id));
	if (own)
		flight->occurrence.id = own;
	fly(entry, flight, false);
	krts_occurrence_copy(occurrence, &flight->occurrence);
	return is_unwound(entry);
}

/* A raise statement, and Raise_Exception. */
KRTS_FOR_ADA(void, throw, const struct krts_exception *exception, struct ada_string message)
{
	struct krts_ada_entry *entry = krts_ada_entry();
	struct krts_flight *flight = new_flight(entry);
	struct krts_occurrence *occurrence = &flight->occurrence;
	struct krts_string text = krts_from_ada(message);

	if (unlikely(!exception)) {
		exception = &krts_constraint_error;
		text = krts_cstring("null Exception_Id");
	}
	krts_occurrence_init(occurrence, entry->site, exception);
	krts_write_text(occurrence->message, occurrence->message + KRTS_MESSAGE_MAX, text.data,
			text.length);
	krts_occurrence_end(occurrence, text.length);
	fly(entry, flight, false);
	leave(entry, flight);
}

/* After a clean-up, and for "raise;". */
KRTS_FOR_ADA(void, resume, struct krts_flight *flight)
{
	fly(krts_ada_entry(), flight, true);
	leave(krts_ada_entry(), flight);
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
	struct krts_ada_entry *entry = krts_ada_entry();
	struct krts_flight **link = &entry->flights;

	if (--flight->handlers || flight == leaving)
		return;
	while (unlikely(*link != flight))
		link = &(*link)->older;
	drop_flight(entry, link);
}

/* GNAT's finalizers ask for this at the very start of their handlers. */
KRTS_FOR_ADA(struct krts_occurrence *, current_occurrence, void)
{
	return &krts_ada_entry()->landed->occurrence;
}
