/* SPDX-License-Identifier: GPL-2.0 */
/* A call that can be abandoned from any depth. Each architecture provides one. */
#ifndef _KRTS_JUMP_H
#define _KRTS_JUMP_H

#include <krts/arch.h>

long krts_arch_call(long a, long b, long c, long d, long e, long f, struct krts_jump *jump,
		    void *function);

/* Makes the call return @result, with @second in the register for a second word of result. */
void krts_arch_resume(const struct krts_jump *jump, long result, long second);

/* The same call, for a function whose address is a link-time constant. */
#ifndef krts_arch_call_by_name
#define krts_arch_call_by_name(jump, function, ...) krts_arch_call(__VA_ARGS__, jump, function)
#endif

/* Fills an argument register that the function ignores, at no cost. */
#define __krts_any ({ long __any; asm volatile("" : "=r"(__any)); __any; })

#define __krts_words(none, a, b, c, d, e, f, ...)				\
	(__force long)(a), (__force long)(b), (__force long)(c),		\
	(__force long)(d), (__force long)(e), (__force long)(f)

/* Declares an array of the six words that pass these arguments to @function. */
#ifndef krts_arch_declare_words
#define krts_arch_declare_words(words, function, ...)				\
	const long words[] = { __krts_words(0, ##__VA_ARGS__, __krts_any, __krts_any, __krts_any, \
					    __krts_any, __krts_any, __krts_any) }
#endif

#endif
