/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CLIENT_DEATH_H
#define _KRTS_CLIENT_DEATH_H

int krts_deaths_watch(void);
void krts_deaths_unwatch(void);

#endif
