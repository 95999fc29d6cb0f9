/* SPDX-License-Identifier: GPL-2.0 */
/* What the pure parts of rts/ need of the kernel's headers, so that they compile on the host. */
#include <asm/byteorder.h>
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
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

#define S32_MAX INT32_MAX
#define S64_MAX INT64_MAX
#define U32_MAX UINT32_MAX
#define U64_MAX UINT64_MAX

#define noinline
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
#define le64_to_cpu __le64_to_cpu
#define hex_asc_upper "0123456789ABCDEF"
