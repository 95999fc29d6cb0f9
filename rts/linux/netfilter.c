// SPDX-License-Identifier: GPL-2.0
/* Packet filters. */
#include <krts/boundary.h>
#include <krts/netfilter.h>
#include <linux/export.h>
#include <linux/netdevice.h>

#include "../core/owner.h"

static unsigned int judge(void *data, struct sk_buff *packet, const struct nf_hook_state *state)
{
	const struct krts_hook *hook = data;
	int verdict = __krts_call((long)hook->settings.data, (long)packet, 0, 0, 0, 0, hook->client,
				  hook->settings.filter);

	if (unlikely(verdict < 0))
		verdict = hook->settings.when_stopped;
	return verdict == NF_ACCEPT ? NF_ACCEPT : NF_DROP;
}

static void release_hook(struct krts_resource *resource)
{
	nf_unregister_net_hook(&init_net, &container_of(resource, struct krts_hook, resource)->ops);
	synchronize_net();
}

int krts_hook_add(const struct krts_owner *owner, struct krts_hook *hook,
		  const struct krts_hook_settings *settings)
{
	int error = krts_owner_check(owner, &hook->resource);

	if (error)
		return error;
	if ((settings->family != NFPROTO_IPV4 && settings->family != NFPROTO_IPV6) ||
	    settings->point < 0 || settings->point >= NF_INET_NUMHOOKS)
		return -EINVAL;
	hook->client = owner->site->client;
	hook->settings = *settings;
	hook->ops = (struct nf_hook_ops){
		.hook = judge, .priv = hook, .pf = settings->family, .hooknum = settings->point,
		.priority = settings->priority,
	};
	return nf_register_net_hook(&init_net, &hook->ops) ?:
	       krts_own(owner, &hook->resource, KRTS_RANK_ENTRANCE, release_hook);
}
EXPORT_SYMBOL_GPL(krts_hook_add);
