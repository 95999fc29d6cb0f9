/* SPDX-License-Identifier: GPL-2.0 */
/* Constant arithmetic for the macros of <krts/scalar.h>. */
#ifndef _KRTS_INTERNAL_SCALAR_H
#define _KRTS_INTERNAL_SCALAR_H

#define __krts_pow10(n)							\
	(((n) & 1 ? 10ULL : 1) * ((n) & 2 ? 100ULL : 1) *		\
	 ((n) & 4 ? 10000ULL : 1) * ((n) & 8 ? 100000000ULL : 1) *	\
	 ((n) & 16 ? 10000000000000000ULL : 1))

#endif
