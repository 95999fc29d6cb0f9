/* SPDX-License-Identifier: GPL-2.0 */
/* Everything that a C client uses. */
#ifndef _KRTS_KRTS_H
#define _KRTS_KRTS_H

#include <krts/boundary.h>
#include <krts/check.h>
#include <krts/cleanup.h>
#include <krts/client.h>
#include <krts/event.h>
#include <krts/exception.h>
#include <krts/heap.h>
#include <krts/interrupt.h>
#include <krts/pool.h>
#include <krts/protected.h>
#include <krts/record.h>
#include <krts/register.h>
#include <krts/stack.h>
#include <krts/suspension.h>
#include <krts/task.h>
#include <krts/text.h>

#endif
