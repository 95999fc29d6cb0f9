/* SPDX-License-Identifier: GPL-2.0 */
/* The images of integers, which are inline, and the choice of a function by type. */
#ifndef _KRTS_INTERNAL_IMAGE_H
#define _KRTS_INTERNAL_IMAGE_H

#include <krts/scalar.h>

/* Holds a sign and the digits of a u64, with that slack. */
#define KRTS_DIGITS_SIZE 24

/* These return the end of the digits, and may write all the room that the type could need. */
char *__krts_digits_u32(char *at, u32 n);
char *__krts_digits_u64(char *at, u64 n);
char *__krts_digits_u128(char *at, __uint128_t n);

static __always_inline struct krts_string __krts_terminate(char *buffer, char *end)
{
	*end = '\0';
	return krts_bytes(buffer, end - buffer);
}

static __always_inline u32 __krts_abs32(s32 n)
{
	return n < 0 ? -(u32)n : n;
}

static __always_inline u64 __krts_abs64(s64 n)
{
	return n < 0 ? -(u64)n : n;
}

static __always_inline __uint128_t __krts_abs128(__int128_t n)
{
	return n < 0 ? -(__uint128_t)n : n;
}

static __always_inline char __krts_sign(bool negative)
{
	/* With a choice, GCC would branch on the sign, which is hard to predict. */
	return ' ' + (-negative & ('-' - ' '));
}

static __always_inline struct krts_string __krts_image_s32(char *buffer, s32 n)
{
	*buffer = __krts_sign(n < 0);
	return __krts_terminate(buffer, __krts_digits_u32(buffer + 1, __krts_abs32(n)));
}

static __always_inline struct krts_string __krts_image_u32(char *buffer, u32 n)
{
	*buffer = ' ';
	return __krts_terminate(buffer, __krts_digits_u32(buffer + 1, n));
}

static __always_inline struct krts_string __krts_image_s64(char *buffer, s64 n)
{
	*buffer = __krts_sign(n < 0);
	return __krts_terminate(buffer, __krts_digits_u64(buffer + 1, __krts_abs64(n)));
}

static __always_inline struct krts_string __krts_image_u64(char *buffer, u64 n)
{
	*buffer = ' ';
	return __krts_terminate(buffer, __krts_digits_u64(buffer + 1, n));
}

static inline struct krts_string __krts_image_s128(char *buffer, __int128_t n)
{
	*buffer = __krts_sign(n < 0);
	return __krts_terminate(buffer, __krts_digits_u128(buffer + 1, __krts_abs128(n)));
}

static inline struct krts_string __krts_image_u128(char *buffer, __uint128_t n)
{
	*buffer = ' ';
	return __krts_terminate(buffer, __krts_digits_u128(buffer + 1, n));
}

static inline struct krts_string __krts_image_bool(char *buffer, bool b)
{
	return krts_boolean.literals[b].name;
}

/* The _Generic associations for integers of up to 64 bits. Plain char is not one. */
#define __KRTS_INTEGERS(prefix)							\
	signed char : prefix##s32, unsigned char : prefix##u32,			\
	short : prefix##s32, unsigned short : prefix##u32,			\
	int : prefix##s32, unsigned int : prefix##u32,				\
	long : prefix##s64, unsigned long : prefix##u64,			\
	long long : prefix##s64, unsigned long long : prefix##u64

#define __krts_imager(x) _Generic((x),						\
	__KRTS_INTEGERS(__krts_image_),						\
	__int128_t : __krts_image_s128, __uint128_t : __krts_image_u128,	\
	bool : __krts_image_bool, char : krts_image_character,			\
	void * : krts_image_address, const void * : krts_image_address)

#endif
