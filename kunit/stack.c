// SPDX-License-Identifier: GPL-2.0
#include "support.h"

static int take(size_t size, size_t align)
{
	memset(krts_stack_alloc_aligned(size, align), 0xa5, size);
	return 0;
}

static void a_scope_releases_only_its_own(struct kunit *test)
{
	char *outer, *inner;

	krts_scope();
	outer = memset(krts_stack_alloc(5), 'o', 5);
	{
		krts_scope();
		inner = memset(krts_stack_alloc(100), 'i', 100);
	}
	KUNIT_EXPECT_PTR_EQ(test, (char *)krts_stack_alloc(100), inner);
	KUNIT_EXPECT_FALSE(test, memchr_inv(outer, 'o', 5));
}

static int fill_then_take(size_t size)
{
	for (int i = 0; i < 10 * 1024 / 8; i++)
		take(8, 8);
	return take(size, 1);
}

static void an_exact_fit_succeeds_and_a_byte_more_faults(struct kunit *test)
{
	/* The first goes out of line to raise the high water, and the second does not. */
	KUNIT_EXPECT_EQ(test, krts_call(take, 10240, 8), 0);
	KUNIT_EXPECT_EQ(test, krts_call(take, 10240, 8), 0);
	expect_fault(test, krts_call(take, 10241, 8), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 10241 bytes wanted, 10240 of 10240 free");
	KUNIT_EXPECT_EQ(test, krts_call(fill_then_take, 0), 0);
	expect_fault(test, krts_call(fill_then_take, 1), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 1 bytes wanted, 0 of 10240 free");
}

static int take_words(size_t count)
{
	return !krts_stack_array(u64, count);
}

static void sizes_that_overflow_fault(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, krts_call(take, 64, 8), 0);
	expect_fault(test, krts_call(take, BIT(32) + 8, 8), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 4294967304 bytes wanted, 10240 of 10240 free");
	expect_fault(test, krts_call(fill_then_take, SIZE_MAX - 7), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 18446744073709551608 bytes wanted, 0 of 10240 free");
	KUNIT_EXPECT_EQ(test, krts_call(take_words, BIT(61) + 1), -ENOMEM);
	KUNIT_EXPECT_EQ(test, atomic_xchg(&unclaimed_faults, 0), 1);
}

static void alignments_are_kept_or_refused(struct kunit *test)
{
	static const size_t bad[] = { 0, 3, 24, 8192 };

	for (int pass = 0; pass < 2; pass++) {
		for (size_t align = 1; align <= 4096; align *= 2) {
			krts_scope();
			take(1, 1);
			KUNIT_EXPECT_TRUE(test, IS_ALIGNED((long)krts_stack_alloc_aligned(9, align),
							   align));
		}
	}
	for (size_t i = 0; i < ARRAY_SIZE(bad); i++)
		expect_fault(test, krts_call(take, 8, bad[i]), KRTS_PROGRAM_ERROR,
			     "the alignment is not a power of two up to 4096");
}

static void allocations_honour_init_on_alloc(struct kunit *test)
{
	size_t odd = 77;

	if (!want_init_on_alloc(GFP_KERNEL))
		kunit_skip(test, "init_on_alloc is off");
	OPTIMIZER_HIDE_VAR(odd);
	krts_call(take, 4096, 8);
	krts_scope();
	KUNIT_EXPECT_FALSE(test, memchr_inv(krts_stack_alloc(256), 0, 256));
	KUNIT_EXPECT_FALSE(test, memchr_inv(krts_stack_alloc(odd), 0, odd));
}

static void the_high_water_is_exact(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).stack_high_water, 0);
	krts_call(take, 1001, 8);
	krts_call(take, 500, 8);
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).stack_high_water, 1001);
	krts_call(take, 1002, 8);
	KUNIT_EXPECT_EQ(test, krts_client_usage(&krts_this_client).stack_high_water, 1002);
}

static void a_client_chooses_its_size(struct kunit *test)
{
	KUNIT_ASSERT_EQ(test, restart(.stack_size = 101), 0);
	KUNIT_EXPECT_EQ(test, krts_call(take, 101, 8), 0);
	expect_fault(test, krts_call(take, 102, 8), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 102 bytes wanted, 101 of 101 free");

	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_16M), 0);
	KUNIT_EXPECT_EQ(test, krts_call(take, SZ_16M, 4096), 0);
	KUNIT_EXPECT_EQ(test, krts_call(fill_then_take, SZ_16M - 10240), 0);
	expect_fault(test, krts_call(take, SZ_16M + 1, 8), KRTS_STORAGE_ERROR,
		     "secondary stack overflow: 16777217 bytes wanted, 16777216 of 16777216 free");

	KUNIT_EXPECT_EQ(test, restart(.stack_size = SZ_16M + 1), -E2BIG);
}

static int release(u64 serial)
{
	krts_release((struct krts_mark){ serial });
	return 0;
}

static int release_twice(void)
{
	struct krts_mark mark = krts_mark();

	krts_release(mark);
	/* Takes the same place as the first. */
	krts_mark();
	return release(mark.serial);
}

static int release_out_of_order(void)
{
	struct krts_mark first = krts_mark(), second = krts_mark();

	krts_release(first);
	return release(second.serial);
}

static long release_beside_own(long serial)
{
	struct krts_mark own = krts_mark();
	long result = krts_call(release, serial);

	krts_release(own);
	return result;
}

static void stale_and_foreign_marks_fault(struct kunit *test)
{
	const char *stale = "the mark is already released, or is from another context";
	struct krts_mark mark;
	char *kept;

	expect_fault(test, krts_call(release_twice), KRTS_PROGRAM_ERROR, stale);
	expect_fault(test, krts_call(release_out_of_order), KRTS_PROGRAM_ERROR, stale);
	expect_fault(test, krts_call(release, 0), KRTS_PROGRAM_ERROR, stale);

	mark = krts_mark();
	kept = memset(krts_stack_alloc(16), 'k', 16);
	expect_fault(test, run_in(HARDIRQ, release_beside_own, mark.serial), KRTS_PROGRAM_ERROR,
		     stale);
	expect_fault(test, krts_call(release, mark.serial), KRTS_PROGRAM_ERROR,
		     "the mark is from outside an open scope or boundary");
	take(16, 8);
	KUNIT_EXPECT_FALSE(test, memchr_inv(kept, 'k', 16));
	krts_release(mark);
	KUNIT_EXPECT_FALSE(test, has_anything_open());
}

static int make_marks(int count)
{
	while (count--)
		krts_mark();
	return 0;
}

static void marks_are_limited(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, krts_call(make_marks, 100), 0);
	expect_fault(test, krts_call(make_marks, 101), KRTS_STORAGE_ERROR,
		     "more than 100 marks are unreleased");
}

/* Crosses the end of the static stack in both directions, many times. */
static void random_use_never_overlaps(struct kunit *test)
{
	struct {
		struct krts_mark mark;
		u8 *bytes;
		size_t size;
	} live[24];
	struct rnd_state random;
	unsigned int depth = 0;

	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_256K), 0);
	prandom_seed_state(&random, SEED);
	for (int step = 0; step < 5000 || depth; step++) {
		u32 r = prandom_u32_state(&random);

		if (step < 5000 && depth < ARRAY_SIZE(live) && (!depth || r % 4)) {
			live[depth].mark = krts_mark();
			live[depth].size = (r >> 8) % 4000;
			live[depth].bytes = krts_stack_alloc_aligned(live[depth].size, BIT(r % 13));
			memset(live[depth].bytes, depth + 1, live[depth].size);
			depth++;
			continue;
		}
		for (unsigned int i = 0; i < depth; i++)
			KUNIT_ASSERT_TRUE(test, !memchr_inv(live[i].bytes, i + 1, live[i].size));
		depth = (r >> 8) % depth;
		krts_release(live[depth].mark);
	}
	KUNIT_EXPECT_GE(test, krts_client_usage(&krts_this_client).stack_high_water, 20000);
}

static int keep_secrets(char **start, size_t size, bool faults)
{
	*start = memset(krts_stack_alloc(size), 's', size);
	krts_concat(krts_bytes(*start, size), krts_image(U64_MAX));
	if (faults)
		krts_raise(KRTS_CONSTRAINT_ERROR, "with secrets");
	return 0;
}

static void a_release_honours_init_on_free(struct kunit *test)
{
	struct krts_occurrence caught;
	char *start;

	NEED_INIT_ON_FREE(test);
	KUNIT_ASSERT_EQ(test, restart(.stack_size = SZ_64K), 0);
	KUNIT_EXPECT_EQ(test, krts_call(keep_secrets, &start, 96, (bool)false), 0);
	KUNIT_EXPECT_TRUE(test, is_wiped(start, 1024));

	/* The second text is tried in the static stack, and the last is all past it. */
	krts_scope();
	for (size_t size = 96; size < SZ_32K; size += 6000) {
		KUNIT_EXPECT_EQ(test, krts_try(&caught, keep_secrets, &start, size, (bool)true), -EINVAL);
		KUNIT_EXPECT_TRUE(test, is_wiped(start, max_t(size_t, size, KRTS_STACK_SIZE) *
							KRTS_STACK_SPREAD));
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(a_release_honours_init_on_free),
	KUNIT_CASE(a_scope_releases_only_its_own),
	KUNIT_CASE(an_exact_fit_succeeds_and_a_byte_more_faults),
	KUNIT_CASE(sizes_that_overflow_fault),
	KUNIT_CASE(alignments_are_kept_or_refused),
	KUNIT_CASE(allocations_honour_init_on_alloc),
	KUNIT_CASE(the_high_water_is_exact),
	KUNIT_CASE(a_client_chooses_its_size),
	KUNIT_CASE(stale_and_foreign_marks_fault),
	KUNIT_CASE(marks_are_limited),
	KUNIT_CASE(random_use_never_overlaps),
	{}
};

SUITE(stack, cases);
