/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_LINUX_STAND_IN_H
#define _KRTS_GNAT_LINUX_STAND_IN_H

#include "objects.h"

struct ada_lock *krts_stand_in_find(const struct ada_lock *lock);
struct ada_lock *krts_stand_in_get(const struct ada_lock *lock);
void krts_stand_in_put(struct ada_lock *lock);

#endif
