// SPDX-License-Identifier: GPL-2.0
/* The ways in which Ada code without exception propagation gives up, and stack overflow. */
#include <linux/export.h>

#include "crossing.h"

/* No trap follows, so that objtool takes no Ada function that jumps here for a dead end. */
#define raise(site, kind, ...) __krts_raise(site, kind, __krts_pieces(__VA_ARGS__))

/* GNAT passes no more than the place, for a check or a raise of a predefined exception. */
KRTS_FOR_ADA(void, last_chance_handler, const char *file, int line)
{
	struct krts_site site = { krts_ada_crossing()->library->site.client, file, line };

	raise(&site, KRTS_EXCEPTION, "a check failed, or an exception was raised");
}

/* The same inside Ada's own library, where the user's call is the useful place. */
KRTS_FOR_ADA(void, library_last_chance, const char *file, int line)
{
	raise(krts_ada_crossing()->site, KRTS_EXCEPTION, "raised at ", file, ":", line);
}

KRTS_FOR_ADA(void, raise, const void *identity, struct ada_string message)
{
	struct krts_string text = krts_from_ada(message);

	/* For a raise statement with no message, GNAT passes its place and a NUL. */
	if (text.length && !text.data[text.length - 1])
		raise(krts_ada_crossing()->site, KRTS_EXCEPTION, "raised at ", text.data);
	else
		raise(krts_ada_crossing()->site, KRTS_EXCEPTION, text);
}

KRTS_FOR_ADA(void, assert_failure, struct ada_string message)
{
	raise(krts_ada_crossing()->site, KRTS_ASSERTION_ERROR, krts_from_ada(message));
}

/* The one check of arithmetic that GNAT does not make inline. */
KRTS_FOR_ADA(__int128_t, multiply128, __int128_t a, __int128_t b)
{
	if (__builtin_mul_overflow(a, b, &a))
		raise(krts_ada_crossing()->site, KRTS_OVERFLOW_CHECK, "a product of 128 bits");
	return a;
}

KRTS_FOR_ADA(void, stack_overflow, void)
{
	struct krts_ada_crossing *ada = krts_ada_crossing();

	ada->overflowed = true;
	krts_ada_set_limit(ada);
	krts_ada_fault_if_protected(ada);
	raise(ada->site, KRTS_STORAGE_ERROR, "the frame does not fit the kernel stack");
}
