/* SPDX-License-Identifier: GPL-2.0 */
/* The IPv4 and TCP headers, with bits numbered as in RFC 791 and RFC 9293. */
#ifndef _HEADERS_H
#define _HEADERS_H

#include <krts/record.h>

#define KRTS_DEFAULT_ORDER KRTS_HIGH_ORDER_FIRST

enum congestion { NOT_ECT, ECT_1, ECT_0, CONGESTED };

static const struct krts_enum congestions = KRTS_ENUM(KRTS_LITERAL(NOT_ECT), KRTS_LITERAL(ECT_1),
						      KRTS_LITERAL(ECT_0), KRTS_LITERAL(CONGESTED));

KRTS_RECORD(ipv4, 160,
	    KRTS_FIELD(u8, version, 0, 3, KRTS_RANGE(4, 4)),
	    KRTS_FIELD(u8, words, 4, 7, KRTS_RANGE(5, 15)),
	    KRTS_FIELD(u8, service, 8, 13),
	    KRTS_FIELD(enum congestion, ecn, 14, 15, KRTS_ONE_OF(&congestions)),
	    KRTS_FIELD(u16, length, 16, 31, KRTS_RANGE(20, U16_MAX)),
	    KRTS_FIELD(u16, id, KRTS_AT(4, 0, 15)),
	    KRTS_FIELD(bool, dont_fragment, KRTS_AT(4, 17, 17)),
	    KRTS_FIELD(bool, more_fragments, KRTS_AT(4, 18, 18)),
	    KRTS_FIELD(u16, offset, KRTS_AT(4, 19, 31)),
	    KRTS_FIELD(u8, ttl, KRTS_AT(8, 0, 7)),
	    KRTS_FIELD(u8, protocol, KRTS_AT(8, 8, 15)),
	    KRTS_FIELD(u16, checksum, KRTS_AT(8, 16, 31)),
	    KRTS_ARRAY(u8, source, 4, KRTS_AT(12, 0, 31)),
	    KRTS_ARRAY(u8, destination, 4, KRTS_AT(16, 0, 31)));

KRTS_RECORD(tcp_flags, 8,
	    KRTS_FIELD(bool, cwr, 0, 0), KRTS_FIELD(bool, ece, 1, 1),
	    KRTS_FIELD(bool, urg, 2, 2), KRTS_FIELD(bool, ack, 3, 3),
	    KRTS_FIELD(bool, psh, 4, 4), KRTS_FIELD(bool, rst, 5, 5),
	    KRTS_FIELD(bool, syn, 6, 6), KRTS_FIELD(bool, fin, 7, 7));

KRTS_RECORD(tcp, 160,
	    KRTS_FIELD(u16, source, 0, 15),
	    KRTS_FIELD(u16, destination, 16, 31),
	    KRTS_FIELD(u32, sequence, KRTS_AT(4, 0, 31)),
	    KRTS_FIELD(u32, acknowledged, KRTS_AT(8, 0, 31)),
	    KRTS_FIELD(u8, words, KRTS_AT(12, 0, 3), KRTS_RANGE(5, 15)),
	    KRTS_NESTED(tcp_flags, flags, KRTS_AT(12, 8, 15)),
	    KRTS_FIELD(u16, window, KRTS_AT(12, 16, 31)),
	    KRTS_FIELD(u16, checksum, KRTS_AT(16, 0, 15)),
	    KRTS_FIELD(u16, urgent, KRTS_AT(16, 16, 31)));

#undef KRTS_DEFAULT_ORDER

#endif
