/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/exception.h> expand to. That includes this last. */
#ifndef _KRTS_INTERNAL_EXCEPTION_H
#define _KRTS_INTERNAL_EXCEPTION_H

#define __KRTS_EXCEPTION(text, errno, fault_kind) {				\
	.language = 'C', .name_size = sizeof(text), .name = "" text,		\
	.error = (errno) + BUILD_BUG_ON_ZERO((errno) >= 0 || (errno) < -MAX_ERRNO), \
	.kind = fault_kind,							\
}

__cold void __krts_throw(const struct krts_site *site, const struct krts_exception *exception,
			 const struct krts_piece *pieces, size_t count);
__cold void __krts_reraise(const struct krts_site *site, const struct krts_occurrence *occurrence);

static __always_inline struct krts_terms __krts_catching(struct krts_occurrence *caught)
{
	caught->id = NULL;
	return __krts_terms(caught);
}

#endif
