/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_FPU_H
#define _KRTS_GNAT_FPU_H

#include "entry.h"

void krts_ada_end_section(struct krts_ada_entry *entry);
bool krts_ada_section_for_landing(struct krts_ada_entry *entry);

#endif
