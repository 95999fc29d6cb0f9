/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: The usual headers
 *
 * This header includes what most clients use: clients and boundaries, checks and exceptions,
 * memory, text, records, tasks and interrupt handlers. A driver includes <krts/attribute.h>,
 * <krts/driver.h>, <krts/file.h>, <krts/netfilter.h> and <krts/work.h> separately, as it needs
 * them.
 */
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
