// SPDX-License-Identifier: GPL-2.0
/* Ada's share of what C's own interface needs, and the log, user memory and packets. */
#include <krts/driver.h>
#include <krts/heap.h>
#include <linux/export.h>
#include <linux/skbuff.h>
#include <linux/uaccess.h>

#include "../../core/pin.h"
#include "../crossing.h"

KRTS_FOR_ADA(const struct krts_site *, site, void)
{
	return krts_ada_crossing()->site;
}

KRTS_FOR_ADA(struct krts_master *, master, void)
{
	return krts_ada_crossing()->library->master;
}

/* Returns 0, or the errno of what the procedure raised. It works without propagation too. */
KRTS_FOR_ADA(int, try, void (*procedure)(long, long, long), long a, long b, long c)
{
	struct krts_occurrence caught;

	return krts_call_on(__krts_catching(&caught), krts_ada_crossing()->site->client, procedure, a, b, c);
}

KRTS_FOR_ADA(void, vacate, const void *object, size_t size)
{
	krts_vacate(krts_ada_crossing()->site, object, size);
}

KRTS_FOR_ADA(void, log, int level, struct ada_string text)
{
	struct krts_line line;

	krts_line_init(&line, krts_ada_crossing()->site->client);
	line.level = level;
	krts_line_add(&line, krts_from_ada(text));
	krts_line_flush(&line);
}

/* Each returns how many bytes it could not copy. */
KRTS_FOR_ADA(notrace long, copy_to_user, void __user *to, const void *from, long count)
{
	krts_require_sleepable(krts_ada_crossing()->site);
	return copy_to_user(to, from, count);
}

KRTS_FOR_ADA(notrace long, copy_from_user, void *to, const void __user *from, long count)
{
	krts_require_sleepable(krts_ada_crossing()->site);
	return copy_from_user(to, from, count);
}

struct ada_request {
	int kind, number, size_in, size_out;
};

KRTS_FOR_ADA(void, decode_ioctl, unsigned int command, struct ada_request *request)
{
	*request = (struct ada_request){
		_IOC_TYPE(command), _IOC_NR(command),
		_IOC_DIR(command) & _IOC_WRITE ? _IOC_SIZE(command) : 0,
		_IOC_DIR(command) & _IOC_READ ? _IOC_SIZE(command) : 0,
	};
}

/* The table is on the client's heap. @pairs has each vendor and device. */
KRTS_FOR_ADA(struct pci_device_id *, pci_table, const u16 *pairs, int count)
{
	struct pci_device_id *ids = krts_heap_alloc(krts_ada_crossing()->site, (count + 1) * sizeof(*ids),
						    __alignof__(*ids), KRTS_GFP_AUTO | __GFP_ZERO);

	for (int i = 0; i < count; i++)
		ids[i] = (struct pci_device_id){ PCI_DEVICE(pairs[2 * i], pairs[2 * i + 1]) };
	return ids;
}

#ifdef CONFIG_NETFILTER
KRTS_FOR_ADA(int, packet_length, const struct sk_buff *packet)
{
	return packet->len - skb_network_offset(packet);
}

KRTS_FOR_ADA(bool, packet_copy, const struct sk_buff *packet, int offset, void *to, int count)
{
	return offset <= krts_ada_packet_length(packet) &&
	       !skb_copy_bits(packet, skb_network_offset(packet) + offset, to, count);
}
#endif
