// SPDX-License-Identifier: GPL-2.0
/* Finds the running code's context, or gives it one. */
#include <krts/check.h>
#include <linux/export.h>
#include <linux/percpu.h>
#include <linux/vmalloc.h>

#include "exception.h"
#include "context.h"

#define BUCKET_BITS 10

/* In krts_context.borrowed, above the bits of the extensions. */
#define SPARE BIT(KRTS_STOCK_CLASSES)
#define LODGING BIT(KRTS_STOCK_CLASSES + 1)
#define SCRUBBED BIT(KRTS_STOCK_CLASSES + 2)	/* what it releases is cleared or poisoned */

struct temporary {
	struct krts_block block;
	struct hlist_node link;
	struct krts_context context;
};

/* One byte more would double it. */
static_assert(sizeof(struct temporary) <= SZ_16K * KRTS_STACK_SPREAD);

struct static_block {
	struct krts_block block;
} __aligned(KRTS_MAX_ALIGN);

/* The first to come needs no lock. Interrupts never take it: they have their CPU's contexts. */
struct bucket {
	unsigned long first_owner;
	struct krts_context *first;
	raw_spinlock_t lock;
	struct hlist_head temporaries;
};

struct krts_context krts_homes[1 << KRTS_HOME_BITS];
EXPORT_SYMBOL_GPL(krts_homes);

struct krts_context __percpu *krts_cpu_contexts;

/* A temporary context that stays set up. Whoever takes it may sleep in it, and migrate. */
static DEFINE_PER_CPU(struct krts_context *, lodging);

static struct bucket buckets[1 << BUCKET_BITS];
static struct static_block *static_blocks;

/* The low bit tells that softirq from the task under it. */
static unsigned long owner_key(void)
{
	return (unsigned long)current + !in_task();
}

static struct bucket *own_bucket(void)
{
	return &buckets[hash_ptr(current, BUCKET_BITS)];
}

static struct temporary *temporary_of(struct krts_context *context)
{
	return container_of(context, struct temporary, context);
}

static unsigned int temporary_class(void)
{
	return krts_stock_class(sizeof(struct temporary));
}

static void free_all_flights(struct krts_block *block)
{
	block->free_flights = NULL;
	for (struct krts_flight *flight = block->flights + KRTS_FLIGHTS; flight-- > block->flights;) {
		flight->from_heap = false;
		flight->older = block->free_flights;
		block->free_flights = flight;
	}
}

static void attach(struct krts_context *context, struct krts_block *block)
{
	static atomic64_t blocks_attached;

	/* Each block numbers its marks from a different start, so a foreign one never matches. */
	block->next_serial = atomic64_inc_return(&blocks_attached) * GOLDEN_RATIO_64;
	free_all_flights(block);
	context->stack = block->stack;
	if (KRTS_SHADOW || want_init_on_free())
		context->borrowed |= SCRUBBED;
	krts_hide(block, offsetofend(struct krts_block, scratch));
}

static noinline struct krts_context *find_listed(struct bucket *bucket)
{
	struct temporary *temporary;

	raw_spin_lock(&bucket->lock);
	hlist_for_each_entry(temporary, &bucket->temporaries, link)
		if (temporary->context.owner == owner_key())
			break;
	raw_spin_unlock(&bucket->lock);
	return temporary ? &temporary->context : NULL;
}

/* Only this task ever adds or removes its own, so what others do cannot mislead it. */
static __always_inline struct krts_context *find_temporary(void)
{
	struct bucket *bucket = own_bucket();

	if (READ_ONCE(bucket->first_owner) == owner_key())
		return bucket->first;
	return hlist_empty(&bucket->temporaries) ? NULL : find_listed(bucket);
}

static noinline void list_temporary(struct bucket *bucket, struct temporary *temporary)
{
	raw_spin_lock(&bucket->lock);
	hlist_add_head(&temporary->link, &bucket->temporaries);
	raw_spin_unlock(&bucket->lock);
}

static __always_inline struct krts_context *move_in(struct krts_context *context)
{
	struct bucket *bucket = own_bucket();

	atomic_inc(&krts_home()->displaced);
	if (!cmpxchg_acquire(&bucket->first_owner, 0, context->owner))
		bucket->first = context;
	else
		list_temporary(bucket, temporary_of(context));
	return context;
}

static __always_inline void move_out(struct krts_context *context)
{
	struct bucket *bucket = own_bucket();

	if (READ_ONCE(bucket->first_owner) == context->owner) {
		/* Pairs with move_in(). */
		smp_store_release(&bucket->first_owner, 0);
	} else {
		raw_spin_lock(&bucket->lock);
		hlist_del(&temporary_of(context)->link);
		raw_spin_unlock(&bucket->lock);
	}
	atomic_dec(&krts_home()->displaced);
}

static noinline struct krts_context *borrow_spare(void)
{
	struct temporary *temporary = krts_stock_get(temporary_class(), 0);

	if (!temporary)
		return NULL;
	krts_expose(temporary, sizeof(*temporary));
	temporary->context = (struct krts_context){ .owner = owner_key(), .borrowed = SPARE };
	attach(&temporary->context, &temporary->block);
	return move_in(&temporary->context);
}

static void return_spare(struct temporary *temporary)
{
	krts_hide(temporary, sizeof(*temporary));
	krts_stock_put(temporary_class(), temporary);
}

/* Looking first spares the holder's cache line. */
static __always_inline bool take(struct krts_context *context)
{
	return !READ_ONCE(context->owner) && !cmpxchg_acquire(&context->owner, 0, owner_key());
}

static __always_inline struct krts_context *find_displaced(const struct krts_context *home)
{
	return atomic_read(&home->displaced) ? find_temporary() : NULL;
}

struct krts_context *krts_context_find_displaced(void)
{
	return find_displaced(krts_home());
}

static __always_inline struct krts_context *get_displaced(void)
{
	struct krts_context *home = krts_home();
	struct krts_context *context = find_displaced(home);

	if (context)
		return context;
	if (in_task() && take(home))
		return home;
	context = raw_cpu_read(lodging);
	return take(context) ? move_in(context) : borrow_spare();
}

struct krts_context *krts_context_get_displaced(void)
{
	return get_displaced();
}

/* For a thread that has none, and will keep it too long to take a lodging. */
struct krts_context *krts_context_get_for_life(void)
{
	return take(krts_home()) ? krts_home() : borrow_spare();
}

/* After krts_enter_home() has failed. */
struct krts_context *__krts_context_open(const struct krts_site *site)
{
	struct krts_context *context = krts_in_cpu_context() ? krts_cpu_context() : get_displaced();

	if (!context)
		krts_run_short(site, "no memory for another secondary stack");
	return context;
}
EXPORT_SYMBOL_GPL(__krts_context_open);

static void return_extensions(struct krts_context *context)
{
	unsigned int class;

	for_each_set_bit(class, &context->borrowed, KRTS_STOCK_CLASSES)
		krts_stock_put(class, krts_block_of(context)->extensions[class]);
	context->borrowed &= ~(SPARE - 1);
}

void __krts_context_close(struct krts_context *context)
{
	if (context->borrowed & (SPARE - 1))
		return_extensions(context);
	if (context->borrowed & (SPARE | LODGING))
		move_out(context);
	if (context->borrowed & SPARE)
		return_spare(temporary_of(context));
	else
		krts_context_leave(context);
}
EXPORT_SYMBOL_GPL(__krts_context_close);

/* A stack that belongs to no task, for objects that outlast every scope. May sleep. */
struct krts_context *krts_context_create(void)
{
	struct temporary *own = kvmalloc(krts_stock_size(temporary_class()), GFP_KERNEL);

	if (!own)
		return NULL;
	own->context = (struct krts_context){};
	attach(&own->context, &own->block);
	return &own->context;
}

void krts_context_destroy(struct krts_context *context)
{
	krts_context_rewind(context, (union krts_state){ .word = 0 });
	return_extensions(context);
	krts_expose(context->stack, sizeof(struct krts_block));
	kvfree(context->stack);
}

struct krts_context_counts krts_context_count(void)
{
	struct krts_context_counts counts = {};

	for (size_t i = 0; i < ARRAY_SIZE(krts_homes); i++) {
		counts.at_home += !!READ_ONCE(krts_homes[i].owner);
		counts.displaced += atomic_read(&krts_homes[i].displaced);
	}
	return counts;
}

/* For a task that dies. Or else the next one at this address would inherit a boundary on a freed stack. */
void krts_context_reclaim(struct krts_context *context)
{
	context->outermost.binding = NULL;
	context->nested = NULL;
	context->cleanups = NULL;
	context->task = NULL;
	context->duty = KRTS_SERVING;
	free_all_flights(krts_block_of(context));
	krts_context_restore(context, (union krts_state){ .word = 0 });
}

static int create_static_contexts(void)
{
	size_t count = ARRAY_SIZE(krts_homes) + KRTS_LEVELS * num_possible_cpus();
	struct static_block *next;
	unsigned int cpu;

	static_blocks = vzalloc(array_size(count, sizeof(*static_blocks)));
	krts_cpu_contexts = __alloc_percpu(KRTS_LEVELS * sizeof(struct krts_context),
					   __alignof__(struct krts_context));
	if (!static_blocks || !krts_cpu_contexts)
		return -ENOMEM;

	next = static_blocks;
	for (size_t i = 0; i < ARRAY_SIZE(krts_homes); i++)
		attach(&krts_homes[i], &next++->block);
	for_each_possible_cpu(cpu)
		for (int level = 0; level < KRTS_LEVELS; level++)
			attach(per_cpu_ptr(krts_cpu_contexts, cpu) + level, &next++->block);
	return 0;
}

static int create_lodgings(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		struct krts_context *context = krts_context_create();

		if (!context)
			return -ENOMEM;
		context->borrowed |= LODGING;
		per_cpu(lodging, cpu) = context;
	}
	return 0;
}

void krts_context_uninit(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		if (per_cpu(lodging, cpu))
			krts_context_destroy(per_cpu(lodging, cpu));
		per_cpu(lodging, cpu) = NULL;
	}
	krts_stock_uninit();
	free_percpu(krts_cpu_contexts);
	vfree(static_blocks);
}

int krts_context_init(void)
{
	int error;

	for (size_t i = 0; i < ARRAY_SIZE(buckets); i++)
		raw_spin_lock_init(&buckets[i].lock);
	error = create_static_contexts() ?: create_lodgings() ?:
		krts_stock_reserve(temporary_class());
	if (error)
		krts_context_uninit();
	return error;
}
