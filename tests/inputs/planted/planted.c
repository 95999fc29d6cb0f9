// SPDX-License-Identifier: GPL-2.0
/* Plants the bugs that "bug" names, so that the tests can show the lab noticing each. */
#include <krts/krts.h>
#include <linux/delay.h>

static char *bug = "";
module_param(bug, charp, 0);

static DEFINE_MUTEX(first);
static DEFINE_MUTEX(second);
static DEFINE_SPINLOCK(lock);

static noinline void overrun_stack(void)
{
	char *bytes = krts_stack_alloc(16);

	krts_stack_alloc(16);
	WRITE_ONCE(bytes[16], 1);
}

static noinline void use_after_release(void)
{
	struct krts_mark mark = krts_mark();
	struct krts_string text = krts_image(42);

	krts_release(mark);
	READ_ONCE(text.data[0]);
}

static noinline void overrun_large_stack(void)
{
	char *bytes = krts_stack_alloc(20001);

	WRITE_ONCE(bytes[20001], 1);
}

static noinline void use_after_pool_free(void)
{
	struct krts_pool *pool = krts_not_null(krts_pool_create(32, 8, 2));
	char *block = krts_pool_alloc(pool);

	krts_pool_free(pool, block);
	READ_ONCE(block[0]);
}

static noinline void overrun_aligned_block(void)
{
	char *bytes = krts_alloc_aligned(10, 64);

	WRITE_ONCE(bytes[10], 1);
}

static void lock_both(struct mutex *outer, struct mutex *inner)
{
	mutex_lock(outer);
	mutex_lock(inner);
	mutex_unlock(inner);
	mutex_unlock(outer);
}

static void protect_and_lock(void)
{
	static struct krts_protected object = { .ceiling = KRTS_MAX_PRIORITY };
	static DEFINE_RAW_SPINLOCK(raw);

	{
		krts_protect(&object);
		raw_spin_lock(&raw);
		raw_spin_unlock(&raw);
	}
	raw_spin_lock(&raw);
	{
		krts_protect(&object);
	}
	raw_spin_unlock(&raw);
}

static int plant(void)
{
	int bits = 40, *nowhere = NULL;

	OPTIMIZER_HIDE_VAR(bits);
	OPTIMIZER_HIDE_VAR(nowhere);
	if (!strcmp(bug, "kasan")) {
		overrun_stack();
		use_after_release();
		overrun_large_stack();
		use_after_pool_free();
		overrun_aligned_block();
	} else if (!strcmp(bug, "ubsan")) {
		krts_put_line(1 << bits);
	} else if (!strcmp(bug, "lockdep")) {
		lock_both(&first, &second);
		lock_both(&second, &first);
	} else if (!strcmp(bug, "protected")) {
		protect_and_lock();
	} else if (!strcmp(bug, "sleep")) {
		spin_lock(&lock);
		might_sleep();
		spin_unlock(&lock);
	} else if (!strcmp(bug, "leak")) {
		/* Several, since a stale copy of a pointer can hide one. */
		for (int i = 0; i < 20; i++)
			krts_put_line((bool)kzalloc(100, GFP_KERNEL));
	} else if (!strcmp(bug, "oops")) {
		READ_ONCE(*nowhere);
	} else if (!strcmp(bug, "hang")) {
		ssleep(1000);
	}
	WARN_ON(!strcmp(bug, "warn"));
	return 0;
}

KRTS_MODULE(.elaborate = plant, .stack_size = SZ_32K);
MODULE_DESCRIPTION("Planted bugs");
MODULE_LICENSE("GPL");
