/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What the pure parts of rts/ need of the kernel's headers, so that they compile on the host.
 * checkpatch-except: PREFER_DEFINED_ATTRIBUTE_MACRO,IS_ENABLED_CONFIG,VOLATILE
 */
#include <asm/byteorder.h>
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef __s8 s8;
typedef __s16 s16;
typedef __s32 s32;
typedef __s64 s64;
typedef __u8 u8;
typedef __u16 u16;
typedef __u32 u32;
typedef __u64 u64;

#define U16_MAX UINT16_MAX
#define S32_MAX INT32_MAX
#define S64_MAX INT64_MAX
#define U32_MAX UINT32_MAX
#define U64_MAX UINT64_MAX

#define noinline __attribute__((__noinline__))
#define notrace
#define __cold
#define __compiletime_error(message) __attribute__((__error__(message)))
#define __force
#define __must_check
#define __maybe_unused __attribute__((__unused__))
#define ___PASTE(a, b) a##b
#define __PASTE(a, b) ___PASTE(a, b)
#define __aligned(n)
#define likely(x) __builtin_expect(!!(x), 1)
#define unlikely(x) __builtin_expect(!!(x), 0)
#define EXPORT_SYMBOL_GPL(symbol) extern typeof(symbol) symbol
#define BUILD_BUG_ON_ZERO(e) ((int)sizeof(struct { int:(-!!(e)); }))
#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))
#define min_t(type, a, b) ((type)(a) < (type)(b) ? (type)(a) : (type)(b))
#define max_t(type, a, b) ((type)(a) > (type)(b) ? (type)(a) : (type)(b))
#define is_power_of_2(n) (__builtin_popcountl(n) == 1)
#define ilog2(n) (63 - __builtin_clzl(n))
#define be16_to_cpu __be16_to_cpu
#define cpu_to_be16 __cpu_to_be16
#define be32_to_cpu __be32_to_cpu
#define cpu_to_be32 __cpu_to_be32
#define be64_to_cpu __be64_to_cpu
#define cpu_to_be64 __cpu_to_be64
#define le16_to_cpu __le16_to_cpu
#define cpu_to_le16 __cpu_to_le16
#define le32_to_cpu __le32_to_cpu
#define cpu_to_le32 __cpu_to_le32
#define le64_to_cpu __le64_to_cpu
#define cpu_to_le64 __cpu_to_le64
#define hex_asc_upper "0123456789ABCDEF"
#define IS_ENABLED(option) 0

/* As in the kernel, a sanitizer sees only its first byte. */
static inline __attribute__((__no_sanitize__("address", "alignment"))) u64 read_unchecked(const u64 *at)
{
	return *at;
}

#ifdef SANITIZED
#define read_word_at_a_time(at) (*(volatile const char *)(at), read_unchecked((const u64 *)(at)))
#else
#define read_word_at_a_time(at) read_unchecked((const u64 *)(at))
#endif
