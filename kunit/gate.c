// SPDX-License-Identifier: GPL-2.0
/* Arguments and results of every shape, through krts_call() and through Ada's gates. */
#include <linux/blk-mq.h>
#include <linux/irq_work.h>
#include <linux/netdevice.h>
#include <linux/poll.h>

#include "prototypes.h"
#include "support.h"

/* Afterwards the client runs again. */
#define EXPECT_FAULT(test, condition) do {					\
	KUNIT_EXPECT_TRUE(test, condition);					\
	KUNIT_EXPECT_EQ(test, atomic_xchg(&unclaimed_faults, 0), 1);		\
	/* And now it is refused. */						\
	KUNIT_EXPECT_TRUE(test, condition);					\
	KUNIT_ASSERT_EQ(test, restart(), 0);					\
} while (0)

static bool is_filled(struct big big, long word)
{
	return big.w[0] == word && big.w[20] == word && big.w[39] == word;
}

static bool is_pair(struct pair pair, long a, long b)
{
	return pair.a == a && pair.b == b;
}

static const struct big two_ends = { .w[0] = 2, .w[39] = 3 };

static void adas_arguments_arrive_whole(struct kunit *test)
{
	const struct pair pair = { 2, 3 };
	const struct trio trio = { 9, 9, 5 };

	KUNIT_EXPECT_EQ(test, ada_ends(1, two_ends, 4), 4321);
	KUNIT_EXPECT_EQ(test, krts_call(ada_ends, 1, two_ends, 4), 4321);
	KUNIT_EXPECT_EQ(test, ada_straddle(1, 1, 1, 1, -3, pair, (__int128)4 << 64, trio, 6), 654321);
	KUNIT_EXPECT_TRUE(test, is_filled(ada_fill(1, 1, 0, 0, 0, 2), 21));
	KUNIT_EXPECT_TRUE(test, is_pair(ada_both(1), 6, 7));
	KUNIT_EXPECT_TRUE(test, ada_widen(1) == ((__int128)6 << 64) + 7);
	KUNIT_EXPECT_EQ(test, (int)ada_halve(2, (struct odd){ 1, 84 }).b, 42);
	KUNIT_EXPECT_TRUE(test, ada_allowed(1));
	KUNIT_EXPECT_EQ(test, ada_declared(1), 6);
}

static void adas_results_are_safe_after_a_fault(struct kunit *test)
{
	EXPECT_FAULT(test, is_filled(ada_fill(0, 1, 1, 1, 1, 1), 0));
	EXPECT_FAULT(test, is_pair(ada_both(0), 0, 0));
	EXPECT_FAULT(test, !ada_halve(0, (struct odd){ 1, 84 }).b);
	EXPECT_FAULT(test, ada_widen(0) == 0);
	EXPECT_FAULT(test, !ada_allowed(0));
	EXPECT_FAULT(test, ada_size(0) == 0);
	EXPECT_FAULT(test, ada_small(0) == 0);
	EXPECT_FAULT(test, ada_declared(0) == 42);
	EXPECT_FAULT(test, ada_notify(NULL, 0, NULL) == NOTIFY_DONE);
	EXPECT_FAULT(test, ada_queue(NULL, NULL) == BLK_STS_IOERR);
	EXPECT_FAULT(test, ada_handle(0, NULL) == IRQ_NONE);
	EXPECT_FAULT(test, IS_ERR(ada_start(NULL, NULL)));
}

static void a_poll_that_faults_does_not_spin(struct kunit *test)
{
	struct net_device *device = alloc_netdev(0, "krts", NET_NAME_UNKNOWN, ether_setup);
	static struct napi_struct napi;

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, device);
	netif_napi_add(device, &napi, ada_poll);
	napi_enable(&napi);
	local_bh_disable();
	napi_schedule(&napi);
	local_bh_enable();
	for (int i = 0; i < 1000 && test_bit(NAPI_STATE_SCHED, &napi.state); i++)
		msleep(20);
	KUNIT_EXPECT_FALSE(test, test_bit(NAPI_STATE_SCHED, &napi.state));
	napi_disable(&napi);
	netif_napi_del(&napi);
	free_netdev(device);
	KUNIT_EXPECT_EQ(test, atomic_xchg(&unclaimed_faults, 0), 1);
}

/* Where the kernel's flags allow, this is a jump. */
int relay_to_share(int n)
{
	return ada_share(n);
}

static void a_tail_call_from_c_has_a_boundary(struct kunit *test)
{
	const char *message = "a check failed, or an exception was raised";

	KUNIT_EXPECT_EQ(test, ada_via_name(2), 1003);
	KUNIT_EXPECT_EQ(test, ada_via(relay_to_share, 2), 1003);
	KUNIT_EXPECT_EQ(test, ada_via(ada_share, 2), 1003);
	expect_fault(test, ada_via_name(0) - 1000, KRTS_EXCEPTION, message);
	expect_fault(test, ada_via(relay_to_share, 0) - 1000, KRTS_EXCEPTION, message);
	/* Ada's own call has none, so nothing is added. */
	expect_fault(test, ada_via(ada_share, 0), KRTS_EXCEPTION, message);
}

/* Little lies between these handlers and the top of their stack. */
static void ada_can_be_called_at_the_top_of_an_interrupt_stack(struct kunit *test)
{
	struct irq_work work = IRQ_WORK_INIT_HARD(ada_tick);

	ada_ticks = 0;
	irq_work_queue(&work);
	irq_work_sync(&work);
	KUNIT_EXPECT_EQ(test, ada_ticks, 1);
	for (unsigned int cpu = 0; cpu < num_online_cpus(); cpu++)
		smp_call_function_single(cpu, (void *)ada_tick, NULL, true);
	KUNIT_EXPECT_EQ(test, ada_ticks, 1 + (int)num_online_cpus());
}

static int flag(bool on)
{
	return on ? 100 + on : 0;
}

static long after_wide(__int128 wide, long next)
{
	return (long)(wide >> 64) + next;
}

static long sum(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j, long k,
		long l, long m, long n, struct big big, s8 last)
{
	return a + b + c + d + e + f + g + h + i + j + k + l + m + n + 100 * big.w[39] + 1000 * last;
}

static int is_null(const char *text)
{
	return !text;
}

static int count_up(int *counter)
{
	return ++*counter;
}

static void krts_call_converts_as_a_plain_call_does(struct kunit *test)
{
	struct { unsigned int bits : 3; } fields = { 4 };
	typeof(flag) *pointer = flag;
	int counter = 0;

	KUNIT_EXPECT_EQ(test, krts_call(flag, 0x100), 101);
	KUNIT_EXPECT_EQ(test, krts_call(pointer, &counter), 101);
	KUNIT_EXPECT_EQ(test, krts_call(flag, fields.bits), 101);
	KUNIT_EXPECT_EQ(test, krts_call(after_wide, -1, 7), 6);
	KUNIT_EXPECT_EQ(test, krts_call(sum, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 8, two_ends, 4), 4321);
	KUNIT_EXPECT_EQ(test, krts_call(is_null, 0) * krts_call(is_null, 0UL) + krts_call(is_null, "text"), 1);
	KUNIT_EXPECT_EQ(test, krts_call(flag, krts_call(count_up, &counter)), 101);
	KUNIT_EXPECT_EQ(test, counter, 1);
}

static int with_a_faulty_argument(int divisor)
{
	return krts_call(flag, krts_div(1, divisor)) + 1000;
}

static void an_argument_is_outside_the_boundary(struct kunit *test)
{
	expect_fault(test, krts_call(with_a_faulty_argument, 0), KRTS_DIVISION_CHECK, "1 / divisor");
}

/* Defines a function that faults if its first argument is 0 or NULL. */
#define FAULTY(type, name, result, ...) \
	static type name(__VA_ARGS__) { krts_assert(first); return result; }

FAULTY(struct big, fill, two_ends, int first)
FAULTY(struct pair, both, ((struct pair){ 6, 7 }), int first)
FAULTY(__int128, widen, -1, int first)
FAULTY(bool, allowed, true, int first)
FAULTY(loff_t, seek, 6, int first)
FAULTY(size_t, size, 6, int first)
FAULTY(const char *, find, "found", int first)
FAULTY(void, act, (void)0, int first)
FAULTY(blk_status_t, queue, BLK_STS_OK, struct blk_mq_hw_ctx *first, const struct blk_mq_queue_data *data)
FAULTY(vm_fault_t, fault, 0, struct vm_fault *first)
FAULTY(__poll_t, poll, 0, struct file *first, struct poll_table_struct *table)
FAULTY(struct dentry *, look_up, NULL, struct inode *first, struct dentry *dentry, unsigned int flags)
FAULTY(int, notify, NOTIFY_OK, struct notifier_block *first, unsigned long event, void *data)

static noinline long last_word(int first)
{
	return krts_call(fill, first).w[39];
}

static void krts_call_returns_a_large_struct(struct kunit *test)
{
	KUNIT_EXPECT_EQ(test, last_word(1), 3);
	EXPECT_FAULT(test, last_word(0) == 0);
}

static void krts_call_returns_any_type(struct kunit *test)
{
	KUNIT_EXPECT_TRUE(test, is_pair(krts_call(both, 1), 6, 7));
	KUNIT_EXPECT_TRUE(test, krts_call(widen, 1) == -1);
	KUNIT_EXPECT_STREQ(test, krts_call(find, 1), "found");
	KUNIT_EXPECT_EQ(test, krts_call(act, 1), 0);
	KUNIT_EXPECT_TRUE(test, krts_call_or(7, size, 1) == 6);

	EXPECT_FAULT(test, is_pair(krts_call(both, 0), 0, 0));
	EXPECT_FAULT(test, krts_call(widen, 0) == 0);
	EXPECT_FAULT(test, !krts_call(allowed, 0));
	EXPECT_FAULT(test, krts_call(size, 0) == 0);
	EXPECT_FAULT(test, !krts_call(find, 0));
	EXPECT_FAULT(test, krts_call(act, 0) < 0);
	EXPECT_FAULT(test, krts_call(seek, 0) < 0);
	EXPECT_FAULT(test, krts_call_or(7, size, 0) == 7);
}

static void krts_call_knows_the_kernels_callbacks(struct kunit *test)
{
	EXPECT_FAULT(test, krts_call(queue, NULL, NULL) == BLK_STS_IOERR);
	EXPECT_FAULT(test, krts_call(fault, NULL) == VM_FAULT_SIGBUS);
	EXPECT_FAULT(test, krts_call(poll, NULL, NULL) == (EPOLLERR | EPOLLHUP));
	EXPECT_FAULT(test, IS_ERR(krts_call(look_up, NULL, NULL, 0)));
	EXPECT_FAULT(test, krts_call(notify, NULL, 0, NULL) < 0);
}

static __noreturn void give_up(int code)
{
	krts_raise(KRTS_RANGE_CHECK, code);
}

static __attribute_const__ int twice(int n)
{
	return krts_mul(n, 2);
}

static struct reading { const int value; } read_once(int value)
{
	return (struct reading){ value };
}

static void what_is_true_of_the_function_need_not_be_of_the_call(struct kunit *test)
{
	struct krts_occurrence caught;

	KUNIT_EXPECT_EQ(test, krts_try(&caught, give_up, 1), -ERANGE);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, twice, INT_MAX), -EOVERFLOW);
	KUNIT_EXPECT_EQ(test, krts_try(&caught, twice, 1), 2);
	krts_try(&caught, twice, INT_MAX);
	KUNIT_EXPECT_TRUE(test, krts_caught(&caught, &krts_constraint_error));
	KUNIT_EXPECT_TRUE(test, krts_call(read_once, 3).value == 3);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(adas_arguments_arrive_whole),
	KUNIT_CASE(adas_results_are_safe_after_a_fault),
	KUNIT_CASE(a_poll_that_faults_does_not_spin),
	KUNIT_CASE(a_tail_call_from_c_has_a_boundary),
	KUNIT_CASE(ada_can_be_called_at_the_top_of_an_interrupt_stack),
	KUNIT_CASE(krts_call_converts_as_a_plain_call_does),
	KUNIT_CASE(an_argument_is_outside_the_boundary),
	KUNIT_CASE(krts_call_returns_a_large_struct),
	KUNIT_CASE(krts_call_returns_any_type),
	KUNIT_CASE(krts_call_knows_the_kernels_callbacks),
	KUNIT_CASE(what_is_true_of_the_function_need_not_be_of_the_call),
	{}
};

SUITE(gate, cases);
