/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CORE_ANCHOR_H
#define _KRTS_CORE_ANCHOR_H

unsigned int krts_threads_inside(void);
int krts_anchors_claim(void);
void krts_anchors_release(void);

#endif
