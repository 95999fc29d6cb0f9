// SPDX-License-Identifier: GPL-2.0
/* Memory, text and boundaries. */
#include "bench.h"

#define EIGHT(...) do { _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++) __VA_ARGS__; } while (0)

#define FORMATTED "id=%d len=%u off=%lld state=%s\n", in->mixed32, in->small, in->mixed64, in->state
#define PIECES "id=", in->mixed32, " len=", in->small, " off=", in->mixed64, \
	       " state=", in->state, "\n"

static char buffer[SZ_8K], long_text[SZ_4K], longest_text[SZ_8K];
static struct kmem_cache *cache;
static struct krts_pool *pool;
static DEFINE_MUTEX(mutex);
static DEFINE_SPINLOCK(spinlock);
static struct krts_protected object = { .ceiling = KRTS_MAX_PRIORITY };

static __always_inline void allocate_and_free(size_t size, gfp_t gfp)
{
	void *block = kmalloc(size, gfp);

	KEEP(block);
	kfree(block);
}

static noinline int callee(const struct input *in)
{
	int result = 0;

	asm volatile("" : "+r"(result) : "r"(in) : "memory");
	return result;
}

static noinline struct krts_string make_line(const struct input *in)
{
	return krts_concat(PIECES);
}

static noinline struct krts_string copy_of(size_t length)
{
	return krts_concat(krts_bytes(longest_text, length));
}

static size_t hidden(size_t length)
{
	OPTIMIZER_HIDE_VAR(length);
	return length;
}

#define STRING(n)									\
OPERATION(string_##n, krts_scope(); keep(copy_of(hidden(n))))				\
OPERATION(kmemdup_##n, char *copy = kmemdup_nul(longest_text, n, GFP_KERNEL); KEEP(copy); kfree(copy))

static noinline int thrower(const struct input *in)
{
	return krts_check_range(in->small, 100, 200);
}

static noinline int refuser(const struct input *in)
{
	return in->small < 100 || in->small > 200 ?
	       scnprintf(buffer, 200, "%u is not in %d .. %d", in->small, 100, 200), -ERANGE : in->small;
}

OPERATION(nothing, barrier())
OPERATION(hundred_nops, asm volatile(".rept 100; nop; .endr"))

OPERATION(kmalloc_32, allocate_and_free(32, GFP_KERNEL))
OPERATION(kmalloc_256, allocate_and_free(256, GFP_KERNEL))
OPERATION(kmalloc_4096, allocate_and_free(4096, GFP_KERNEL))
OPERATION(accounted_32, allocate_and_free(32, GFP_KERNEL_ACCOUNT))
OPERATION(accounted_4096, allocate_and_free(4096, GFP_KERNEL_ACCOUNT))
OPERATION(scope_32, krts_scope(); KEEP(krts_stack_alloc(32)))
OPERATION(scope_256, krts_scope(); KEEP(krts_stack_alloc(256)))
OPERATION(scope_4096, krts_scope(); KEEP(krts_stack_alloc(4096)))
OPERATION(scope_9_times, krts_scope(); KEEP(krts_stack_alloc(32));
	  EIGHT(KEEP(krts_stack_alloc(32))))
OPERATION(mark_32, struct krts_mark mark = krts_mark(); KEEP(krts_stack_alloc(32));
	  krts_release(mark))
OPERATION(heap_32, void *block = krts_alloc(32); KEEP(block); krts_free(block))
OPERATION(accounted_varied, allocate_and_free(in->small + 1, GFP_KERNEL_ACCOUNT))
OPERATION(heap_varied, void *block = krts_alloc(in->small + 1); KEEP(block); krts_free(block))
OPERATION(heap_4096, void *block = krts_alloc(4096); KEEP(block); krts_free(block))
OPERATION(cache_256, void *block = kmem_cache_alloc(cache, GFP_KERNEL); KEEP(block);
	  kmem_cache_free(cache, block))
OPERATION(pool_256, void *block = krts_pool_alloc(pool); KEEP(block); krts_pool_free(pool, block))

OPERATION(printf_32, KEEP(snprintf(buffer, 32, "%d", in->mixed32)))
OPERATION(printf_64, KEEP(snprintf(buffer, 32, "%lld", in->full64)))
OPERATION(printf_hex, KEEP(snprintf(buffer, 32, "16#%X#", in->mixed32)))
OPERATION(printf_time, KEEP(snprintf(buffer, 32, "%lld.%09lld", in->mixed64 / NSEC_PER_SEC,
				     abs(in->mixed64 % NSEC_PER_SEC))))
OPERATION(printf_line, KEEP(scnprintf(buffer, 128, FORMATTED)))
OPERATION(printf_long, KEEP(scnprintf(buffer, sizeof(buffer), "%s=%d", long_text, in->mixed32)))
OPERATION(kasprintf_line, char *line = kasprintf(GFP_KERNEL, FORMATTED); KEEP(line); kfree(line))
OPERATION(image_32, keep(krts_image_to(buffer, in->mixed32)))
OPERATION(image_64, keep(krts_image_to(buffer, in->full64)))
OPERATION(image_returned, krts_scope(); keep(krts_image(in->mixed32)))
OPERATION(image_hex, krts_scope(); keep(krts_image_as((u32)in->mixed32, .base = 16)))
OPERATION(image_time, keep(krts_image_fixed_to(buffer, &krts_duration, in->mixed64)))
OPERATION(line, KEEP(krts_put_buffer(buffer, 128, PIECES)))
OPERATION(line_long, KEEP(krts_put_buffer(buffer, sizeof(buffer), long_text, "=", in->mixed32)))
OPERATION(line_returned, krts_scope(); keep(make_line(in)))

OPERATION(image_128, keep(krts_image_to(buffer, (__int128_t)in->full64 * __krts_pow10(19))))
OPERATION(printf_128, KEEP(snprintf(buffer, 48, "%lld%019llu", in->full64, __krts_pow10(18))))
STRING(1)
STRING(64)
STRING(1024)
STRING(8192)

OPERATION(kstrto_32, KEEP(kstrtoint(in->text32.data, 10, (int *)buffer)))
OPERATION(kstrto_64, KEEP(kstrtoll(in->text64.data, 10, (s64 *)buffer)))
OPERATION(kstrto_hex, KEEP(kstrtouint(in->c_hex, 0, (u32 *)buffer)))
OPERATION(value_32, KEEP(krts_try_value(in->text32, (int *)buffer)))
OPERATION(value_64, KEEP(krts_try_value(in->text64, (s64 *)buffer)))
OPERATION(value_hex, KEEP(krts_try_value(in->text_hex, (u32 *)buffer)))

OPERATION(mutex_pair, mutex_lock(&mutex); mutex_unlock(&mutex))
OPERATION(call, KEEP(callee(in)))
OPERATION(boundary, KEEP(krts_call(callee, in)))
OPERATION(call_locked, spin_lock(&spinlock); KEEP(callee(in)); spin_unlock(&spinlock))
OPERATION(boundary_locked, spin_lock(&spinlock); KEEP(krts_call(callee, in));
	  spin_unlock(&spinlock))
OPERATION(raise_in_c, struct krts_occurrence caught; KEEP(krts_try(&caught, thrower, in)))
OPERATION(refuse_in_c, KEEP(refuser(in)))
OPERATION(protected_action, krts_protect(&object); KEEP(in))
OPERATION(spinlock_pair, spin_lock(&spinlock); KEEP(in); spin_unlock(&spinlock))

batch_fn * const nothing_batch = batch_nothing;
batch_fn * const hundred_nops_batch = batch_hundred_nops;

const struct row rows[] = {
	{ "scope-32", false, 400, batch_scope_32, batch_kmalloc_32 },
	{ "scope-next", false, 1000, batch_scope_9_times, batch_kmalloc_32, batch_scope_32, 8 },
	{ "mark-32", false, 0, batch_mark_32, batch_kmalloc_32 },
	{ "pool-256", false, 400, batch_pool_256, batch_cache_256 },
	{ "scope-256-zeroed", true, 200, batch_scope_256, batch_kmalloc_256 },
	{ "scope-4096-zeroed", true, 0, batch_scope_4096, batch_kmalloc_4096 },
	{ "heap-32", true, 70, batch_heap_32, batch_accounted_32 },
	{ "heap-1-to-100", true, 0, batch_heap_varied, batch_accounted_varied },
	{ "heap-4096", true, 0, batch_heap_4096, batch_accounted_4096 },
	{ "image-32", true, 800, batch_image_32, batch_printf_32 },
	{ "image-64", true, 600, batch_image_64, batch_printf_64 },
	{ "image-32-returned", true, 0, batch_image_returned, batch_printf_32 },
	{ "image-hex-returned", true, 0, batch_image_hex, batch_printf_hex },
	{ "image-128", true, 0, batch_image_128, batch_printf_128 },
	{ "image-duration", true, 0, batch_image_time, batch_printf_time },
	{ "value-32", true, 300, batch_value_32, batch_kstrto_32 },
	{ "value-64", true, 0, batch_value_64, batch_kstrto_64 },
	{ "value-hex", true, 0, batch_value_hex, batch_kstrto_hex },
	{ "line", true, 600, batch_line, batch_printf_line },
	{ "line-4096", true, 0, batch_line_long, batch_printf_long },
	{ "line-returned", true, 1000, batch_line_returned, batch_kasprintf_line },
	{ "string-1", true, 0, batch_string_1, batch_kmemdup_1 },
	{ "string-64", true, 0, batch_string_64, batch_kmemdup_64 },
	{ "string-1024", true, 0, batch_string_1024, batch_kmemdup_1024 },
	{ "string-8192", true, 0, batch_string_8192, batch_kmemdup_8192 },
	{ "raise-c", true, 0, batch_raise_in_c, batch_refuse_in_c },
	{ "boundary", true, 100, batch_boundary, batch_mutex_pair, batch_call },
	{ "boundary-atomic", true, 100, batch_boundary_locked, batch_mutex_pair, batch_call_locked },
	{ "protected-c", true, 0, batch_protected_action, batch_spinlock_pair },
	{}
};

int operations_init(void)
{
	memset(long_text, 'x', sizeof(long_text) - 1);
	pool = krts_pool_create(256, 8, 16);
	if (IS_ERR(pool))
		return PTR_ERR(pool);
	cache = kmem_cache_create("krts_bench", 256, 0, 0, NULL);
	return cache ? 0 : -ENOMEM;
}

void operations_uninit(void)
{
	kmem_cache_destroy(cache);
}
