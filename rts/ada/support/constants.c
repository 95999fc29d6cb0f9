// SPDX-License-Identifier: GPL-2.0
/* Never linked. The build turns its assembly into Linux.Kernel, as the kernel does asm-offsets. */
#include <krts/attribute.h>
#include <krts/driver.h>
#include <krts/file.h>
#include <krts/netfilter.h>
#include <krts/work.h>
#include <linux/gpio/consumer.h>
#include <linux/kbuild.h>

#include "gnat/linux/objects.h"

/* As DEFINE(), which would expand the name. */
#define CONSTANT(name) asm volatile("\n.ascii \"->" #name " %0 \"" : : "i" ((__force long)(name)))
#define WORDS(name, type) DEFINE(name##_Words, DIV_ROUND_UP(sizeof(type), sizeof(long)))

static void __used constants(void)
{
	WORDS(Attribute, struct krts_attribute);
	WORDS(DMA, struct ada_dma);
	WORDS(Driver, struct krts_driver);
	WORDS(GPIO, struct ada_gpio);
	WORDS(Hook, struct krts_hook);
	WORDS(Interrupt, struct krts_interrupt);
	WORDS(Lock, struct ada_lock);
	WORDS(Node, struct krts_node);
	WORDS(Region, struct ada_region);
	WORDS(Wait_Queue, struct ada_wait_queue);
	WORDS(Work, struct krts_work);

	CONSTANT(KRTS_DEBUGFS);
	CONSTANT(KRTS_IN_SOFTIRQ);
	CONSTANT(KRTS_IN_THREAD);
	CONSTANT(KRTS_OWN_MAJOR);
	CONSTANT(KRTS_SYSFS);

	CONSTANT(EPOLLIN);
	CONSTANT(EPOLLOUT);
	CONSTANT(EPOLLRDNORM);
	CONSTANT(EPOLLWRNORM);
	CONSTANT(GPIOD_IN);
	CONSTANT(GPIOD_OUT_HIGH);
	CONSTANT(GPIOD_OUT_LOW);
	CONSTANT(IRQ_HANDLED);
	CONSTANT(IRQ_NONE);
	CONSTANT(LOGLEVEL_CRIT);
	CONSTANT(LOGLEVEL_DEBUG);
	CONSTANT(LOGLEVEL_ERR);
	CONSTANT(LOGLEVEL_INFO);
	CONSTANT(LOGLEVEL_NOTICE);
	CONSTANT(LOGLEVEL_WARNING);
	CONSTANT(NFPROTO_IPV4);
	CONSTANT(NFPROTO_IPV6);
	CONSTANT(NF_ACCEPT);
	CONSTANT(NF_DROP);
	CONSTANT(NF_INET_FORWARD);
	CONSTANT(NF_INET_LOCAL_IN);
	CONSTANT(NF_INET_LOCAL_OUT);
	CONSTANT(NF_INET_POST_ROUTING);
	CONSTANT(NF_INET_PRE_ROUTING);
}
