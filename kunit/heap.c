// SPDX-License-Identifier: GPL-2.0
#include <linux/vmalloc.h>

#include "support.h"

static DEFINE_SPINLOCK(lock);

static size_t heap_bytes(void)
{
	return krts_client_usage(&krts_this_client).heap_bytes;
}

static int allocate(size_t size, size_t align)
{
	memset(krts_alloc_aligned(size, align), 0xa5, size);
	return 0;
}

static void every_size_has_every_alignment(struct kunit *test)
{
	static const size_t sizes[] = { 0, 1, 40, 64, 100, 160, 1000, 4064, 4065, 9000, 100000 };

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		for (size_t align = 1; align <= 4096; align *= 2) {
			void *blocks[3];

			/* Neighbours in a slab may be aligned differently. */
			for (size_t n = 0; n < ARRAY_SIZE(blocks); n++) {
				blocks[n] = krts_alloc_aligned(sizes[i], align);
				memset(blocks[n], 1, sizes[i]);
				KUNIT_EXPECT_EQ(test, (unsigned long)blocks[n] % align, 0);
			}
			KUNIT_EXPECT_EQ(test, heap_bytes(), 3 * sizes[i]);
			for (size_t n = 0; n < ARRAY_SIZE(blocks); n++)
				krts_free(blocks[n]);
		}
	}
}

static void krts_new_zeroes(struct kunit *test)
{
	for (size_t count = 1; count < 5000; count *= 3) {
		krts_free(memset(krts_new(u32, count), 0xff, 4 * count));
		KUNIT_EXPECT_FALSE(test, memchr_inv(krts_new(u32, count), 0, 4 * count));
	}
}

static void a_large_block_can_be_freed_under_a_spinlock(struct kunit *test)
{
	/* A kernel that does not count spinlocks has to be told that it may sleep. */
	gfp_t gfp = IS_ENABLED(CONFIG_PREEMPT_COUNT) ? KRTS_GFP_AUTO : GFP_KERNEL;
	char *block = krts_try_alloc_gfp(SZ_64M, 8, gfp);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, block);
	block[SZ_64M - 1] = 1;
	spin_lock(&lock);
	krts_free(block);
	spin_unlock(&lock);
	KUNIT_EXPECT_EQ(test, heap_bytes(), 0);
}

static int allocate_and_free(size_t size)
{
	krts_free(memset(krts_alloc(size), 1, size));
	return 0;
}

static long use_heap(long size)
{
	return krts_call(allocate_and_free, size);
}

static void atomic_contexts_can_allocate(struct kunit *test)
{
	static const size_t sizes[] = { 32, 20000 };

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		KUNIT_ASSERT_EQ(test, restart(), 0);
		spin_lock_irq(&lock);
		KUNIT_EXPECT_EQ(test, use_heap(sizes[i]), 0);
		spin_unlock_irq(&lock);
		rcu_read_lock();
		KUNIT_EXPECT_EQ(test, use_heap(sizes[i]), 0);
		rcu_read_unlock();
		set_current_state(TASK_INTERRUPTIBLE);
		KUNIT_EXPECT_EQ(test, use_heap(sizes[i]), 0);
		__set_current_state(TASK_RUNNING);
		KUNIT_EXPECT_EQ(test, run_in(SOFTIRQ, use_heap, sizes[i]), 0);
		KUNIT_EXPECT_EQ(test, run_in(THREADABLE_IRQ, use_heap, sizes[i]), 0);
	}
}

static int free_block(void *block)
{
	krts_free(block);
	return 0;
}

static long call_free(long block)
{
	return krts_call(free_block, (void *)block);
}

static void an_nmi_is_refused(struct kunit *test)
{
	expect_fault(test, run_in(NMI, use_heap, 8), KRTS_PROGRAM_ERROR,
		     "cannot allocate 8 bytes: this context cannot use the heap; use a pool");
	expect_fault(test, run_in(NMI, call_free, (long)krts_alloc(8)), KRTS_PROGRAM_ERROR,
		     "an NMI cannot use the heap; use a pool");
}

/* On the debug kernel, kmemleak confirms it. */
static void finishing_frees_what_is_left(struct kunit *test)
{
	for (size_t i = 0; i < 1000; i++)
		allocate(i * 10, BIT(i % 13));
	KUNIT_EXPECT_EQ(test, heap_bytes(), 4995000);
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_EQ(test, heap_bytes(), 0);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc(1)), -EPERM);
}

static void the_quota_is_exact(struct kunit *test)
{
	void *first;

	KUNIT_ASSERT_EQ(test, restart(.heap_quota = 1000), 0);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc(1001)), -EDQUOT);
	first = krts_alloc(600);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc(401)), -EDQUOT);
	KUNIT_EXPECT_FALSE(test, IS_ERR(krts_try_alloc(400)));
	krts_free(first);
	KUNIT_EXPECT_FALSE(test, IS_ERR(krts_try_alloc(600)));
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).heap_peak, 1000);
	expect_fault(test, krts_call(allocate, 1, 8), KRTS_STORAGE_ERROR,
		     "cannot allocate 1 bytes: over the heap quota");
}

static int allocate_early(void)
{
	return allocate(100, 8);
}

static void the_heap_can_close_after_elaboration(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.elaborate = allocate_early,
				      .allocate_only_in_elaboration = true), 0);
	KUNIT_EXPECT_EQ(test, heap_bytes(), 100);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc(0)), -EPERM);
	expect_fault(test, krts_call(allocate, 16, 8), KRTS_PROGRAM_ERROR,
		     "cannot allocate 16 bytes: elaboration is over");
}

static int new_words(size_t count)
{
	return !krts_new(u64, count);
}

static void bad_requests_are_refused(struct kunit *test)
{
	static u64 foreign[8];
	long result;

	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc(SZ_1G + 1)), -E2BIG);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc(SIZE_MAX - 8)), -E2BIG);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc_gfp(8, 0, GFP_KERNEL)), -EINVAL);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_try_alloc_gfp(8, 8192, GFP_KERNEL)), -EINVAL);
	expect_fault(test, krts_call(allocate, 8, 3), KRTS_PROGRAM_ERROR,
		     "cannot allocate 8 bytes: the alignment is not a power of two up to 4096");
	expect_fault(test, krts_call(new_words, BIT(61)), KRTS_STORAGE_ERROR,
		     "cannot allocate 18446744073709551615 bytes: the limit is 1 GiB");

	spin_lock(&lock);
	result = krts_call(allocate, SZ_64M, 8);
	spin_unlock(&lock);
	expect_fault(test, result, KRTS_STORAGE_ERROR,
		     "cannot allocate 67108864 bytes: out of memory");

	KUNIT_EXPECT_EQ(test, krts_call(free_block, NULL), 0);
	KUNIT_EXPECT_EQ(test, krts_call(free_block, ERR_PTR(-ENOMEM)), 0);
	expect_fault(test, krts_call(free_block, &foreign[6]), KRTS_PROGRAM_ERROR,
		     "the block is already free, or is not from krts_alloc()");
}

static void a_second_free_is_refused(struct kunit *test)
{
	static const size_t sizes[] = { 3000, SZ_64K, SZ_8M };

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		void *block = krts_try_alloc_gfp(sizes[i], 8, GFP_KERNEL);

		KUNIT_ASSERT_NOT_ERR_OR_NULL(test, block);
		krts_free(block);
		vm_unmap_aliases();
		expect_fault(test, krts_call(free_block, block), KRTS_PROGRAM_ERROR,
			     "the block is already free, or is not from krts_alloc()");
	}
}

static void *handed_over[16];

/* Each thread mostly frees what others allocated. */
static bool trade_blocks(unsigned int index)
{
	struct rnd_state random;

	prandom_seed_state(&random, SEED + index);
	for (int i = 0; i < 5000; i++) {
		u32 r = prandom_u32_state(&random);
		void *block = krts_try_alloc(r % 300);

		if (IS_ERR(block))
			return false;
		krts_free(xchg(&handed_over[r >> 28], block));
	}
	return true;
}

static void concurrent_use_keeps_the_count(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, run_in_threads(4, trade_blocks), 0);
	for (size_t i = 0; i < ARRAY_SIZE(handed_over); i++)
		krts_free(xchg(&handed_over[i], NULL));
	KUNIT_EXPECT_EQ(test, heap_bytes(), 0);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_size_has_every_alignment),
	KUNIT_CASE(krts_new_zeroes),
	KUNIT_CASE(a_large_block_can_be_freed_under_a_spinlock),
	KUNIT_CASE(atomic_contexts_can_allocate),
	KUNIT_CASE(an_nmi_is_refused),
	KUNIT_CASE(finishing_frees_what_is_left),
	KUNIT_CASE(the_quota_is_exact),
	KUNIT_CASE(the_heap_can_close_after_elaboration),
	KUNIT_CASE(bad_requests_are_refused),
	KUNIT_CASE(a_second_free_is_refused),
	KUNIT_CASE(concurrent_use_keeps_the_count),
	{}
};

SUITE(heap, cases);
