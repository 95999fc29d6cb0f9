/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_HEAP_HEAP_H
#define _KRTS_HEAP_HEAP_H

#include <krts/heap.h>

void krts_heap_open(struct krts_heap *heap, size_t quota);
void krts_heap_close(struct krts_heap *heap);
void krts_heap_empty(struct krts_heap *heap);

#endif
