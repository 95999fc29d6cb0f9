/* SPDX-License-Identifier: GPL-2.0 */
/* What players.ads exports, and what its body imports. */
#include <linux/ktime.h>

void players_start(void);
void measure_ada(void);
int players_rally(int rounds);
ktime_t players_lateness(ktime_t time);
