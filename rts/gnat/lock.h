/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_LOCK_H
#define _KRTS_GNAT_LOCK_H

#include "crossing.h"

void krts_ada_drop_lock(struct krts_ada_crossing *ada);

#endif
