/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Pieces are the arguments of krts_concat() and its kin. Their kinds are known
 * at compile time, so there is no format string to get wrong or to interpret.
 */
#ifndef _KRTS_INTERNAL_PIECE_H
#define _KRTS_INTERNAL_PIECE_H

#include <krts/image.h>

enum krts_piece_kind {
	KRTS_PIECE_TEXT,
	KRTS_PIECE_CHARACTER,
	KRTS_PIECE_NARROW,
	KRTS_PIECE_WIDE,
};

/* It has no padding: zeroing that would keep the compiler from dissolving it. */
struct krts_piece {
	enum krts_piece_kind kind;
	unsigned int negative;
	const char *data;
	u64 amount;	/* the text's length, the character or the magnitude */
};

static __always_inline struct krts_piece __krts_piece_string(struct krts_string text)
{
	return (struct krts_piece){ KRTS_PIECE_TEXT, false, text.data, text.length };
}

static __always_inline struct krts_piece __krts_piece_cstring(const char *text)
{
	return __krts_piece_string(krts_cstring(text));
}

static __always_inline struct krts_piece __krts_piece_bool(bool b)
{
	return __krts_piece_string(krts_boolean.literals[b].name);
}

static __always_inline struct krts_piece __krts_piece_char(char c)
{
	return (struct krts_piece){ KRTS_PIECE_CHARACTER, false, NULL, (u8)c };
}

static __always_inline struct krts_piece __krts_piece_s32(s32 n)
{
	return (struct krts_piece){ KRTS_PIECE_NARROW, n < 0, NULL, __krts_abs32(n) };
}

static __always_inline struct krts_piece __krts_piece_u32(u32 n)
{
	return (struct krts_piece){ KRTS_PIECE_NARROW, false, NULL, n };
}

static __always_inline struct krts_piece __krts_piece_s64(s64 n)
{
	return (struct krts_piece){ KRTS_PIECE_WIDE, n < 0, NULL, __krts_abs64(n) };
}

static __always_inline struct krts_piece __krts_piece_u64(u64 n)
{
	return (struct krts_piece){ KRTS_PIECE_WIDE, false, NULL, n };
}

/*
 * The argument appears once, so nested concatenations expand to linear size.
 * The comma makes sparse decay an array, as the compiler does.
 */
#define __krts_piece(x) ({							\
	__auto_type __piece = ((void)0, (x));					\
	_Generic(__piece,							\
		 __KRTS_INTEGERS(__krts_piece_),				\
		 struct krts_string : __krts_piece_string,			\
		 char * : __krts_piece_cstring, const char * : __krts_piece_cstring, \
		 char : __krts_piece_char, bool : __krts_piece_bool)(__piece);	\
})

#define __krts_pieces1(x) __krts_piece(x)
#define __krts_pieces2(x, ...) __krts_piece(x), __krts_pieces1(__VA_ARGS__)
#define __krts_pieces3(x, ...) __krts_piece(x), __krts_pieces2(__VA_ARGS__)
#define __krts_pieces4(x, ...) __krts_piece(x), __krts_pieces3(__VA_ARGS__)
#define __krts_pieces5(x, ...) __krts_piece(x), __krts_pieces4(__VA_ARGS__)
#define __krts_pieces6(x, ...) __krts_piece(x), __krts_pieces5(__VA_ARGS__)
#define __krts_pieces7(x, ...) __krts_piece(x), __krts_pieces6(__VA_ARGS__)
#define __krts_pieces8(x, ...) __krts_piece(x), __krts_pieces7(__VA_ARGS__)
#define __krts_pieces9(x, ...) __krts_piece(x), __krts_pieces8(__VA_ARGS__)
#define __krts_pieces10(x, ...) __krts_piece(x), __krts_pieces9(__VA_ARGS__)
#define __krts_pieces11(x, ...) __krts_piece(x), __krts_pieces10(__VA_ARGS__)
#define __krts_pieces12(x, ...) __krts_piece(x), __krts_pieces11(__VA_ARGS__)
#define __krts_pieces13(x, ...) __krts_piece(x), __krts_pieces12(__VA_ARGS__)
#define __krts_pieces14(x, ...) __krts_piece(x), __krts_pieces13(__VA_ARGS__)
#define __krts_pieces15(x, ...) __krts_piece(x), __krts_pieces14(__VA_ARGS__)
#define __krts_pieces16(x, ...) __krts_piece(x), __krts_pieces15(__VA_ARGS__)
#define __krts_pieces17(x, ...) __krts_piece(x), __krts_pieces16(__VA_ARGS__)
#define __krts_pieces18(x, ...) __krts_piece(x), __krts_pieces17(__VA_ARGS__)
#define __krts_pieces19(x, ...) __krts_piece(x), __krts_pieces18(__VA_ARGS__)
#define __krts_pieces20(x, ...) __krts_piece(x), __krts_pieces19(__VA_ARGS__)
#define __krts_pieces21(x, ...) __krts_piece(x), __krts_pieces20(__VA_ARGS__)
#define __krts_pieces22(x, ...) __krts_piece(x), __krts_pieces21(__VA_ARGS__)
#define __krts_pieces23(x, ...) __krts_piece(x), __krts_pieces22(__VA_ARGS__)
#define __krts_pieces24(x, ...) __krts_piece(x), __krts_pieces23(__VA_ARGS__)

#define __krts_25th(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, \
		    y, ...) y
#define __krts_count(...) __krts_25th(__VA_ARGS__, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, \
				      13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)

/* Expands to two arguments: an array of pieces and its length. */
#define __krts_pieces(...)							\
	((const struct krts_piece[]){						\
		__PASTE(__krts_pieces, __krts_count(__VA_ARGS__))(__VA_ARGS__)	\
	}), __krts_count(__VA_ARGS__)

struct krts_string krts_piece_text(const struct krts_piece *piece, char *scratch);

/*
 * The writers store what fits before @end, and return where the text would end
 * if all of it did. @at may already be past @end.
 */
char *krts_write_text(char *at, char *end, const char *data, size_t length);
char *krts_write_integer(char *at, char *end, u64 magnitude, bool negative);

static __always_inline char *__krts_write_piece(char *at, char *end, struct krts_piece piece)
{
	switch (piece.kind) {
	case KRTS_PIECE_TEXT:
		if (!__builtin_constant_p(piece.amount) || unlikely(end - at < (long)piece.amount))
			return krts_write_text(at, end, piece.data, piece.amount);
		__builtin_memcpy(at, piece.data, piece.amount);
		return at + piece.amount;
	case KRTS_PIECE_CHARACTER:
		if (likely(end - at > 0))
			*at = piece.amount;
		return at + 1;
	default:
		if (unlikely(end - at < KRTS_DIGITS_SIZE))
			return krts_write_integer(at, end, piece.amount, piece.negative);
		*at = '-';
		at += piece.negative;
		if (piece.kind == KRTS_PIECE_NARROW)
			return __krts_digits_u32(at, piece.amount);
		return __krts_digits_u64(at, piece.amount);
	}
}

/* Unrolled, so that the array of pieces dissolves into registers. */
static __always_inline size_t __krts_write_pieces(char *buffer, size_t size,
						  const struct krts_piece *pieces, size_t count)
{
	char *at = buffer;
	size_t i;

#pragma GCC unroll 24
	for (i = 0; i < count; i++)
		at = __krts_write_piece(at, buffer + size, pieces[i]);
	return at - buffer;
}

#endif
