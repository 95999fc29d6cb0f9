/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Evaluates the arguments of a call now, for the call to be made later.
 * checkpatch-except: TRAILING_SEMICOLON,MULTISTATEMENT_MACRO_USE_DO_WHILE,TABSTOP,TRAILING_STATEMENTS,SPACING
 */
#ifndef _KRTS_INTERNAL_ARGUMENTS_H
#define _KRTS_INTERNAL_ARGUMENTS_H

#include <krts/piece.h>

/* The comma lets it be a bit-field. A literal 0 must still do for a pointer. */
#define __krts_keep(n, argument)								\
	__auto_type __argument##n = ((void)0, (argument));					\
	enum { __is_null##n = _Generic(1 ? (void *)(long)__builtin_choose_expr(		\
		_Generic(__argument##n, int : 1, long : 1, unsigned long : 1, default : 0),	\
		argument, 1) : (int *)8, int * : true, default : false) };
#define __krts_kept(n, argument) , __builtin_choose_expr(__is_null##n, 0, __argument##n)

#define __krts_for1(job, none)
#define __krts_for2(job, none, a) job(1, a)
#define __krts_for3(job, none, a, b) job(1, a) job(2, b)
#define __krts_for4(job, none, a, ...) job(3, a) __krts_for3(job, none, __VA_ARGS__)
#define __krts_for5(job, none, a, ...) job(4, a) __krts_for4(job, none, __VA_ARGS__)
#define __krts_for6(job, none, a, ...) job(5, a) __krts_for5(job, none, __VA_ARGS__)
#define __krts_for7(job, none, a, ...) job(6, a) __krts_for6(job, none, __VA_ARGS__)
#define __krts_for8(job, none, a, ...) job(7, a) __krts_for7(job, none, __VA_ARGS__)
#define __krts_for9(job, none, a, ...) job(8, a) __krts_for8(job, none, __VA_ARGS__)
#define __krts_for10(job, none, a, ...) job(9, a) __krts_for9(job, none, __VA_ARGS__)
#define __krts_for11(job, none, a, ...) job(10, a) __krts_for10(job, none, __VA_ARGS__)
#define __krts_for12(job, none, a, ...) job(11, a) __krts_for11(job, none, __VA_ARGS__)
#define __krts_for13(job, none, a, ...) job(12, a) __krts_for12(job, none, __VA_ARGS__)
#define __krts_for14(job, none, a, ...) job(13, a) __krts_for13(job, none, __VA_ARGS__)
#define __krts_for15(job, none, a, ...) job(14, a) __krts_for14(job, none, __VA_ARGS__)
#define __krts_for16(job, none, a, ...) job(15, a) __krts_for15(job, none, __VA_ARGS__)
#define __krts_for17(job, none, a, ...) job(16, a) __krts_for16(job, none, __VA_ARGS__)
#define __krts_for(job, ...) __PASTE(__krts_for, __krts_count(__VA_ARGS__))(job, __VA_ARGS__)

#define __krts_rest(none, ...) __VA_ARGS__
#define __krts_apply(macro, ...) macro(__VA_ARGS__)

/* The first declares them, and the second lists them. Each takes a dummy first, so there may be none. */
#define __krts_keep_all(...) __krts_for(__krts_keep, __VA_ARGS__)
#define __krts_kept_all(...) __krts_apply(__krts_rest, 0 __krts_for(__krts_kept, __VA_ARGS__))

/* A function with no result gives 0. */
#define __krts_value_of(call) __builtin_choose_expr(__same_type(call, void), ((void)(call), 0), call)

#endif
