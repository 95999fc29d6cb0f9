// SPDX-License-Identifier: GPL-2.0
/* Keeps the list of a master's resources, and gives them back. */
#include <krts/check.h>
#include <linux/ctype.h>
#include <linux/export.h>

#include "hooks.h"
#include "master.h"
#include "owner.h"
#include "pin.h"
#include "stack.h"
#include "visitors.h"

/* Covers each resource's master, visitors and remover, and each master's list. */
static DEFINE_MUTEX(resources_lock);
static DECLARE_WAIT_QUEUE_HEAD(removals);

static void remove_pinned(const struct krts_site *site, struct krts_pin *pin)
{
	krts_remove_at(site, container_of(pin, struct krts_resource, pin));
}

static const struct krts_pin_kind in_use[] = {
	[KRTS_RANK_ENTRANCE] = { "a node, an attribute, a work item or a hook", KRTS_RANK_ENTRANCE,
				 remove_pinned },
	[KRTS_RANK_DRIVER] = { "a driver", KRTS_RANK_DRIVER, remove_pinned },
	[KRTS_RANK_HANDLER] = { "a handler", KRTS_RANK_HANDLER, remove_pinned },
	[KRTS_RANK_PASSIVE] = { "registers, DMA memory or a GPIO line", KRTS_RANK_PASSIVE, remove_pinned },
};

static int refusal(const struct krts_owner *owner)
{
	return krts_master_refusal(owner->master) ?:
	       owner->device && !krts_device_layer->is_bound(owner->master, owner->device) ?
	       -ENODEV : 0;
}

/* Before anything is taken for the resource. */
int krts_owner_check(const struct krts_owner *owner, const struct krts_resource *resource)
{
	krts_require_sleepable(owner->site);
	if (krts_is_transient(resource))
		krts_fail_at(owner->site, KRTS_PROGRAM_ERROR,
			     "an object on the stack cannot be handed to the kernel");
	return READ_ONCE(resource->master) ? -EBUSY : refusal(owner);
}

/* @to has KRTS_NAME_SIZE. Of the names that are left, none means anything to a file system. */
int krts_copy_name(const struct krts_owner *owner, char *to, const char *name)
{
	bool is_good = name && strscpy(to, name, KRTS_NAME_SIZE) > 0 && *to != '.';

	for (const char *at = to; is_good && *at; at++)
		is_good = isgraph(*at) && !strchr("/!", *at);
	if (is_good)
		return 0;
	pr_err("%s: %s:%u: a name has 1 to %d visible characters, no '/' or '!', and no '.' first\n",
	       owner->site->client->name, owner->site->file, owner->site->line, KRTS_NAME_SIZE - 1);
	return -EINVAL;
}

/* The visitors go first: one may hold a lock that the release needs. */
static void give_back(struct krts_resource *resource)
{
	if (resource->visitors) {
		krts_visitors_close(resource->visitors);
		mutex_lock(&resources_lock);
		resource->visitors = NULL;
		mutex_unlock(&resources_lock);
	}
	resource->release(resource);
}

/* Once it has been taken. If its owner has begun to go, it is released at once. */
int krts_own(const struct krts_owner *owner, struct krts_resource *resource, enum krts_rank rank,
	     void (*release)(struct krts_resource *resource))
{
	int error;

	resource->release = release;
	resource->device = owner->device;
	resource->rank = rank;
	mutex_lock(&resources_lock);
	error = refusal(owner);
	if (!error) {
		list_add(&resource->link, &owner->master->resources);
		krts_pin(&resource->pin, owner->master->client, resource, &in_use[rank]);
		WRITE_ONCE(resource->master, owner->master);
	}
	mutex_unlock(&resources_lock);
	if (error)
		give_back(resource);
	return error;
}

/* It stays busy until it has gone, and only one thread gets it off the list. */
static void release_and_unlock(struct krts_resource *resource)
{
	list_del_init(&resource->link);
	WRITE_ONCE(resource->remover, current);
	mutex_unlock(&resources_lock);
	give_back(resource);
	mutex_lock(&resources_lock);
	WRITE_ONCE(resource->remover, NULL);
	WRITE_ONCE(resource->master, NULL);
	/* Last, since a free that finds no pin goes ahead without the lock. */
	krts_unpin(&resource->pin);
	mutex_unlock(&resources_lock);
	wake_up_all(&removals);
}

void krts_remove_at(const struct krts_site *site, struct krts_resource *resource)
{
	krts_require_sleepable(site);
	mutex_lock(&resources_lock);
	while (resource->master) {
		if (resource->remover == current ||
		    (resource->visitors && krts_is_visiting(resource->visitors))) {
			mutex_unlock(&resources_lock);
			krts_fail_at(site, KRTS_PROGRAM_ERROR,
				     "a callback cannot wait for itself to return");
		}
		if (!resource->remover) {
			release_and_unlock(resource);
			return;
		}
		mutex_unlock(&resources_lock);
		wait_event(removals, !READ_ONCE(resource->remover));
		mutex_lock(&resources_lock);
	}
	mutex_unlock(&resources_lock);
}
EXPORT_SYMBOL_GPL(krts_remove_at);

/* Those of a device, or with NULL the master's own, newest first. */
void krts_release_rank(struct krts_master *master, const struct device *device, enum krts_rank rank)
{
	struct krts_resource *resource, *older;
	LIST_HEAD(doomed);

	mutex_lock(&resources_lock);
	do {
		if (!list_empty(&doomed)) {
			release_and_unlock(list_first_entry(&doomed, struct krts_resource, link));
			mutex_lock(&resources_lock);
		}
		/* Again at the end, since a callback may have added one before it was closed. */
		if (list_empty(&doomed))
			list_for_each_entry_safe(resource, older, &master->resources, link)
				if (resource->device == device && resource->rank == rank)
					list_move_tail(&resource->link, &doomed);
	} while (!list_empty(&doomed));
	mutex_unlock(&resources_lock);
}
