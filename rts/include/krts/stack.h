/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: The secondary stack
 *
 * The secondary stack holds results whose size the caller cannot know. What a function allocates
 * there outlives its return, until the innermost scope, mark or boundary is released. Each thread
 * and each level of interrupt has a stack of its own, so all of this works in any context.
 */
#ifndef _KRTS_STACK_H
#define _KRTS_STACK_H	/* checkpatch-except: NEW_TYPEDEFS */

#include <linux/sizes.h>
#include <linux/types.h>

/**
 * define KRTS_STACK_SIZE - the bytes in a secondary stack, unless the client asks for another size
 */
#define KRTS_STACK_SIZE (10 * SZ_1K)

/**
 * define KRTS_MAX_STACK_SIZE - the largest secondary stack that a client can ask for
 */
#define KRTS_MAX_STACK_SIZE SZ_16M

/**
 * define KRTS_STACK_ALIGN - the alignment of an object on the secondary stack, by default
 */
#define KRTS_STACK_ALIGN 8

/**
 * define KRTS_MAX_ALIGN - the largest alignment on the secondary stack, on the heap or in a pool
 */
#define KRTS_MAX_ALIGN SZ_4K

/**
 * define KRTS_MAX_MARKS - how many marks one context can hold
 */
#define KRTS_MAX_MARKS 100

/**
 * krts_scope() - release what is allocated from here on when the block is left
 *
 * This is a declaration.
 *
 * Context: Any.
 */
#define krts_scope()								\
	typedef char __krts_scopes[2] __maybe_unused;				\
	struct krts_scope __UNIQUE_ID(scope) __maybe_unused			\
		__cleanup(krts_scope_close) = krts_scope_open(KRTS_HERE)

/**
 * krts_mark() - note the top of the secondary stack, for a lifetime that is not a block
 *
 * One mark more than KRTS_MAX_MARKS raises Storage_Error. The end of an enclosing scope or boundary
 * releases the mark too.
 *
 * Context: Any.
 * Return: a ``struct krts_mark``, which only this context can release, and only once.
 */
#define krts_mark() krts_mark_at(KRTS_HERE)

/**
 * krts_release() - release everything since a mark, and later marks too
 * @mark: from krts_mark(); one that is released already, or is another context's, is Program_Error
 *
 * Context: The one that made the mark.
 */
#define krts_release(mark) krts_release_at(KRTS_HERE, mark)

/**
 * krts_stack_alloc_aligned() - allocate on the secondary stack
 * @size: in bytes; more than is left raises Storage_Error
 * @align: a power of two, up to KRTS_MAX_ALIGN
 *
 * Context: Any, inside a scope, mark or boundary.
 * Return: the memory, never NULL, and zeroed if the kernel has init_on_alloc.
 */
#define krts_stack_alloc_aligned(size, align) ({				\
	size_t __size = (size);							\
										\
	krts_as_allocated(krts_stack_take(KRTS_HERE, __size, align), __size);	\
})

/**
 * krts_stack_alloc() - krts_stack_alloc_aligned() with the default alignment
 * @size: in bytes
 *
 * Return: the memory.
 */
#define krts_stack_alloc(size) krts_stack_alloc_aligned(size, KRTS_STACK_ALIGN)

/**
 * krts_stack_array() - allocate an array on the secondary stack
 * @type: of its elements
 * @count: of its elements; a size that overflows raises Storage_Error
 *
 * Return: a pointer to the first element.
 */
#define krts_stack_array(type, count) \
	((type *)krts_stack_alloc_aligned(size_mul(sizeof(type), count), __alignof__(type)))

/**
 * krts_new_array() - allocate an array on the secondary stack, to be returned with its length
 * @array_type: a struct with a pointer named data, and an integer named length
 * @count: of the elements
 *
 * Return: an @array_type.
 */
#define krts_new_array(array_type, count) ({					\
	array_type __array = { .length = (count) };				\
										\
	__array.data = krts_stack_array(typeof(*__array.data), __array.length);	\
	__array;								\
})

#include <krts/internal/stack.h>

#endif
