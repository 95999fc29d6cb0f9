/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_FPU_H
#define _KRTS_GNAT_FPU_H

#include "crossing.h"

void krts_ada_end_section(struct krts_ada_crossing *ada);
bool krts_ada_section_for_landing(struct krts_ada_crossing *ada);

#endif
