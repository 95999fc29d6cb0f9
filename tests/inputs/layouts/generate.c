// SPDX-License-Identifier: GPL-2.0
/*
 * usage: generate SEED COUNT
 *
 * Declares random records twice: for C in records.h, and for GNAT in records.ad[sb].
 * A record may nest earlier ones. compare.c says what the functions are for.
 */
#include <err.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_FIELDS 7
#define MAX_RECORDS 1000
#define MAX_LEAVES 100

enum kind { UNSIGNED, SIGNED, BOOLEAN, ENUMERATION, NESTED };

/* Its values are least + n * step, for n up to steps. */
struct field {
	enum kind kind;
	int first, width, count;
	uint64_t least, step, steps;
	bool ranged;
	struct record *nested;
};

struct record {
	int id, bits, count, leaves, depth;
	bool high;
	struct field fields[MAX_FIELDS];
};

static struct record records[MAX_RECORDS];
static FILE *c, *spec, *body;

static uint64_t up_to(uint64_t most)
{
	uint64_t bits = (uint64_t)mrand48() << 32 ^ (uint32_t)mrand48();

	return most == UINT64_MAX ? bits : bits % (most + 1);
}

static bool one_in(int n)
{
	return !up_to(n - 1);
}

static int field_bits(const struct field *field)
{
	return field->width * (field->count ?: 1);
}

static void choose_scalar(struct field *field)
{
	uint64_t ones;

	field->kind = one_in(3) ? BOOLEAN + up_to(1) : up_to(1);
	field->width = one_in(4) ? 8 << up_to(3) : 1 + up_to(one_in(2) ? 63 : 11);
	if (field->kind == BOOLEAN)
		field->width = 1;
	if (field->kind == ENUMERATION)
		field->width = 3 + up_to(27);
	ones = UINT64_MAX >> (64 - field->width);
	field->count = one_in(5) ? 1 + up_to(one_in(2) ? 3 : 18) : 0;
	field->least = field->kind == SIGNED ? ~(ones >> 1) : 0;
	field->step = 1;
	field->steps = ones;
	if (field->kind == ENUMERATION) {
		field->steps = 2;
		field->step = 1 + up_to(ones / 4 - 1);
		field->least = up_to(ones / 4);
	} else if (field->width > 2 && one_in(2)) {
		uint64_t raised = up_to(ones / 4);

		field->ranged = true;
		field->least += raised;
		field->steps -= raised + up_to(ones / 4);
	}
}

static bool choose_nested(struct record *record, struct field *field)
{
	struct record *inner = &records[up_to(record->id - 1)];

	if (inner->depth > 2 || record->leaves + inner->leaves > MAX_LEAVES / 2 ||
	    ((inner->high != record->high || inner->bits > 64) && inner->bits % 8))
		return false;
	*field = (struct field){ .kind = NESTED, .width = inner->bits, .nested = inner };
	if (record->depth <= inner->depth)
		record->depth = inner->depth + 1;
	return true;
}

static void choose_record(struct record *record)
{
	int count = 1 + up_to(one_in(2) ? 2 : MAX_FIELDS - 1);

	record->high = one_in(2);
	while (record->count < count && record->leaves < MAX_LEAVES / 2) {
		struct field *field = &record->fields[record->count++];
		bool aligned = one_in(4);

		if (!record->id || !one_in(3) || !choose_nested(record, field))
			choose_scalar(field);
		/* GNAT wants these in whole bytes. krts minds only a change of order. */
		if (field_bits(field) > 64 || (field->nested && field->nested->high != record->high))
			aligned = true;
		record->bits += one_in(3) ? up_to(9) : 0;
		field->first = aligned ? (record->bits + 7) & -8 : record->bits;
		record->bits = field->first + field_bits(field);
		if (field_bits(field) > 64)
			record->bits = (record->bits + 7) & -8;
		record->leaves += field->nested ? field->nested->leaves : field->count ?: 1;
	}
	if (one_in(2))
		record->bits = (record->bits + 7) & -8;
}

/* In a form that both languages read. */
static void write_bounds(FILE *out, const struct field *field, const char *between,
			 const char *suffix)
{
	uint64_t most = field->least + field->steps;

	if (field->kind == SIGNED)
		fprintf(out, "%ld - 1%s%ld", field->least + 1, between, most);
	else
		fprintf(out, "%lu%s%s%lu%s", field->least, suffix, between, most, suffix);
}

static void declare_field_in_c(const struct field *field, const char *type, int i)
{
	int size = field->width <= 8 ? 8 : field->width <= 16 ? 16 : field->width <= 32 ? 32 : 64;

	if (field->nested)
		fprintf(c, "KRTS_NESTED(r%d", field->nested->id);
	else if (field->kind == BOOLEAN || field->kind == ENUMERATION)
		fprintf(c, "KRTS_%s(%s", field->count ? "ARRAY" : "FIELD",
			field->kind == BOOLEAN ? "bool" : "u32");
	else
		fprintf(c, "KRTS_%s(%c%d", field->count ? "ARRAY" : "FIELD", "us"[field->kind], size);
	fprintf(c, ", f%d, ", i);
	if (field->count)
		fprintf(c, "%d, ", field->count);
	fprintf(c, "%d, %d", field->first, field->first + field_bits(field) - 1);
	if (field->ranged) {
		fprintf(c, ", KRTS_RANGE(");
		write_bounds(c, field, ", ", "ULL");
		fprintf(c, ")");
	} else if (field->kind == ENUMERATION) {
		fprintf(c, ", KRTS_ONE_OF(&%s)", type);
	}
	fprintf(c, "),\n");
}

static const char *ada_order(const struct record *record)
{
	return record->high ? "System.High_Order_First" : "System.Low_Order_First";
}

static void declare_type(const struct record *record, const struct field *field, const char *type)
{
	uint64_t a = field->least, b = a + field->step, last = b + field->step;
	int width = field->width;

	if (field->nested) {
		fprintf(spec, "subtype %s is R%d;\n", type, field->nested->id);
	} else if (field->kind == BOOLEAN) {
		fprintf(spec, "subtype %s is Boolean;\n", type);
	} else if (field->kind == ENUMERATION) {
		fprintf(spec, "type %s is (A, B, C) with Size => %d;\nfor %s use (%lu, %lu, %lu);\n",
			type, width, type, a, b, last);
		fprintf(c, "static const struct krts_enum %s =\n", type);
		fprintf(c, "KRTS_ENUM(KRTS_LITERAL(%lu), KRTS_LITERAL(%lu), KRTS_LITERAL(%lu));\n",
			a, b, last);
	} else {
		if (field->kind == SIGNED)
			fprintf(spec, "type B%s is range -2 ** %d .. 2 ** %d - 1", type, width - 1,
				width - 1);
		else
			fprintf(spec, "type B%s is mod 2 ** %d", type, width);
		fprintf(spec, " with Size => %d;\nsubtype %s is B%s range ", width, type, type);
		write_bounds(spec, field, " .. ", "");
		fprintf(spec, ";\n");
	}
	if (field->count)
		fprintf(spec, "type A%s is array (0 .. %d) of %s with Component_Size => %d,\n"
			"Scalar_Storage_Order => %s;\n", type, field->count - 1, type, width,
			ada_order(record));
}

static void declare_record(const struct record *record)
{
	char types[MAX_FIELDS][24];
	int id = record->id;

	for (int i = 0; i < record->count; i++) {
		snprintf(types[i], sizeof(*types), "t%d_%d", id, i);
		declare_type(record, &record->fields[i], types[i]);
	}
	fprintf(c, "KRTS_RECORD(r%d, %d, KRTS_ORDER(KRTS_%s_ORDER_FIRST),\n", id, record->bits,
		record->high ? "HIGH" : "LOW");
	fprintf(spec, "type R%d is record\n", id);
	for (int i = 0; i < record->count; i++) {
		declare_field_in_c(&record->fields[i], types[i], i);
		fprintf(spec, "F%d : %s%s;\n", i, record->fields[i].count ? "A" : "", types[i]);
	}
	fprintf(c, ");\n");
	fprintf(spec, "end record with Size => %d, Alignment => 1, Bit_Order => %s,\n",
		record->bits, ada_order(record));
	fprintf(spec, "Scalar_Storage_Order => %s;\nfor R%d use record\n", ada_order(record), id);
	for (int i = 0; i < record->count; i++) {
		int first = record->fields[i].first, bits = field_bits(&record->fields[i]);

		fprintf(spec, "F%d at %d range %d .. %d;\n", i, first / 8, first % 8,
			first % 8 + (bits > 64 ? (bits + 7) & -8 : bits) - 1);
	}
	fprintf(spec, "end record;\n");
}

/* A leaf is a scalar at any depth. Lists them for C, and has Ada store and check each. */
static int write_leaves(const struct record *record, const char *path, int leaf)
{
	for (int i = 0; i < record->count; i++) {
		const struct field *field = &record->fields[i];
		char name[64], c_index[16] = "", ada_index[16] = "";

		snprintf(name, sizeof(name), "%s.f%d", path, i);
		if (field->nested)
			leaf = write_leaves(field->nested, name, leaf);
		for (int n = 0; !field->nested && n < (field->count ?: 1); n++, leaf++) {
			if (field->count) {
				snprintf(c_index, sizeof(c_index), "[%d]", n);
				snprintf(ada_index, sizeof(ada_index), "(%d)", n);
			}
			fprintf(c, "LEAF(%s%s, %luULL, %luULL, %luULL),\n", name + 1, c_index,
				field->least, field->step, field->steps);
			fprintf(body, "if Store /= 0 then R%s%s := t%d_%d%s (%s (Values (%d))); end if;\n",
				name, ada_index, record->id, i, field->kind > SIGNED ? "'Enum_Val" : "",
				field->kind == SIGNED ? "Signed" : "", leaf);
			fprintf(body, "if not R%s%s'Valid then return 0; end if;\n", name, ada_index);
		}
	}
	return leaf;
}

static void write_functions(const struct record *record)
{
	static const char profile[] =
		"(Bytes : System.Address; Values : Words; Store : Integer) return Integer";
	int id = record->id;

	fprintf(spec, "function Ada_R%d %s with Export, Convention => C;\n", id, profile);
	fprintf(body, "function Ada_R%d %s is\nR : R%d with Import, Address => Bytes;\nbegin\n",
		id, profile, id);
	fprintf(c, "#define RECORD r%d\nstatic const struct leaf r%d_leaves[] = {\n", id, id);
	write_leaves(record, "", 0);
	fprintf(body, "return 1;\nend;\n");
	fprintf(c, "};\n#undef RECORD\nLAYOUT(r%d,\n", id);
	for (int i = 0; i < record->count; i++)
		fprintf(c, "%s(r%d, f%d);\n", record->fields[i].nested ? "NESTED" :
			record->fields[i].count ? "ARRAY" : "SCALAR", id, i);
	fprintf(c, ");\n");
}

int main(int argc, char **argv)
{
	int count = argc == 3 ? atoi(argv[2]) : 0;

	if (count < 1 || count > MAX_RECORDS)
		errx(2, "usage: generate SEED COUNT");
	srand48(atol(argv[1]));
	c = fopen("records.h", "w");
	spec = fopen("records.ads", "w");
	body = fopen("records.adb", "w");
	if (!c || !spec || !body)
		err(1, "records");

	fprintf(spec, "with Ada.Unchecked_Conversion, Interfaces, System; use Interfaces;\n");
	fprintf(spec, "package Records is\ntype Words is array (0 .. %d) of Unsigned_64;\n",
		MAX_LEAVES - 1);
	fprintf(spec, "function Signed is new Ada.Unchecked_Conversion (Unsigned_64, Integer_64);\n");
	fprintf(body, "package body Records is\n");
	for (int id = 0; id < count; id++) {
		records[id].id = id;
		choose_record(&records[id]);
		declare_record(&records[id]);
		write_functions(&records[id]);
	}
	fprintf(c, "static const struct layout *const layouts[] = {\n");
	for (int id = 0; id < count; id++)
		fprintf(c, "&r%d_layout,\n", id);
	fprintf(c, "};\n");
	fprintf(spec, "end;\n");
	fprintf(body, "end;\n");
	return fclose(c) || fclose(spec) || fclose(body);
}
