// SPDX-License-Identifier: GPL-2.0
/* Every allocation that the inline path does not take, and marks. */
#include <krts/arch.h>
#include <krts/check.h>
#include <linux/export.h>

#include "block.h"
#include "boundary.h"
#include "exception.h"
#include "pin.h"
#include "stack.h"

#define SCRATCH_SIZE ALIGN(KRTS_IMAGE_SIZE, KRTS_STACK_ALIGN)

static unsigned int extension_class(u32 limit)
{
	return krts_stock_class((size_t)limit * KRTS_STACK_SPREAD);
}

static u32 limit_of(const struct krts_stack *stack, const struct krts_client *client)
{
	u32 limit = client->stack_limit;

	return limit ? max(limit, krts_block_of(stack)->least_limit) : 0;
}

int krts_stack_check_size(const struct krts_client *client, size_t size)
{
	if (size <= KRTS_MAX_STACK_SIZE)
		return 0;
	pr_err("%s: stack_size is %zu, but the most is %u\n", client->name, size,
	       KRTS_MAX_STACK_SIZE);
	return -E2BIG;
}

int krts_stack_client_init(struct krts_client *client)
{
	size_t limit = max(client->stack_size, client->prelude ? client->prelude->stack_size : 0);

	if (!limit)
		limit = KRTS_STACK_SIZE;
	if (krts_stack_check_size(client, limit))
		return -E2BIG;
	if (limit > KRTS_STACK_SIZE &&
	    krts_stock_reserve(extension_class(limit), 8 + 2 * num_possible_cpus()))
		return -ENOMEM;
	client->stack_high_water = 0;
	client->stack_known = 0;
	client->stack_limit = limit;
	return 0;
}

void krts_stack_client_uninit(struct krts_client *client)
{
	if (client->stack_limit > KRTS_STACK_SIZE)
		krts_stock_unreserve(extension_class(client->stack_limit));
	client->stack_known = 0;
	client->stack_limit = 0;
}

/* A boundary takes a stack only when something inside it needs one, and is then a scope of it. */
struct krts_stack *__krts_stack_for_boundary(const struct krts_site *site)
{
	struct krts_boundary *boundary = krts_innermost();

	if (!boundary)
		krts_fail_at(site, KRTS_PROGRAM_ERROR,
			     "the secondary stack needs a scope, mark or boundary");
	krts_notes_of(boundary);
	return krts_scope_open(site).stack;
}
EXPORT_SYMBOL_GPL(__krts_stack_for_boundary);

/* Returns NULL for want of memory. */
static char *extension(struct krts_stack *stack, u32 limit)
{
	unsigned int class = extension_class(limit);
	char **larger = &krts_block_of(stack)->extensions[class];

	if (!(stack->extensions & BIT(class))) {
		*larger = krts_stock_get(class, true);
		if (*larger)
			stack->extensions |= BIT(class);
	}
	return *larger;
}

/* Whether it is on this context's kernel stack or secondary stack, and so goes without a word. */
bool krts_is_transient(const void *object)
{
	const struct krts_stack *stack = krts_stack_find();

	if (krts_is_within(object, (void *)krts_arch_stack_bottom(), THREAD_SIZE))
		return true;
	if (!stack)
		return false;
	krts_for_each_extension(class, stack)
		if (krts_is_within(object, krts_block_of(stack)->extensions[class], krts_stock_size(class)))
			return true;
	return krts_is_within(object, stack->bytes, sizeof(struct krts_block));
}

/* Gets now all the memory that a task's stack may need. */
int krts_stack_prepare(struct krts_stack *stack, const struct krts_client *client, u32 least_limit)
{
	u32 limit;

	krts_block_of(stack)->least_limit = least_limit;
	limit = limit_of(stack, client);
	return limit <= KRTS_STACK_SIZE || extension(stack, limit) ? 0 : -ENOMEM;
}

/* The offsets are those of objects, and @size is that of the memory at @stack. */
static void discard(char *stack, size_t size, u32 from, u32 to)
{
	char *start = krts_stack_address(stack, from);
	char *end = min(krts_stack_address(stack, to), stack + size);

	if (start >= end)
		return;
	if (want_init_on_free()) {
		krts_expose(start, end - start);
		memset(start, 0, end - start);
	}
	krts_hide(start, end - start);
}

static void discard_static(struct krts_stack *stack, u32 from, u32 to)
{
	discard(stack->bytes, offsetof(struct krts_stack, state), from, to);
}

void __krts_stack_discard_above(struct krts_stack *stack, u32 used)
{
	/* An image is built past the top, and may have left digits there. */
	discard_static(stack, min_t(u32, used, KRTS_STACK_SIZE), stack->state.used + SCRATCH_SIZE);
	krts_for_each_extension(class, stack)
		discard(krts_block_of(stack)->extensions[class], krts_stock_size(class), used,
			stack->state.used);
}
EXPORT_SYMBOL_GPL(__krts_stack_discard_above);

/* The inline path stays under the high water, so it never has to update it. */
static void raise_high_water(struct krts_client *client, u32 depth)
{
	u32 high = READ_ONCE(client->stack_high_water);

	while (depth > high && !try_cmpxchg(&client->stack_high_water, &high, depth))
		;
	high = min3(max(high, depth), client->stack_limit, (u32)KRTS_STACK_SIZE);
	if (READ_ONCE(client->stack_known) < high)
		WRITE_ONCE(client->stack_known, high);
}

static __cold noinline void fail_overflow(const struct krts_site *site, size_t size, u32 start,
					  u32 limit)
{
	if (!limit)
		krts_fail_at(site, KRTS_PROGRAM_ERROR, "the client is not running");
	krts_raise_at(site, KRTS_STORAGE_ERROR, "secondary stack overflow: ", size,
		      " bytes wanted, ", limit - min(start, limit), " of ", limit, " free");
}

void *krts_stack_take_from(struct krts_stack *stack, const struct krts_site *site, size_t size,
			   size_t align)
{
	u32 limit = limit_of(stack, site->client), start, end;
	char *object;

	if (!krts_valid_align(align))
		krts_fail_at(site, KRTS_PROGRAM_ERROR,
			     "the alignment is not a power of two up to 4096");
	start = ALIGN(stack->state.used, align);
	/* A text that does not fit may have been tried in all of the free part. */
	if (want_init_on_free() && size_add(start, size) > min_t(u32, limit, KRTS_STACK_SIZE))
		discard_static(stack, stack->state.used + SCRATCH_SIZE, KRTS_STACK_SIZE);
	if (size > limit || start + size > limit)
		fail_overflow(site, size, start, limit);

	end = start + size;
	object = end <= KRTS_STACK_SIZE ? stack->bytes : extension(stack, limit);
	if (!object)
		krts_run_short(site, "no memory for another large secondary stack");
	object = krts_stack_address(object, start);
	stack->state.used = ALIGN(end, KRTS_STACK_ALIGN);
	raise_high_water(site->client, end);
	krts_expose(object, size);
	return object;
}

void *__krts_stack_take(const struct krts_site *site, size_t size, size_t align)
{
	struct krts_stack *stack = krts_stack_find() ?: __krts_stack_for_boundary(site);
	void *object;

	if (krts_stack_bump(stack, site, size, align, &object))
		return object;
	return krts_stack_take_from(stack, site, size, align);
}
EXPORT_SYMBOL_GPL(__krts_stack_take);

/* With nothing else open, the mark alone will keep it. */
static struct krts_stack *stack_for_mark(const struct krts_site *site)
{
	struct krts_stack *stack;

	if (krts_innermost())
		return __krts_stack_for_boundary(site);
	stack = krts_scope_open(site).stack;
	stack->state.word = 0;
	return stack;
}

struct krts_mark krts_mark_at(const struct krts_site *site)
{
	struct krts_stack *stack = krts_stack_find() ?: stack_for_mark(site);
	struct krts_block *block = krts_block_of(stack);
	union krts_state before = stack->state;

	if (before.marks == KRTS_MAX_MARKS)
		krts_fail_at(site, KRTS_STORAGE_ERROR,
			     "more than " __stringify(KRTS_MAX_MARKS) " marks are unreleased");
	stack->state.marks++;
	block->marks[before.marks] = (struct krts_live_mark){ block->next_serial, before };
	return (struct krts_mark){ block->next_serial++ };
}
EXPORT_SYMBOL_GPL(krts_mark_at);

void krts_release_at(const struct krts_site *site, struct krts_mark mark)
{
	struct krts_stack *stack = krts_stack_find();

	for (unsigned int i = stack ? stack->state.marks : 0; i--;) {
		const struct krts_live_mark *live = &krts_block_of(stack)->marks[i];

		if (live->serial != mark.serial)
			continue;
		if (live->before.scopes != stack->state.scopes)
			krts_fail_at(site, KRTS_PROGRAM_ERROR,
				     "the mark is from outside an open scope or boundary");
		krts_stack_restore(stack, live->before);
		return;
	}
	krts_fail_at(site, KRTS_PROGRAM_ERROR,
		     "the mark is already released, or is from another context");
}
EXPORT_SYMBOL_GPL(krts_release_at);
