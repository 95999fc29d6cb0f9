/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Boundaries
 *
 * A boundary is a call that a fault returns from. Every way from the kernel into a client's C
 * code needs one. krts's own bindings make theirs, and so does each call into Ada.
 */
#ifndef _KRTS_BOUNDARY_H
#define _KRTS_BOUNDARY_H

#include <krts/internal/boundary.h>

/**
 * krts_call() - call a function inside a boundary
 * @...: a function or a pointer to one, with any prototype; and then up to 16 arguments, which
 *	are converted as in a plain call
 *
 * The boundary is also a scope of the secondary stack. The call fails if the function faults. It also
 * fails, without being made, if the client is stopped (-EIO) or is not running (-ENXIO).
 *
 * Context: Any.
 * Return: what the function returns, or 0 if it returns nothing. If the call fails, the result is the
 * errno for an int, a long, a long long or no result. For a callback of the kernel's that has a way to say
 * "failed", such as one that returns a blk_status_t, it is that. For any other type it is zero.
 */
#define krts_call(...) krts_call_in(&krts_this_client, __VA_ARGS__)

/**
 * krts_call_or() - krts_call() with a result of your own for a call that fails
 * @result: of the type that the function returns; it is evaluated only if the call fails
 * @...: as for krts_call()
 *
 * Context: Any.
 * Return: what the function returns, or @result.
 */
#define krts_call_or(result, ...) \
	__krts_cross(&krts_this_client, __krts_terms(), ({ typeof(__zeroes) __own = (result); __own; }), __VA_ARGS__)

#endif
