// SPDX-License-Identifier: GPL-2.0
/* The table of pins, and what a free does about those in its memory. */
#include <krts/check.h>
#include <linux/export.h>

#include "cleanup.h"
#include "hooks.h"
#include "pin.h"

atomic_t __krts_pinned[KRTS_PIN_BUCKETS + 1] = { [KRTS_PIN_BUCKETS] = ATOMIC_INIT(1) };
EXPORT_SYMBOL_GPL(__krts_pinned);

DEFINE_PER_CPU(struct krts_protected *, __krts_held);
EXPORT_PER_CPU_SYMBOL_GPL(__krts_held);

const void *krts_lone_locks[KRTS_PIN_BUCKETS];
const struct krts_pin_kind krts_held_lock = { "a lock that is held", KRTS_RANK_HELD };

static struct hlist_head lists[KRTS_PIN_BUCKETS];

/* Each covers many buckets, and is a leaf. */
static struct {
	raw_spinlock_t lock;
} ____cacheline_aligned stripes[32] = {
	[0 ... 31] = { __RAW_SPIN_LOCK_UNLOCKED(krts_pins) }
};

struct span {
	const void *start;
	size_t size;
};

static raw_spinlock_t *lock_of(size_t bucket)
{
	return &stripes[bucket % ARRAY_SIZE(stripes)].lock;
}

/* Not in an NMI, and nor is unpinning. */
void __krts_pin(struct krts_pin *pin, const void *address, const struct krts_pin_kind *kind)
{
	size_t bucket = krts_pin_bucket(address);
	unsigned long flags;

	pin->kind = kind;
	pin->address = address;
	raw_spin_lock_irqsave(lock_of(bucket), flags);
	hlist_add_head(&pin->link, &lists[bucket]);
	atomic_add(KRTS_LISTED_PIN, &__krts_pinned[bucket]);
	raw_spin_unlock_irqrestore(lock_of(bucket), flags);
}

static void take_out(struct krts_pin *pin, size_t bucket)
{
	pin->kind = NULL;
	hlist_del(&pin->link);
	/* Last, since a free goes ahead once the bucket looks empty. */
	atomic_sub_return_release(KRTS_LISTED_PIN, &__krts_pinned[bucket]);
}

void __krts_unpin(struct krts_pin *pin)
{
	size_t bucket = krts_pin_bucket(pin->address);
	unsigned long flags;

	raw_spin_lock_irqsave(lock_of(bucket), flags);
	if (pin->kind)
		take_out(pin, bucket);
	raw_spin_unlock_irqrestore(lock_of(bucket), flags);
}

static bool is_in(const struct span *span, const void *address)
{
	return krts_is_within(address, span->start, span->size);
}

/* Returns the kind too, since a pin that its thread holds may be gone by then. */
static const struct krts_pin_kind *find_in(size_t bucket, const struct span *span,
					   unsigned long ranks, struct krts_pin **found)
{
	const struct krts_pin_kind *kind = NULL;
	struct hlist_node *next;
	struct krts_pin *pin;
	unsigned long flags;

	if (ranks & BIT(KRTS_RANK_HELD) && is_in(span, READ_ONCE(krts_lone_locks[bucket])))
		return &krts_held_lock;
	if (atomic_read(&__krts_pinned[bucket]) < KRTS_LISTED_PIN)
		return NULL;
	/* An NMI may have interrupted the holder. */
	if (!in_nmi())
		raw_spin_lock_irqsave(lock_of(bucket), flags);
	else if (!raw_spin_trylock_irqsave(lock_of(bucket), flags))
		return NULL;
	hlist_for_each_entry_safe(pin, next, &lists[bucket], link) {
		if (!is_in(span, pin->address) || !(ranks & BIT(pin->kind->rank)))
			continue;
		if (!pin->kind->is_over || !pin->kind->is_over(pin)) {
			kind = pin->kind;
			*found = pin;
			break;
		}
		take_out(pin, bucket);
	}
	raw_spin_unlock_irqrestore(lock_of(bucket), flags);
	return kind;
}

/* Goes on from the span's page number @page, and leaves it where the pin is. */
static const struct krts_pin_kind *find(const struct span *span, unsigned long ranks, size_t *page,
					struct krts_pin **found)
{
	size_t pages = min_t(size_t, PFN_UP(offset_in_page(span->start) + span->size),
			     KRTS_PIN_BUCKETS);

	for (; *page < pages; ++*page) {
		const struct krts_pin_kind *kind =
			find_in(krts_pin_bucket(span->start + *page * PAGE_SIZE), span, ranks, found);

		if (kind)
			return kind;
	}
	return NULL;
}

static void undo_rank(const struct krts_site *site, const struct span *span, enum krts_rank rank)
{
	const struct krts_pin_kind *kind;
	struct krts_pin *pin;
	size_t page = 0;

	while ((kind = find(span, BIT(rank), &page, &pin))) {
		if (!kind->undo)
			krts_raise_at(site, KRTS_PROGRAM_ERROR, "the memory to be freed holds ", kind->what);
		/* Undoing waits for callbacks, and one of them may need the lock. */
		if (!krts_is_sleepable() || krts_holds_a_lock())
			krts_raise_at(site, KRTS_PROGRAM_ERROR, "the memory to be freed holds ", kind->what,
				      ", which cannot be ended under a lock or in atomic context");
		kind->undo(site, pin);
	}
}

void __krts_vacate(const struct krts_site *site, const void *start, size_t size)
{
	const struct span span = { start, size };
	struct krts_pin *pin;
	size_t page = 0;

	if (this_cpu_read(__krts_held) && krts_task_layer->holds_object_in(start, size))
		krts_fail_at(site, KRTS_PROGRAM_ERROR,
			     "the memory to be freed holds a protected object that is locked");
	if (!find(&span, ULONG_MAX, &page, &pin))
		return;
	for (enum krts_rank rank = 0; rank <= KRTS_RANK_HELD; rank++)
		undo_rank(site, &span, rank);
}
