/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_TASK_SUSPENSION_H
#define _KRTS_TASK_SUSPENSION_H

#include <krts/suspension.h>

#include "wait.h"

int krts_waiter_suspend(struct krts_waiter *waiter, struct krts_suspension *suspension);

#endif
