/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_GNAT_PROPAGATE_H
#define _KRTS_GNAT_PROPAGATE_H

#include "../core/block.h"
#include "crossing.h"

void krts_ada_index_sites(struct krts_ada_library *library);
struct krts_flight *krts_ada_new_flight(struct krts_ada_crossing *ada);
void krts_ada_launch(struct krts_ada_crossing *ada, struct krts_flight *flight);
bool krts_ada_offer(struct krts_ada_crossing *ada, struct krts_occurrence *occurrence);
void krts_ada_drop_flights(struct krts_ada_crossing *ada);
const struct krts_exception *krts_ada_find_exception(const struct krts_ada_library *library,
						     struct krts_string name);

#endif
