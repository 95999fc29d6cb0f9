/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Owners
 *
 * A *resource* is something that a driver has registered with the kernel through krts: a device
 * node, an attribute, a work item, a timer, a driver or a packet filter. Each has an owner, which
 * is either the module or one device. krts removes the resource when that module is unloaded or
 * that device is unbound, so a driver needs no code to undo it.
 *
 * The struct of a resource must start as all zeroes, and must last until the resource is removed.
 * One that is on the kernel stack or the secondary stack raises Program_Error.
 */
#ifndef _KRTS_OWNER_H
#define _KRTS_OWNER_H

#include <krts/internal/owner.h>

/**
 * define KRTS_NAME_SIZE - the size of the longest name of a resource, with its NUL
 *
 * A name has 1 to 63 visible characters. It cannot contain "/" or "!", or start with ".".
 */
#define KRTS_NAME_SIZE 64

/**
 * krts_owner() - name the owner of a new resource
 * @device: a device that a krts driver is probing or has bound, or NULL for the module
 *
 * Return: a pointer to pass to a function such as krts_node_add(). It lasts until the end of the
 * enclosing block.
 */
#define krts_owner(device) \
	(&(const struct krts_owner){ KRTS_HERE, &krts_this_client.master, device })

/**
 * krts_remove() - remove a resource now, and wait until its callbacks have returned
 * @object: points to the resource's struct, such as a &struct krts_node; one that is not in
 *	use is ignored
 *
 * The struct may then be freed, or added again.
 *
 * Context: Process context; may sleep. A call from one of the resource's own callbacks raises
 * Program_Error.
 */
#define krts_remove(object) krts_remove_at(KRTS_HERE, &(object)->resource)

#endif
