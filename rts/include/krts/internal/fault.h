/* SPDX-License-Identifier: GPL-2.0 */
/* What krts_raise() expands to. <krts/fault.h> includes this last. */
#ifndef _KRTS_INTERNAL_FAULT_H
#define _KRTS_INTERNAL_FAULT_H

/*
 * Functions that raise are not declared __noreturn, because objtool cannot see
 * that across modules. The trap after each call tells it and the compiler.
 */
#define __krts_never_returns(call) do { call; __builtin_trap(); } while (0)

__cold void __krts_raise(const struct krts_site *site, enum krts_fault_kind kind,
			 const struct krts_piece *pieces, size_t count);

#define krts_raise_at(site, kind, ...) \
	__krts_never_returns(__krts_raise(site, kind, __krts_pieces(__VA_ARGS__)))

#endif
