// SPDX-License-Identifier: GPL-2.0
/* Decodes the IPv4 and TCP headers of the packet in its parameter, which is in hexadecimal. */
#include <krts/krts.h>
#include <linux/in.h>

#include "headers.h"

static char *packet = "45000028b1e64000400674e70a0000010a000002c3500050000003e8000000005002ffff00000000";
module_param(packet, charp, 0444);
MODULE_PARM_DESC(packet, "an IPv4 packet, in hexadecimal");

static int decode(const u8 *bytes, size_t size, struct krts_record_error *why)
{
	struct ipv4 ip;
	struct tcp tcp;
	size_t start;
	int error;

	error = ipv4_unpack(&ip, bytes, size, why);
	if (error)
		return error;
	krts_put_line("IPv4 ", krts_image_record(ipv4, &ip));
	if (ip.protocol != IPPROTO_TCP || ip.offset)
		return 0;

	size = min_t(size_t, size, ip.length);
	start = min_t(size_t, size, 4 * ip.words);
	error = tcp_unpack(&tcp, bytes + start, size - start, why);
	if (error)
		return error;
	krts_put_line("TCP ", krts_image_record(tcp, &tcp));
	return 0;
}

static int packets_elaborate(void)
{
	struct krts_string hex = krts_trim(krts_cstring(packet));
	u8 *bytes = krts_stack_alloc(hex.length / 2);
	struct krts_record_error why;
	int error;

	if (hex.length % 2 || hex2bin(bytes, hex.data, hex.length / 2)) {
		krts_put_line("the packet must be pairs of hexadecimal digits");
		return -EINVAL;
	}
	error = decode(bytes, hex.length / 2, &why);
	if (error)
		krts_put_line(why.message);
	return error;
}

KRTS_MODULE(.elaborate = packets_elaborate);
MODULE_DESCRIPTION("Decodes IPv4 and TCP headers with records");
MODULE_LICENSE("GPL");
