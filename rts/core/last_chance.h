/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_LAST_CHANCE_H
#define _KRTS_FAULT_LAST_CHANCE_H

#include <krts/exception.h>

enum krts_on_fault {
	KRTS_WARN,
	KRTS_PANIC,
};

extern enum krts_on_fault krts_fault_policy;

void krts_propagate(struct krts_occurrence *occurrence);
void krts_stop_for_oops(struct krts_client *client, unsigned long address);
bool krts_leave_foreign(const struct krts_boundary *boundary, struct krts_occurrence *occurrence);
void krts_clean_up(const struct krts_boundary *boundary, const struct krts_cleanup *last,
		   const struct krts_site *site);

#endif
