/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_POWER_H
#define _KRTS_TASK_POWER_H

void krts_power_init(void);
void krts_power_uninit(void);

#endif
