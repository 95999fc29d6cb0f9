// SPDX-License-Identifier: GPL-2.0
/* The records of samples/packets, beside the kernel's own structs. */
#include <net/ip.h>
#include <net/tcp.h>

#include "headers.h"
#include "support.h"

#define TRIALS 2000

static void ipv4_agrees_with_iphdr(struct kunit *test)
{
	struct rnd_state generator;
	struct iphdr theirs, packed;
	int accepted = 0;
	struct ipv4 ours;

	prandom_seed_state(&generator, SEED);
	for (int trial = 0; trial < TRIALS; trial++) {
		bool valid;

		prandom_bytes_state(&generator, &theirs, sizeof(theirs));
		theirs.frag_off &= ~htons(IP_CE);
		valid = theirs.version == 4 && theirs.ihl >= 5 && ntohs(theirs.tot_len) >= 20;
		KUNIT_ASSERT_EQ(test, ipv4_unpack(&ours, &theirs, sizeof(theirs), NULL),
				valid ? 0 : -ERANGE);
		if (!valid)
			continue;
		accepted++;
		KUNIT_ASSERT_TRUE(test, ours.words == theirs.ihl && ours.id == ntohs(theirs.id) &&
				  ours.service == theirs.tos >> 2 &&
				  ours.ecn == (theirs.tos & INET_ECN_MASK) &&
				  ours.length == ntohs(theirs.tot_len) &&
				  ours.dont_fragment == !!(theirs.frag_off & htons(IP_DF)) &&
				  ours.more_fragments == !!(theirs.frag_off & htons(IP_MF)) &&
				  ours.offset == (ntohs(theirs.frag_off) & IP_OFFSET) &&
				  ours.ttl == theirs.ttl && ours.protocol == theirs.protocol &&
				  ours.checksum == ntohs((__force __be16)theirs.check) &&
				  !memcmp(ours.source, &theirs.saddr, 4) &&
				  !memcmp(ours.destination, &theirs.daddr, 4));
		KUNIT_ASSERT_EQ(test, ipv4_pack(&packed, sizeof(packed), &ours, NULL), 0);
		KUNIT_ASSERT_EQ(test, memcmp(&packed, &theirs, sizeof(theirs)), 0);
	}
	KUNIT_EXPECT_GE(test, accepted, TRIALS / 40);
}

static void tcp_agrees_with_tcphdr(struct kunit *test)
{
	struct rnd_state generator;
	struct tcphdr theirs, packed;
	struct tcp ours;

	prandom_seed_state(&generator, SEED);
	for (int trial = 0; trial < TRIALS; trial++) {
		prandom_bytes_state(&generator, &theirs, sizeof(theirs));
		theirs.res1 = 0;
		KUNIT_ASSERT_EQ(test, tcp_unpack(&ours, &theirs, sizeof(theirs), NULL),
				theirs.doff >= 5 ? 0 : -ERANGE);
		if (theirs.doff < 5)
			continue;
		KUNIT_ASSERT_TRUE(test, ours.source == ntohs(theirs.source) &&
				  ours.destination == ntohs(theirs.dest) &&
				  ours.sequence == ntohl(theirs.seq) &&
				  ours.acknowledged == ntohl(theirs.ack_seq) &&
				  ours.words == theirs.doff && ours.window == ntohs(theirs.window) &&
				  ours.checksum == ntohs((__force __be16)theirs.check) &&
				  ours.urgent == ntohs(theirs.urg_ptr));
		KUNIT_ASSERT_TRUE(test, ours.flags.cwr == theirs.cwr && ours.flags.ece == theirs.ece &&
				  ours.flags.urg == theirs.urg && ours.flags.ack == theirs.ack &&
				  ours.flags.psh == theirs.psh && ours.flags.rst == theirs.rst &&
				  ours.flags.syn == theirs.syn && ours.flags.fin == theirs.fin);
		KUNIT_ASSERT_EQ(test, tcp_pack(&packed, sizeof(packed), &ours, NULL), 0);
		KUNIT_ASSERT_EQ(test, memcmp(&packed, &theirs, sizeof(theirs)), 0);
	}
}

static struct kunit_case headers_cases[] = {
	KUNIT_CASE(ipv4_agrees_with_iphdr),
	KUNIT_CASE(tcp_agrees_with_tcphdr),
	{}
};

SUITE(headers, headers_cases);
