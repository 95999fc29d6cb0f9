/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Runs of 1 to 64 bits in an array of bytes, at any alignment. With constant
 * positions, all of this folds to the loads, shifts and masks that one would write.
 */
#ifndef _KRTS_INTERNAL_BITS_H
#define _KRTS_INTERNAL_BITS_H

#include <asm/byteorder.h>
#include <linux/compiler.h>
#include <linux/types.h>

#ifdef __BIG_ENDIAN_BITFIELD
#define __KRTS_IS_BIG_ENDIAN 1
#else
#define __KRTS_IS_BIG_ENDIAN 0
#endif

#define __krts_ones(width) (~0ULL >> (-(width) & 63))

/* The kernel's unaligned.h has no one name in the kernels that krts supports. */
#define __krts_load_as(type, at) ({						\
	type __word;								\
										\
	__builtin_memcpy(&__word, at, sizeof(__word));				\
	__word;									\
})
#define __krts_store_as(type, at, word) __builtin_memcpy(at, &(type){ word }, sizeof(type))

static __always_inline u64 __krts_load_word(const u8 *at, unsigned int size, bool high)
{
	switch (size) {
	case 1:
		return *at;
	case 2:
		return high ? be16_to_cpu(__krts_load_as(__be16, at)) :
			      le16_to_cpu(__krts_load_as(__le16, at));
	case 4:
		return high ? be32_to_cpu(__krts_load_as(__be32, at)) :
			      le32_to_cpu(__krts_load_as(__le32, at));
	default:
		return high ? be64_to_cpu(__krts_load_as(__be64, at)) :
			      le64_to_cpu(__krts_load_as(__le64, at));
	}
}

static __always_inline void __krts_store_word(u8 *at, unsigned int size, bool high, u64 word)
{
	if (size == 1)
		*at = word;
	else if (size == 2 && high)
		__krts_store_as(__be16, at, cpu_to_be16(word));
	else if (size == 2)
		__krts_store_as(__le16, at, cpu_to_le16(word));
	else if (size == 4 && high)
		__krts_store_as(__be32, at, cpu_to_be32(word));
	else if (size == 4)
		__krts_store_as(__le32, at, cpu_to_le32(word));
	else if (high)
		__krts_store_as(__be64, at, cpu_to_be64(word));
	else
		__krts_store_as(__le64, at, cpu_to_le64(word));
}

/* How far a part's low end is from the low end of the @whole that it starts @first bits into. */
static __always_inline unsigned int __krts_shift(bool high, unsigned int whole, unsigned int first,
						 unsigned int width)
{
	return high ? whole - first - width : first;
}

/* A window is 1 to 8 bytes. It is made of a word for each bit of its size, largest first. */
static __always_inline u64 __krts_load_part(const u8 *window, unsigned int size, bool high,
					    unsigned int part)
{
	unsigned int at = size & -2 * part;

	if (!(size & part))
		return 0;
	return __krts_load_word(window + at, part, high) << 8 * __krts_shift(high, size, at, part);
}

static __always_inline void __krts_store_part(u8 *window, unsigned int size, bool high,
					      unsigned int part, u64 bits)
{
	unsigned int at = size & -2 * part;

	if (size & part)
		__krts_store_word(window + at, part, high,
				  bits >> 8 * __krts_shift(high, size, at, part));
}

static __always_inline u64 __krts_load(const u8 *window, unsigned int size, bool high)
{
	return __krts_load_part(window, size, high, 8) | __krts_load_part(window, size, high, 4) |
	       __krts_load_part(window, size, high, 2) | __krts_load_part(window, size, high, 1);
}

static __always_inline void __krts_store(u8 *window, unsigned int size, bool high, u64 bits)
{
	__krts_store_part(window, size, high, 8, bits);
	__krts_store_part(window, size, high, 4, bits);
	__krts_store_part(window, size, high, 2, bits);
	__krts_store_part(window, size, high, 1, bits);
}

static __always_inline u64 __krts_extract(const u8 *window, unsigned int size, bool high,
					  unsigned int first, unsigned int width)
{
	return __krts_load(window, size, high) >> __krts_shift(high, 8 * size, first, width) &
	       __krts_ones(width);
}

static __always_inline void __krts_insert(u8 *window, unsigned int size, bool high,
					  unsigned int first, unsigned int width, u64 bits)
{
	unsigned int shift = __krts_shift(high, 8 * size, first, width);
	u64 others = __krts_load(window, size, high) & ~(__krts_ones(width) << shift);

	__krts_store(window, size, high, others | (bits & __krts_ones(width)) << shift);
}

/* Reads the bytes that hold the run and, if that saves a load, others of the first @size. */
static __always_inline u64 krts_bits_get(const u8 *bytes, unsigned int size, bool high,
					 unsigned int first, unsigned int width)
{
	unsigned int start = first / 8, skip = first % 8, span = (skip + width + 7) / 8;
	unsigned int word = span <= 2 ? span : span <= 4 ? 4 : 8;

	if (span > 8) {
		unsigned int head = 64 - skip, tail = width - head;

		return __krts_extract(bytes + start, 8, high, skip, head) << (high ? tail : 0) |
		       __krts_extract(bytes + start + 8, 1, high, 0, tail) << (high ? 0 : head);
	}
	if (word == span || word > size)
		return __krts_extract(bytes + start, span, high, skip, width);
	if (start > size - word)
		start = size - word;
	return __krts_extract(bytes + start, word, high, first - 8 * start, width);
}

/* Stores a run in the window of @size bytes at @bytes, or in 8 of them and the window after. */
static __always_inline void __krts_bits_put(u8 *bytes, unsigned int size, bool high,
					    unsigned int first, unsigned int width, u64 bits)
{
	unsigned int head = 64 - first, tail = width - head;

	if (width <= head) {
		__krts_insert(bytes, size < 8 ? size : 8, high, first, width, bits);
		return;
	}
	__krts_insert(bytes, 8, high, first, head, high ? bits >> tail : bits);
	__krts_insert(bytes + 8, size < 16 ? size - 8 : 8, high, 0, tail,
		      high ? bits : bits >> head);
}

/*
 * Touches only the bytes that hold the run, if @size is 0. Otherwise it rewrites whole
 * words of the first @size bytes, so that the compiler can merge neighbouring runs.
 */
static __always_inline void krts_bits_set(u8 *bytes, unsigned int size, bool high,
					  unsigned int first, unsigned int width, u64 bits)
{
	unsigned int start = size ? first / 64 * 8 : first / 8, skip = first - 8 * start;

	__krts_bits_put(bytes + start, size ? size - start : (skip + width + 7) / 8, high, skip,
			width, bits);
}

#endif
