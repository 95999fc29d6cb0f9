// SPDX-License-Identifier: GPL-2.0
#include <krts/krts.h>

/* error: orderless has no order; give it KRTS_ORDER */
KRTS_RECORD(orderless, 8, KRTS_FIELD(u8, a, 0, 7));

#define KRTS_DEFAULT_ORDER KRTS_HIGH_ORDER_FIRST

/* error: mixed has a bit order and a storage order that differ */
KRTS_RECORD(mixed, 8, KRTS_BIT_ORDER(KRTS_LOW_ORDER_FIRST), KRTS_FIELD(u8, a, 0, 7));

/* error: date.years overlaps another field */
/* error: date.day overlaps another field */
KRTS_RECORD(date, 16, KRTS_FIELD(u8, years, 0, 6), KRTS_FIELD(u8, month, 12, 15),
	    KRTS_FIELD(u8, day, 6, 10));

/* error: bits.late goes past the end of the record */
/* error: bits.backwards must give its first bit and then its last */
/* error: bits.narrow is wider than its type, u8 */
/* error: bits.huge is wider than 64 bits */
/* error: bits.uneven has bits that do not divide among its 3 elements */
KRTS_RECORD(bits, 128, KRTS_FIELD(u8, late, 121, 128), KRTS_FIELD(u8, backwards, 7, 0),
	    KRTS_FIELD(u8, narrow, 8, 16), KRTS_FIELD(u64, huge, 20, 84),
	    KRTS_ARRAY(u8, uneven, 3, 90, 99));

/* error: ranges.month has a range that does not fit */
/* error: ranges.negative has a range that does not fit */
/* error: ranges.sign has a range that does not fit */
/* error: ranges.top has a range that does not fit */
/* error: ranges.none has an empty range */
KRTS_RECORD(ranges, 128, KRTS_FIELD(u8, month, 0, 2, KRTS_RANGE(1, 12)),
	    KRTS_FIELD(u8, negative, 3, 6, KRTS_RANGE(-1, 1)),
	    KRTS_FIELD(s8, sign, 7, 10, KRTS_RANGE(-8, 8)),
	    KRTS_FIELD(s64, top, 64, 127, KRTS_RANGE(0, U64_MAX)),
	    KRTS_FIELD(u8, none, 11, 14, KRTS_RANGE(2, 1)));

KRTS_RECORD(low, 8, KRTS_ORDER(KRTS_LOW_ORDER_FIRST), KRTS_FIELD(u8, a, 0, 7));

/* error: outer.astride has another order than outer, so it must fill whole bytes */
/* error: outer.roomy does not have the size of low */
KRTS_RECORD(outer, 32, KRTS_NESTED(low, astride, 4, 11), KRTS_NESTED(low, roomy, 16, 31));

#define AROUND(outside, inside) KRTS_RECORD(outside, 8, KRTS_NESTED(inside, a, 0, 7))

AROUND(second, low);
AROUND(third, second);
AROUND(fourth, third);
AROUND(fifth, fourth);
AROUND(sixth, fifth);
AROUND(seventh, sixth);
AROUND(eighth, seventh);
/* error: ninth nests records more than 8 deep */
AROUND(ninth, eighth);

#define FLAGS_2(id, at) KRTS_FIELD(bool, id##0, at, at), KRTS_FIELD(bool, id##1, (at) + 1, (at) + 1)
#define FLAGS_8(id, at) \
	FLAGS_2(id##0, at), FLAGS_2(id##1, (at) + 2), FLAGS_2(id##2, (at) + 4), FLAGS_2(id##3, (at) + 6)
#define FLAGS_32(id, at) \
	FLAGS_8(id##0, at), FLAGS_8(id##1, (at) + 8), FLAGS_8(id##2, (at) + 16), FLAGS_8(id##3, (at) + 24)

/* error: crowded has more than 128 fields and orders */
KRTS_RECORD(crowded, 136, FLAGS_32(a, 0), FLAGS_32(b, 32), FLAGS_32(c, 64), FLAGS_32(d, 96),
	    KRTS_FIELD(u8, more, 128, 135));

KRTS_RECORD(triple, 24, KRTS_FIELD(u32, a, 0, 23));

/* error: a register must be a record of 8, 16, 32 or 64 bits */
static inline void read_triple(struct triple_packed *triple, void __iomem *address)
{
	krts_read_register(triple, address);
}

/* error: from incompatible pointer type */
static inline struct krts_string show_the_wrong_one(const struct triple *triple)
{
	return krts_image_record(low, triple);
}
