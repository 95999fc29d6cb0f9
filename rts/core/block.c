// SPDX-License-Identifier: GPL-2.0
/* Where secondary stacks come from when a CPU has no idle one, and where they go back to. */
#include <linux/export.h>

#include "block.h"
#include "exception.h"

#define BLOCK_CLASS krts_stock_class(sizeof(struct krts_block))

/* One byte more would double it. */
static_assert(sizeof(struct krts_block) <= SZ_16K * KRTS_STACK_SPREAD);

DEFINE_PER_CPU(struct krts_stack *, __krts_idle_stacks[KRTS_LEVELS]);
EXPORT_PER_CPU_SYMBOL_GPL(__krts_idle_stacks);

static struct krts_stack *set_up(struct krts_block *block)
{
	static atomic64_t blocks_set_up;

	if (!block)
		return NULL;
	krts_expose(block, sizeof(*block));
	krts_hide(block, offsetof(struct krts_stack, state));
	block->stack.state = KRTS_IDLE_STATE;
	block->stack.is_unusual = block->least_limit = 0;
	block->stack.task = NULL;
	/* Each block numbers its marks from a different start, so a foreign one never matches. */
	block->next_serial = atomic64_inc_return(&blocks_set_up) * GOLDEN_RATIO_64;
	block->free_flights = NULL;
	for (struct krts_flight *flight = block->flights + KRTS_FLIGHTS; flight-- > block->flights;) {
		flight->from_heap = false;
		flight->older = block->free_flights;
		block->free_flights = flight;
	}
	return &block->stack;
}

#define idle_stack(level) \
	__krts_idle_stacks[!!(level) + ((level) >= HARDIRQ_OFFSET) + ((level) >= NMI_OFFSET)]

notrace struct krts_stack *__krts_stack_get(const struct krts_site *site)
{
	unsigned int level = krts_level();
	struct krts_stack *stack = this_cpu_xchg(idle_stack(level), NULL) ?:
				   set_up(krts_stock_get(BLOCK_CLASS, false));

	if (!stack && site)
		krts_run_short(site, "no memory for another secondary stack");
	if (!stack)
		return NULL;
	stack->level = level;
	stack->outer = krts_anchor()->stack;
	krts_publish(krts_anchor()->stack, stack);
	return stack;
}
EXPORT_SYMBOL_GPL(__krts_stack_get);

/* One that hangs from no anchor, for objects that outlast every scope. May sleep. */
struct krts_stack *krts_stack_create(void)
{
	return set_up(krts_stock_make(BLOCK_CLASS));
}

static void return_extensions(struct krts_stack *stack)
{
	krts_for_each_extension(class, stack)
		krts_stock_put(class, krts_block_of(stack)->extensions[class]);
	stack->extensions = 0;
}

void krts_stack_destroy(struct krts_stack *stack)
{
	krts_stack_rewind(stack, KRTS_IDLE_STATE);
	return_extensions(stack);
	krts_hide(stack, sizeof(struct krts_block));
	krts_stock_put(BLOCK_CLASS, stack);
}

notrace void __krts_stack_put(struct krts_stack *stack)
{
	if (stack->level)
		WRITE_ONCE(krts_anchor()->stack, stack->outer);
	if (unlikely(stack->extensions))
		return_extensions(stack);
	if (this_cpu_cmpxchg(idle_stack(stack->level), NULL, stack))
		krts_stack_destroy(stack);
}
EXPORT_SYMBOL_GPL(__krts_stack_put);

void krts_blocks_uninit(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		for (int level = 0; level < KRTS_LEVELS; level++) {
			struct krts_stack *stack = xchg(&per_cpu(__krts_idle_stacks[level], cpu), NULL);

			if (stack)
				krts_stack_destroy(stack);
		}
	krts_stock_uninit();
}

/* krts_blocks_uninit() also undoes a failure. */
int krts_blocks_init(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		for (int i = 0; i < KRTS_LEVELS; i++) {
			per_cpu(__krts_idle_stacks[i], cpu) = krts_stack_create();
			if (!per_cpu(__krts_idle_stacks[i], cpu))
				return -ENOMEM;
		}
	return krts_stock_reserve(BLOCK_CLASS, KRTS_MAX_SPARES);
}
