/* SPDX-License-Identifier: GPL-2.0 */
/* acts.ads has the same. */
#ifndef _SOAK_HUB_H
#define _SOAK_HUB_H

#include <linux/types.h>

enum client { IN_C, IN_ZFP, IN_JORVIK, CLIENTS };
enum level { TASK, SOFTIRQ, HARDIRQ, NMI, LEVELS };

/* In each call. */
#define OPERATIONS 32

/* Returns 0, an errno, or the line at which it found something wrong. */
typedef int act_fn(u32 seed, enum level level, int must_fault);

void soak_offer(enum client client, act_fn *act);
void soak_withdraw(enum client client);

#endif
