/* SPDX-License-Identifier: GPL-2.0 */
/* A packet filter, in the first network namespace. */
#ifndef _KRTS_NETFILTER_H
#define _KRTS_NETFILTER_H

#include <krts/owner.h>
#include <linux/netfilter.h>

/**
 * struct krts_hook_settings - where a filter goes, and what it does
 * @filter: runs inside a boundary, and must not sleep; returns NF_ACCEPT or NF_DROP
 * @data: for @filter
 * @family: NFPROTO_IPV4 or NFPROTO_IPV6
 * @point: such as NF_INET_LOCAL_IN
 * @priority: the lower goes first
 * @when_stopped: the verdict on every packet from a fault on; 0 is NF_DROP
 */
struct krts_hook_settings {
	int (*filter)(void *data, struct sk_buff *packet);
	void *data;
	int family;
	int point;
	int priority;
	int when_stopped;
};

struct krts_hook {
	struct krts_resource resource;
	struct krts_client *client;
	struct krts_hook_settings settings;
	struct nf_hook_ops ops;
};

int krts_hook_add(const struct krts_owner *owner, struct krts_hook *hook,
		  const struct krts_hook_settings *settings);

#endif
