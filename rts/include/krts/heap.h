/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: The heap
 *
 * The heap is memory from kmalloc() that belongs to a client. krts frees what is left of it when
 * the client finishes. A block is charged to the cgroup of the process that is running, if one is.
 */
#ifndef _KRTS_HEAP_H
#define _KRTS_HEAP_H

#include <krts/stack.h>
#include <linux/slab.h>

/**
 * define KRTS_MAX_ALLOC - the largest block; without sleeping, it is the largest of kmalloc()
 */
#define KRTS_MAX_ALLOC SZ_1G

/**
 * define KRTS_HEAP_ALIGN - the alignment of a block, by default
 */
#define KRTS_HEAP_ALIGN 8

/**
 * define KRTS_GFP_AUTO - flags that sleep only where the kernel can show that this is safe
 */
#define KRTS_GFP_AUTO ((__force gfp_t)0)

/**
 * krts_try_alloc_gfp() - allocate a block, or return an error
 * @size: in bytes, up to KRTS_MAX_ALLOC
 * @align: a power of two, up to KRTS_MAX_ALIGN
 * @gfp: KRTS_GFP_AUTO, perhaps with __GFP_ZERO, or flags that suit the context
 *
 * Context: Any, with KRTS_GFP_AUTO.
 * Return: the block, or an ERR_PTR(). That is -ENOMEM, -EDQUOT over the client's quota, -E2BIG for
 * @size, -EINVAL for @align, or -EPERM if the client may not allocate now. It is -EAGAIN where the
 * kernel cannot allocate, which is in an NMI, or with preemption off on PREEMPT_RT.
 */
#define krts_try_alloc_gfp(size, align, gfp) __krts_try_alloc(&krts_this_client, size, align, gfp)

/**
 * krts_try_alloc() - krts_try_alloc_gfp() with the default alignment and flags
 * @size: in bytes
 *
 * Return: the block, or an ERR_PTR().
 */
#define krts_try_alloc(size) krts_try_alloc_gfp(size, KRTS_HEAP_ALIGN, KRTS_GFP_AUTO)

/**
 * krts_alloc_aligned() - allocate a block, or raise an exception
 * @size: in bytes
 * @align: a power of two, up to KRTS_MAX_ALIGN
 *
 * Context: Any but an NMI, inside a boundary.
 * Return: the block, never NULL.
 */
#define krts_alloc_aligned(size, align) __krts_alloc(KRTS_HERE, size, align, KRTS_GFP_AUTO)

/**
 * krts_alloc() - krts_alloc_aligned() with the default alignment
 * @size: in bytes
 *
 * Return: the block, never NULL.
 */
#define krts_alloc(size) krts_alloc_aligned(size, KRTS_HEAP_ALIGN)

/**
 * krts_new() - allocate an array of zeroes, or raise an exception
 * @type: of its elements
 * @count: of its elements
 *
 * Return: a pointer to the first element, never NULL.
 */
#define krts_new(type, count)							\
	((type *)__krts_alloc(KRTS_HERE, size_mul(sizeof(type), count),		\
			      __alignof__(type), KRTS_GFP_AUTO | __GFP_ZERO))

/**
 * krts_free() - free a block, whichever client owns it
 * @block: a block, NULL or an ERR_PTR(); most other values raise Program_Error
 *
 * A task, a handler, a timing event or a resource that is in the block is first stopped or
 * removed. That is Program_Error under a lock, and so is a lock or a waiter in the block.
 *
 * Context: Any but an NMI.
 */
#define krts_free(block) krts_heap_free(KRTS_HERE, block)

#include <krts/internal/heap.h>

#endif
