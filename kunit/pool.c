// SPDX-License-Identifier: GPL-2.0
#include "support.h"

static struct krts_pool *pool;

static void create(struct kunit *test, size_t size, size_t align, size_t count)
{
	pool = krts_pool_create(size, align, count);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, pool);
}

static void a_pool_has_exactly_its_blocks(struct kunit *test)
{
	static const size_t shapes[][2] = { { 1, 1 }, { 24, 8 }, { 100, 64 }, { 5000, 4096 } };
	u8 *blocks[7];

	for (size_t s = 0; s < ARRAY_SIZE(shapes); s++) {
		size_t size = shapes[s][0], align = shapes[s][1];

		create(test, size, align, ARRAY_SIZE(blocks));
		for (int round = 0; round < 2; round++) {
			for (size_t i = 0; i < ARRAY_SIZE(blocks); i++) {
				blocks[i] = krts_pool_try_alloc(pool);
				KUNIT_ASSERT_NOT_ERR_OR_NULL(test, blocks[i]);
				KUNIT_EXPECT_EQ(test, (unsigned long)blocks[i] % align, 0);
				if (want_init_on_alloc(GFP_KERNEL))
					KUNIT_EXPECT_FALSE(test, memchr_inv(blocks[i], 0, size));
				memset(blocks[i], i + 1, size);
			}
			KUNIT_EXPECT_FALSE(test, krts_pool_try_alloc(pool));
			for (size_t i = 0; i < ARRAY_SIZE(blocks); i++) {
				KUNIT_EXPECT_FALSE(test, memchr_inv(blocks[i], i + 1, size));
				krts_pool_free(pool, blocks[i]);
			}
		}
		krts_pool_destroy(pool);
	}
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).heap_bytes, 0);
}

static void a_free_honours_init_on_free(struct kunit *test)
{
	void *block;

	NEED_INIT_ON_FREE(test);
	create(test, 104, 8, 2);
	block = memset(krts_pool_alloc(pool), 's', 104);
	krts_pool_free(pool, block);
	KUNIT_EXPECT_TRUE(test, is_wiped(block, 104));
}

static int take_two(void)
{
	return krts_pool_alloc(pool) == krts_pool_alloc(pool);
}

static int take_one_and_free(long offset)
{
	char *block = krts_pool_alloc(pool);

	krts_pool_free(pool, NULL);
	krts_pool_free(pool, block + offset);
	return 0;
}

static void misuse_faults(struct kunit *test)
{
	static const long foreign[] = { -24, 1, 8, 48, SZ_1G };

	create(test, 24, 8, 1);
	expect_fault(test, krts_call(take_two), KRTS_STORAGE_ERROR, "pool pool is empty");
	create(test, 24, 8, 2);
	expect_fault(test, krts_call(take_one_and_free, 24), KRTS_PROGRAM_ERROR,
		     "the block is already free");
	for (size_t i = 0; i < ARRAY_SIZE(foreign); i++) {
		create(test, 24, 8, 2);
		expect_fault(test, krts_call(take_one_and_free, foreign[i]), KRTS_PROGRAM_ERROR,
			     "the block is not from this pool");
	}
}

static void bad_shapes_are_refused(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_pool_create(0, 8, 1)), -EINVAL);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_pool_create(8, 8, 0)), -EINVAL);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_pool_create(8, 12, 1)), -EINVAL);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_pool_create(SZ_1G, 8, SZ_1G)), -E2BIG);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_pool_create(BIT(32), 8, BIT(32))), -E2BIG);
	KUNIT_ASSERT_EQ(test, restart(.heap_quota = 1000), 0);
	KUNIT_EXPECT_EQ(test, PTR_ERR(krts_pool_create(100, 8, 10)), -EDQUOT);
}

/* Two owners of one block would overwrite each other's mark. */
static long hold_two_blocks(long mark)
{
	long *first = krts_pool_try_alloc(pool), *second = krts_pool_try_alloc(pool);
	bool alone;

	if (!first || !second)
		return false;
	WRITE_ONCE(*first, mark);
	WRITE_ONCE(*second, -mark);
	alone = READ_ONCE(*first) == mark && READ_ONCE(*second) == -mark;
	krts_pool_free(pool, first);
	krts_pool_free(pool, second);
	return alone;
}

static bool hammer(unsigned int index)
{
	bool right = true;

	for (int i = 0; i < (index ? 100000 : 200); i++) {
		right &= index ? hold_two_blocks(index) :
				 run_in(i % (NMI + 1), hold_two_blocks, 99);
		if (i % 1024 == 0)
			cond_resched();
	}
	return right;
}

static void tasks_and_interrupts_share_a_pool(struct kunit *test)
{
	int left = 0;

	create(test, sizeof(long), 8, 8);
	KUNIT_EXPECT_EQ(test, run_in_threads(4, hammer), 0);
	while (left <= 8 && krts_pool_try_alloc(pool))
		left++;
	KUNIT_EXPECT_EQ(test, left, 8);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(a_pool_has_exactly_its_blocks),
	KUNIT_CASE(a_free_honours_init_on_free),
	KUNIT_CASE(misuse_faults),
	KUNIT_CASE(bad_shapes_are_refused),
	KUNIT_CASE(tasks_and_interrupts_share_a_pool),
	{}
};

SUITE(pool, cases);
