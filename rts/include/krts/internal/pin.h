/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A pin records that krts points into an object, so that freeing the object can first undo
 * that, or be refused. It is here for the inline fast paths. Clients use none of it directly.
 */
#ifndef _KRTS_INTERNAL_PIN_H
#define _KRTS_INTERNAL_PIN_H

#include <krts/client.h>
#include <linux/percpu.h>

#define KRTS_PIN_BUCKETS 1024

struct krts_protected;
struct krts_site;

/* Things go in this order, so that nothing can run that uses one that has gone. */
enum krts_rank {
	KRTS_RANK_TASK,
	KRTS_RANK_ENTRANCE,	/* files, attributes, work, timers and hooks */
	KRTS_RANK_DRIVER,
	KRTS_RANK_HANDLER,
	KRTS_RANK_PASSIVE,
	KRTS_RANK_HELD,		/* locks and waits, which only their own thread can end */
};

struct krts_pin_kind {
	const char *what;
	enum krts_rank rank;
	/* May sleep. Every rank but KRTS_RANK_HELD has one. */
	void (*undo)(const struct krts_site *site, struct krts_pin *pin);
	/* Optional: whether it does not stand in the way of this free, which then takes it out. */
	bool (*is_over)(const struct krts_pin *pin);
};

/*
 * Pins are hashed by page, and a word here is not 0 if its bucket has any. The extra one is
 * never 0, so that a look at two neighbours need not wrap.
 */
extern atomic_t __krts_pinned[KRTS_PIN_BUCKETS + 1];

/* This CPU's innermost protected action. Those are too quick to pin. */
DECLARE_PER_CPU(struct krts_protected *, __krts_held);

void __krts_pin(struct krts_pin *pin, const void *address, const struct krts_pin_kind *kind);
void __krts_unpin(struct krts_pin *pin);

static __always_inline bool krts_is_within(const void *address, const void *start, size_t size)
{
	return (size_t)(address - start) < size;
}

static __always_inline bool krts_is_static(const struct krts_client *client, const void *address)
{
	return krts_is_within(address, client->data_start, client->data_size);
}

/* What is static cannot be freed, and needs none. */
static __always_inline void krts_pin(struct krts_pin *pin, const struct krts_client *client,
				     const void *address, const struct krts_pin_kind *kind)
{
	if (!krts_is_static(client, address))
		__krts_pin(pin, address, kind);
}

static __always_inline void krts_unpin(struct krts_pin *pin)
{
	if (pin->kind)
		__krts_unpin(pin);
}

static __always_inline size_t krts_pin_bucket(const void *address)
{
	return ((unsigned long)address >> PAGE_SHIFT) % KRTS_PIN_BUCKETS;
}

/* Not 0 if so, for up to a page from @start. A pin that races with the free counts as after it. */
static __always_inline u64 krts_may_be_pinned(const void *start)
{
	u64 neighbours;

	__builtin_memcpy(&neighbours, &__krts_pinned[krts_pin_bucket(start)], sizeof(neighbours));
	return neighbours | (unsigned long)this_cpu_read(__krts_held);
}

#endif
