/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The inline paths of the secondary stack. Each CPU keeps an idle stack for each level. The
 * outermost scope takes that and hangs it from the anchor, and puts it back when it closes.
 * <krts/stack.h> includes this last.
 */
#ifndef _KRTS_INTERNAL_STACK_H
#define _KRTS_INTERNAL_STACK_H

#include <krts/fault.h>
#include <krts/internal/anchor.h>
#include <krts/internal/shadow.h>
#include <linux/mm.h>
#include <linux/overflow.h>
#include <linux/percpu.h>

/* Spreading the offsets out leaves a red zone after each object, and the same capacity. */
#define KRTS_STACK_SPREAD (KRTS_SHADOW ? 2 : 1)

/* Threads, softirqs, hardirqs and NMIs. */
#define KRTS_LEVELS 4

/* All zero exactly when nothing is open. Restoring it releases everything since. */
union krts_state {
	struct {
		u16 scopes;
		u16 marks;
		u32 used;
	};
	u64 word;
};

/* An idle stack is ready for the scope that will take it. */
#define KRTS_IDLE_STATE ((union krts_state){ .scopes = 1 })

/* It is aligned to KRTS_MAX_ALIGN, and starts a larger block. */
struct krts_stack {
	char bytes[KRTS_STACK_SIZE * KRTS_STACK_SPREAD];
	char scratch[KRTS_IMAGE_SIZE];
	union krts_state state;
	union {
		struct {
			u32 level;
			u32 extensions;		/* a bit for each size of larger stack that it has */
		};
		u64 is_unusual;
	};
	struct krts_stack *outer;	/* of the code that was interrupted */
	struct krts_task *task;		/* that has it for life */
};

struct krts_scope {
	struct krts_stack *stack;
	union krts_state state;
};

struct krts_mark {
	u64 serial;
};

/* The free part of the static stack, where a result can be built before it is measured. */
struct krts_room {
	char *start;
	size_t size;
};

DECLARE_PER_CPU(struct krts_stack *, __krts_idle_stacks[KRTS_LEVELS]);

struct krts_stack *__krts_stack_get(const struct krts_site *site);
void __krts_stack_put(struct krts_stack *stack);
void __krts_stack_discard_above(struct krts_stack *stack, u32 used);
struct krts_stack *__krts_stack_for_boundary(const struct krts_site *site);
void *__krts_stack_take(const struct krts_site *site, size_t size, size_t align);
struct krts_mark krts_mark_at(const struct krts_site *site);
void krts_release_at(const struct krts_site *site, struct krts_mark mark);

/* Returns NULL if this context has none. */
static __always_inline struct krts_stack *krts_stack_find(void)
{
	struct krts_stack *stack = krts_anchor()->stack;

	return likely(stack) && likely(stack->level == krts_level()) ? stack : NULL;
}

/* Opens a scope, and returns the state that closes it. */
static __always_inline union krts_state krts_stack_nest(struct krts_stack *stack)
{
	union krts_state before = { .word = stack->state.word };

	stack->state.scopes++;
	return before;
}

/* With no @site, the stack is NULL for want of memory. */
static __always_inline struct krts_scope krts_scope_open(const struct krts_site *site)
{
	struct krts_anchor *anchor = krts_anchor();
	struct krts_stack *stack = anchor->stack;

	if (unlikely(krts_level()))
		stack = krts_stack_find();
	if (unlikely(stack))
		return (struct krts_scope){ stack, krts_stack_nest(stack) };
	stack = likely(!krts_level()) ? this_cpu_xchg(__krts_idle_stacks[0], NULL) : NULL;
	if (unlikely(!stack))
		return (struct krts_scope){ __krts_stack_get(site) };
	anchor->stack = stack;
	return (struct krts_scope){ stack };
}

static __always_inline void krts_stack_rewind(struct krts_stack *stack, union krts_state state)
{
	if (KRTS_SHADOW || want_init_on_free())
		__krts_stack_discard_above(stack, state.used);
	stack->state.word = state.word;
}

/* Also gives the stack up, if nothing stays open. */
static __always_inline void krts_stack_restore(struct krts_stack *stack, union krts_state state)
{
	if (state.word)
		return krts_stack_rewind(stack, state);
	krts_stack_rewind(stack, KRTS_IDLE_STATE);
	WRITE_ONCE(krts_anchor()->stack, NULL);
	if (unlikely(stack->is_unusual) || unlikely(this_cpu_cmpxchg(__krts_idle_stacks[0], NULL, stack)))
		__krts_stack_put(stack);
}

static __always_inline void krts_scope_close(struct krts_scope *scope)
{
	krts_stack_restore(scope->stack, scope->state);
}

static __always_inline bool krts_valid_align(size_t align)
{
	return is_power_of_2(align) && align <= KRTS_MAX_ALIGN;
}

static __always_inline char *krts_stack_address(char *bytes, u32 offset)
{
	return bytes + (size_t)offset * KRTS_STACK_SPREAD;
}

/* Allocates, unless that needs a check or a new high water. */
static __always_inline bool krts_stack_bump(struct krts_stack *stack, const struct krts_site *site,
					    size_t size, size_t align, void **object)
{
	u32 start = stack->state.used;

	if (unlikely(size > KRTS_STACK_SIZE) || unlikely(!krts_valid_align(align)))
		return false;
	if (align > KRTS_STACK_ALIGN)
		start = ALIGN(start, align);
	/* A stale bound is lower, and only costs a call. */
	if (unlikely(start + (u32)size > data_race(site->client->stack_known)))
		return false;

	*object = krts_stack_address((char *)stack, start);
	stack->state.used = start + ALIGN((u32)size, KRTS_STACK_ALIGN);
	krts_expose(*object, size);
	return true;
}

/* Allocates without clearing. */
static __always_inline void *krts_stack_take_at(const struct krts_site *site, size_t size,
					     size_t align, bool is_in_scope)
{
	struct krts_stack *stack = is_in_scope ? krts_anchor()->stack : krts_stack_find();
	void *object;

	if (likely(is_in_scope || stack) && likely(krts_stack_bump(stack, site, size, align, &object)))
		return object;
	return __krts_stack_take(site, size, align);
}

/* krts_scope() hides this, and then the compiler knows that there is a stack. */
typedef char __krts_scopes[1];	/* checkpatch-except: NEW_TYPEDEFS */
#define KRTS_IS_IN_SCOPE (sizeof(__krts_scopes) > 1)
#define krts_stack_take(site, size, align) krts_stack_take_at(site, size, align, KRTS_IS_IN_SCOPE)

/* The kernel's memset() takes longer to start than these few stores take. */
static __always_inline void krts_clear(void *object, size_t size)
{
	if (__builtin_constant_p(size) && size <= 256 && size % 8 == 0) {
#pragma GCC unroll 32
		for (size_t i = 0; i < size; i += 8)
			WRITE_ONCE(*(u64 *)(object + i), 0);
	} else {
		memset(object, 0, size);
	}
}

static __always_inline void *krts_as_allocated(void *object, size_t size)
{
	if (want_init_on_alloc(GFP_KERNEL))
		krts_clear(object, size);
	return object;
}

/* The first free byte of the static stack, and how many there are. */
static __always_inline struct krts_room krts_stack_free_part(const struct krts_site *site)
{
	struct krts_stack *stack = krts_stack_find() ?: __krts_stack_for_boundary(site);
	u32 used = min_t(u32, stack->state.used, KRTS_STACK_SIZE);

	return (struct krts_room){ krts_stack_address((char *)stack, used), KRTS_STACK_SIZE - used };
}

static __always_inline struct krts_room krts_stack_room(const struct krts_site *site)
{
	struct krts_room room = krts_stack_free_part(site);

	krts_expose(room.start, room.size);
	return room;
}

/* Room for one image. There always is, because the stack has that much after its end. */
static __always_inline char *krts_scratch(const struct krts_site *site)
{
	char *scratch = krts_stack_free_part(site).start;

	krts_expose(scratch, KRTS_IMAGE_SIZE);
	return scratch;
}

/* Keeps @size bytes. If they are not at room.start, the result must be built again there. */
static __always_inline char *krts_stack_keep(const struct krts_site *site,
					     struct krts_room room, size_t size)
{
	krts_hide(room.start, room.size);
	return krts_stack_take(site, size, KRTS_STACK_ALIGN);
}

#endif
