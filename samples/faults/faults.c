// SPDX-License-Identifier: GPL-2.0
/*
 * Commits each kind of fault, and survives. A fault stops a client, so this one
 * starts itself afresh for each, which a real driver leaves to rmmod and insmod.
 */
#include <krts/krts.h>

static int table[4];

static int percentage(int n)
{
	return krts_check_range(n, 0, 100);
}

static int look_up(int i)
{
	return krts_at(table, i);
}

static int twice(int n)
{
	return krts_mul(n, 2);
}

static int share(int people)
{
	return krts_div(100, people);
}

static int follow(int i)
{
	const int *entry = i ? &table[0] : NULL;

	return *krts_not_null(entry);
}

static int half(int n)
{
	krts_assert(n % 2 == 0);
	return n / 2;
}

static int reparse(int n)
{
	return krts_value(int, krts_concat(n, " apples"));
}

static int dispatch(int opcode)
{
	if (opcode > 3)
		krts_raise(KRTS_PROGRAM_ERROR, "unknown opcode ", opcode);
	return opcode;
}

static int hoard(int bytes)
{
	memset(krts_stack_alloc(bytes), 0, bytes);
	return 0;
}

static const struct {
	int (*function)(int argument);
	int argument;
} bugs[] = {
	{ percentage, 101 }, { look_up, 4 }, { twice, INT_MAX }, { share, 0 }, { follow, 0 },
	{ half, 7 }, { reparse, 3 }, { dispatch, 9 }, { hoard, SZ_1M },
};

static void last_chance(const struct krts_fault *fault)
{
	krts_put_line(fault->site.file, ":", fault->site.line, ": ", krts_fault_name(fault->kind),
		      ": ", fault->message);
}

KRTS_CLIENT(.last_chance = last_chance);

static int __init faults_init(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(bugs); i++) {
		int error = krts_client_start(&krts_this_client);

		if (error)
			return error;
		error = krts_call(bugs[i].function, bugs[i].argument);
		krts_put_line("  returned ", error, ", and the next call ", krts_call(half, 2));
		krts_client_finish(&krts_this_client);
	}
	krts_put_line("survived ", ARRAY_SIZE(bugs), " faults");
	return 0;
}
module_init(faults_init);

static void __exit faults_exit(void)
{
}
module_exit(faults_exit);

MODULE_DESCRIPTION("krts sample: each kind of fault, survived");
MODULE_LICENSE("GPL");
