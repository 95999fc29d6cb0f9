/* SPDX-License-Identifier: GPL-2.0 */
/* Eight characters in a word, with the first in the low byte on every machine. */
#ifndef _KRTS_TEXT_WORD_H
#define _KRTS_TEXT_WORD_H

#include <asm/byteorder.h>
#include <linux/kernel.h>

#define EACH_BYTE(byte) (0x0101010101010101ULL * (byte))
#define TEN_TO_8 100000000U

static __always_inline u64 load_8(const char *at)
{
	__le64 word;

	__builtin_memcpy(&word, at, sizeof(word));
	return le64_to_cpu(word);
}

static __always_inline u64 load_4(const char *at)
{
	__le32 word;

	__builtin_memcpy(&word, at, sizeof(word));
	return le32_to_cpu(word);
}

static __always_inline void store_8(char *at, u64 characters)
{
	__le64 word = cpu_to_le64(characters);

	__builtin_memcpy(at, &word, sizeof(word));
}

/* Hides a factor, which GCC would otherwise expand into many shifts and adds. */
static __always_inline u64 times(u64 n, u64 factor)
{
	OPTIMIZER_HIDE_VAR(factor);
	return n * factor;
}

#endif
