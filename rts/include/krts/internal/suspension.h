/* SPDX-License-Identifier: GPL-2.0 */
/* What the macros of <krts/suspension.h> call. */
#ifndef _KRTS_INTERNAL_SUSPENSION_H
#define _KRTS_INTERNAL_SUSPENSION_H

#include <krts/fault.h>

struct krts_suspension;

void krts_set_true_at(const struct krts_site *site, struct krts_suspension *suspension);
int __must_check krts_suspend_until_true_at(const struct krts_site *site,
					    struct krts_suspension *suspension);

#endif
