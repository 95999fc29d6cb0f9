/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_HOTPLUG_H
#define _KRTS_TASK_HOTPLUG_H

int krts_hotplug_watch(void);
void krts_hotplug_uninit(void);

#endif
