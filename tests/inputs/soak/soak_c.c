// SPDX-License-Identifier: GPL-2.0
/* A client that checks each thing it does. After a fault it starts itself again. */
#include <krts/krts.h>

#include "headers.h"
#include "hub.h"

/* Gives the line, as act_fn promises. */
#define UNLESS(ok) ((ok) ? 0 : __LINE__)

static struct krts_pool *pool;
static struct krts_protected lock = { .ceiling = KRTS_INTERRUPT_PRIORITY };
static unsigned long credit, debit;

/* Blocks wait here for another context to free them, or for the client to finish. */
static u8 *parked[16];

static KRTS_DEFINE_EXCEPTION(planted, "Soak.Planted", -EPROTO);

static int text(u32 n)
{
	s64 wide = (s64)n * (s32)n >> n % 61, back = 0;
	struct krts_string line;

	krts_scope();
	line = krts_concat("n=", krts_image(wide));
	return UNLESS(!krts_try_value(krts_bytes(line.data + 2, line.length - 2), &back) && back == wide);
}

static int stack(u32 n, int depth)
{
	size_t size = 1 + n % (n % 251 ? 200 : 5000);
	struct krts_mark mark = krts_mark();
	u8 *bytes = memset(krts_stack_alloc(size), n, size);
	int wrong = depth ? stack(n * 7 + 1, depth - 1) : 0;

	wrong = wrong ?: UNLESS(!memchr_inv(bytes, (u8)n, size));
	krts_release(mark);
	return wrong;
}

static int pooled(u32 n)
{
	u8 *block = krts_pool_try_alloc(pool);
	int wrong;

	if (!block)
		return 0;
	memset(block, n, 64);
	wrong = text(n) ?: UNLESS(!memchr_inv(block, (u8)n, 64));
	krts_pool_free(pool, block);
	return wrong;
}

/* Each block is filled with its size. The quota refuses some. */
static int heap(u32 n)
{
	u8 size = n | 1, *block = krts_try_alloc(size), *old;
	int wrong;

	old = xchg(&parked[n / 256 % ARRAY_SIZE(parked)], IS_ERR(block) ? NULL : memset(block, size, size));
	wrong = UNLESS(!old || !memchr_inv(old, *old, *old));
	krts_free(old);
	return wrong;
}

static int protected_action(u32 n)
{
	int wrong;

	krts_protect(&lock);
	wrong = UNLESS(credit == debit);
	WRITE_ONCE(credit, credit + n);
	WRITE_ONCE(debit, debit + n);
	return wrong;
}

static int record(u32 n)
{
	struct tcp header = { .sequence = n, .words = 5 + n % 11, .flags.syn = n & 1 }, back = {};
	struct tcp_packed bytes = {};

	return UNLESS(!tcp_pack(&bytes, sizeof(bytes), &header, NULL) &&
		      !tcp_unpack(&back, &bytes, sizeof(bytes), NULL) && back.sequence == n &&
		      back.words == header.words && back.flags.syn == header.flags.syn);
}

static void count_up(void *count)
{
	++*(int *)count;
}

static noinline int fail_somehow(u32 n, int *cleaned)
{
	krts_on_fault(count_up, cleaned);
	krts_scope();
	krts_stack_alloc(n % 100);
	if (n % 4 == 0)
		krts_throw(&planted, "seed ", n);
	if (n % 4 == 1)
		return krts_check_range(n | 16, 0, 15);
	if (n % 4 == 2)
		return krts_add(INT_MAX, n % 1000 + 1);
	return krts_div(n, n % 4 - 3);
}

static int caught(u32 n)
{
	static const int errors[] = { -EPROTO, -ERANGE, -EOVERFLOW, -EDOM };
	struct krts_occurrence occurrence;
	int cleaned = 0, error = krts_try(&occurrence, fail_somehow, n, &cleaned);

	return error == -EIO ? error : UNLESS(error == errors[n % 4] && cleaned == 1);
}

static int fault(u32 n, enum level level)
{
	int cleaned = 0;

	if (level == NMI || n % 3)
		return fail_somehow(n, &cleaned);
	krts_protect(&lock);
	return fail_somehow(n, &cleaned);
}

static int operate(u32 n, enum level level)
{
	u32 which = n >> 24;

	if (which < 1 && level == TASK)
		return krts_delay(n % NSEC_PER_MSEC);
	if (which < 8 && level != NMI)
		return heap(n);
	if (which < 16)
		return caught(n);
	if (which < 40 && level != NMI)
		return protected_action(n);
	return which < 80 ? stack(n, n % 3) : which < 120 ? pooled(n) : which < 190 ? text(n) : record(n);
}

static int run(u32 n, enum level level, int must_fault)
{
	int result = 0;

	for (int i = 0; !result && i < OPERATIONS; i++) {
		n = n * 1664525 + 1013904223;
		result = must_fault && i == n % OPERATIONS ? fault(n >> 8, level) : operate(n, level);
	}
	return result ?: must_fault ? fault(n >> 8, level) : 0;
}

static void restart(struct work_struct *work);
static DECLARE_WORK(restarting, restart);

static int act(u32 seed, enum level level, int must_fault)
{
	int result = krts_call(run, seed, level, must_fault);

	if (result < 0 && level == TASK && krts_client_usage(&krts_this_client).faults)
		queue_work(system_highpri_wq, &restarting);
	return result;
}

static int elaborate(void)
{
	memset(parked, 0, sizeof(parked));
	pool = krts_pool_create(64, 8, 3);
	return PTR_ERR_OR_ZERO(pool);
}

KRTS_CLIENT(.elaborate = elaborate, .stack_size = SZ_32K, .heap_quota = 2560);

static DEFINE_MUTEX(life_lock);
static bool is_leaving;

static int start(void)
{
	int error = krts_client_start(&krts_this_client);

	if (!error)
		soak_offer(IN_C, act);
	return error;
}
module_init(start);

static void finish(bool for_good)
{
	mutex_lock(&life_lock);
	is_leaving |= for_good;
	soak_withdraw(IN_C);
	krts_client_finish(&krts_this_client);
	WARN_ON(!is_leaving && start());
	mutex_unlock(&life_lock);
}

static void restart(struct work_struct *work)
{
	finish(false);
}

static void __exit leave(void)
{
	finish(true);
	cancel_work_sync(&restarting);
}
module_exit(leave);

MODULE_DESCRIPTION("The soak's client in C");
MODULE_LICENSE("GPL");
