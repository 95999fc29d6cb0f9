/* SPDX-License-Identifier: GPL-2.0 */
/**
 * DOC: Packet filters
 *
 * A *hook* has a function of yours judge each packet that passes one of netfilter's points. It sees
 * only the packets of the initial network namespace.
 */
#ifndef _KRTS_NETFILTER_H
#define _KRTS_NETFILTER_H

#include <krts/owner.h>
#include <linux/netfilter.h>

/**
 * struct krts_hook_settings - where a filter goes, and what it does
 * @filter: returns NF_ACCEPT or NF_DROP; it runs inside a boundary, and must not sleep
 * @data: is passed to @filter
 * @family: NFPROTO_IPV4 or NFPROTO_IPV6
 * @point: where the packets are judged, such as NF_INET_LOCAL_IN
 * @priority: its place among the hooks at that point; a lower one goes first
 * @when_stopped: the verdict on every packet once a fault has stopped the client; 0 is NF_DROP
 */
struct krts_hook_settings {
	int (*filter)(void *data, struct sk_buff *packet);
	void *data;
	int family;
	int point;
	int priority;
	int when_stopped;
};

/**
 * struct krts_hook - a packet filter
 *
 * Its members are private. krts_hook_add() sets it up, and krts_remove() removes it early.
 */
struct krts_hook {
	/* private: */
	struct krts_resource resource;
	struct krts_client *client;
	struct krts_hook_settings settings;
	struct nf_hook_ops ops;
};

/**
 * krts_hook_add() - have a function judge packets
 * @owner: the result of krts_owner()
 * @hook: the hook, which must last until it is removed
 * @settings: are copied
 *
 * Context: Process context; may sleep.
 * Return: 0, -EINVAL if the family or the point does not exist, -EBUSY if @hook is already in use,
 * or the kernel's errno.
 */
int krts_hook_add(const struct krts_owner *owner, struct krts_hook *hook,
		  const struct krts_hook_settings *settings);

#endif
