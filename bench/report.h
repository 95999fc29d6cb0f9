/* SPDX-License-Identifier: GPL-2.0 */
#include <krts/krts.h>

static inline struct krts_string figure(s64 count)
{
	static const struct krts_fixed hundredths = KRTS_DECIMAL(18, 2);

	return krts_trim(krts_image_fixed(&hundredths, count));
}

/* Prints one row of the table. All are in hundredths, and a target of 0 is none. */
static inline void report(const char *id, s64 ours, s64 baseline, unsigned int target)
{
	s64 ratio = baseline * 100 / max(ours, 1LL);

	krts_scope();
	krts_put_line(id, "\t", figure(ours), "\t", figure(baseline), "\t", figure(ratio),
		      !target ? krts_cstring("") :
		      krts_concat("\t", figure(target), "\t", ratio >= target ? "met" : "MISSED"));
}
