/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The comments that the Ada build adds to a unit's assembly for each function. After PROTOTYPE
 * come its symbol, its Ada name, its result and its parameters. After ARRIVAL come its symbol,
 * whether it is passed an address for its result, and how many registers it is passed in all.
 */
#ifndef _PROTOTYPE_H
#define _PROTOTYPE_H

#define PROTOTYPE "# prototype "
#define ARRIVAL "# arrival "

/* A value's kind, size and alignment. A result that is not there has a size of 0. */
#define VALUE_FORMAT " %c%lu/%lu"

enum value_kind {
	SIGNED = 's',
	PLAIN = 'u',		/* any other integer, or an address */
	FLOAT = 'f',
	AGGREGATE = 'a',
	IN_MEMORY = 'm',	/* an aggregate whose size varies */
};

#endif
