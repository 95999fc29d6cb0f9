/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_LAST_CHANCE_H
#define _KRTS_FAULT_LAST_CHANCE_H

enum krts_on_fault {
	KRTS_WARN,
	KRTS_PANIC,
};

extern enum krts_on_fault krts_fault_policy;

#endif
