// SPDX-License-Identifier: GPL-2.0
/* Puts the same random values through each record in C and in Ada, and compares the bytes. */
#include <krts/krts.h>
#include <linux/prandom.h>
#include <linux/slab.h>

#define TRIALS 200
#define MAX_LEAVES 100
#define MAX_BYTES 1024

/* A scalar at any depth. Its values are least + n * step, for n up to steps. */
struct leaf {
	size_t offset, size;
	u64 least, step, steps;
};

struct layout {
	const char *name;
	size_t size, value_size, count;
	const struct leaf *leaves;
	/* Stores the leaves, if asked, and returns whether they are all 'Valid. */
	int (*ada)(void *bytes, const u64 *values, int store);
	int (*check)(const void *buffer, size_t size, struct krts_record_error *why);
	int (*pack)(void *buffer, size_t size, const void *value);
	int (*unpack)(void *value, const void *buffer, size_t size);
	/* Sets or gets each field in turn. */
	int (*access)(void *packed, void *value, bool set);
};

#define LEAF(path, ...) \
	{ offsetof(struct RECORD, path), sizeof_field(struct RECORD, path), __VA_ARGS__ }

#define SCALAR(r, f) (set ? error |= r##_set_##f(packed, value->f) : (value->f = r##_get_##f(packed)))
#define NESTED(r, f) \
	(set ? error |= r##_set_##f(packed, &value->f) : (value->f = r##_get_##f(packed), 0))
#define ARRAY(r, f)								\
	for (size_t i = 0; i < ARRAY_SIZE(value->f); i++)			\
		error |= set ? r##_set_##f(packed, i, value->f[i]) : r##_get_##f(packed, i, &value->f[i])

/* Ada defines the first function. checkpatch-except: AVOID_EXTERNS */
#define LAYOUT(r, accesses)							\
int ada_##r(void *bytes, const u64 *values, int store);				\
static int pack_##r(void *buffer, size_t size, const void *value)		\
{										\
	return r##_pack(buffer, size, value, NULL);				\
}										\
static int unpack_##r(void *value, const void *buffer, size_t size)		\
{										\
	return r##_unpack(value, buffer, size, NULL);				\
}										\
static int access_##r(void *packed, void *unpacked, bool set)			\
{										\
	struct r *value = unpacked;						\
	int error = 0;								\
										\
	accesses								\
	return error;								\
}										\
static const struct layout r##_layout = {					\
	#r, sizeof(struct r##_packed), sizeof(struct r), ARRAY_SIZE(r##_leaves), r##_leaves, \
	ada_##r, r##_check, pack_##r, unpack_##r, access_##r			\
}

#include "records.h"

static struct rnd_state generator;
static u64 values[MAX_LEAVES], value[MAX_LEAVES], back[MAX_LEAVES];
static u8 theirs[MAX_BYTES] __aligned(16);
static u64 digest, refused;

/* prandom_bytes_state() gives other bytes on a big-endian machine. */
static void scramble(void *bytes, size_t size)
{
	for (u8 *at = bytes; size--; at++)
		*at = prandom_u32_state(&generator);
}

static void choose_values(const struct layout *layout)
{
	memset(value, 0, sizeof(value));
	for (size_t i = 0; i < layout->count; i++) {
		const struct leaf *leaf = &layout->leaves[i];
		u32 edge = prandom_u32_state(&generator) % 8;
		u64 n = prandom_u32_state(&generator);

		n = n << 32 | prandom_u32_state(&generator);
		n = edge < 2 ? edge * leaf->steps : ~leaf->steps ? n % (leaf->steps + 1) : n;
		values[i] = leaf->least + n * leaf->step;
		memcpy((u8 *)value + leaf->offset,
		       (u8 *)&values[i] + (IS_ENABLED(CONFIG_CPU_BIG_ENDIAN) ? 8 - leaf->size : 0),
		       leaf->size);
	}
}

static bool came_back(const struct layout *layout)
{
	for (const struct leaf *leaf = layout->leaves; leaf < layout->leaves + layout->count; leaf++)
		if (memcmp((u8 *)value + leaf->offset, (u8 *)back + leaf->offset, leaf->size))
			return false;
	return true;
}

/* Returns what differs, or NULL. */
static const char *try_once(const struct layout *layout, u8 *ours)
{
	size_t size = layout->size;
	struct krts_record_error why;
	int error;

	choose_values(layout);
	memset(theirs, 0, size);
	scramble(ours, size);
	if (layout->ada(theirs, values, true) != 1 || layout->pack(ours, size, value) ||
	    memcmp(ours, theirs, size))
		return "pack";

	/* On random bytes, so that the bits between fields must stay. */
	scramble(ours, size);
	memcpy(theirs, ours, size);
	if (layout->ada(theirs, values, true) != 1 || layout->access(ours, value, true) ||
	    memcmp(ours, theirs, size))
		return "set";
	for (size_t i = 0; i < size; i++)
		digest = digest * 31 + ours[i];

	scramble(back, layout->value_size);
	if (layout->access(ours, back, false) || !came_back(layout))
		return "get";
	scramble(back, layout->value_size);
	if (layout->unpack(back, ours, size) || !came_back(layout))
		return "unpack";
	if (layout->unpack(back, ours + 1, size - 1) != -EMSGSIZE)
		return "a short buffer";

	ours[prandom_u32_state(&generator) % size] ^= prandom_u32_state(&generator);
	memcpy(theirs, ours, size);
	error = layout->check(ours, size, &why);
	refused += !!error;
	if (layout->ada(theirs, values, false) != !error || (error && !why.field) ||
	    layout->unpack(back, ours, size) != error)
		return "validity";
	return NULL;
}

static const char *try_layout(const struct layout *layout)
{
	const char *wrong = NULL;

	for (int trial = 0; trial < TRIALS && !wrong; trial++) {
		/* At every alignment, and with KASAN's red zone right after it. */
		u8 *block = krts_not_null(kmalloc(trial % 8 + layout->size, GFP_KERNEL));

		wrong = try_once(layout, block + trial % 8);
		kfree(block);
	}
	return wrong;
}

static int compare(void)
{
	prandom_seed_state(&generator, 1815);
	for (size_t i = 0; i < ARRAY_SIZE(layouts); i++) {
		const char *wrong = try_layout(layouts[i]);

		krts_assert_that(!wrong, layouts[i]->name, " differs from GNAT's in ", wrong);
	}
	krts_assert(refused);
	krts_put_line(ARRAY_SIZE(layouts), " layouts agree; ", refused, " refusals; digest ", digest);
	return 0;
}

KRTS_MODULE(.elaborate = compare);
MODULE_DESCRIPTION("Random records beside GNAT's");
MODULE_LICENSE("GPL");
