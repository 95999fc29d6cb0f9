/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CORE_ANCHOR_H
#define _KRTS_CORE_ANCHOR_H

#include <krts/boundary.h>

unsigned int krts_threads_inside(void);
bool krts_other_copy_is_inside(const struct krts_boundary *boundary);
int krts_anchors_claim(void);
void krts_anchors_release(void);

#endif
