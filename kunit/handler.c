// SPDX-License-Identifier: GPL-2.0
/* Timing events, and the handlers of an interrupt that has no hardware. */
#include <linux/irq.h>

#include "cast.h"

static struct krts_suspension fired;
static struct krts_event events[4];

static void ring(void *name, struct krts_event *event)
{
	note(in_hardirq() && ktime_get() >= event->time ? (long)name : '?');
	if (event == &events[3])
		krts_set_true(&fired);
}

static void events_fire_by_time_and_then_in_order(struct kunit *test)
{
	ktime_t soon = krts_time_after(NSEC_PER_SEC / 2);

	KUNIT_EXPECT_FALSE(test, krts_event_set(&events[3], soon + 1, ring, (void *)'d'));
	KUNIT_EXPECT_FALSE(test, krts_event_set(&events[0], KTIME_MAX, ring, (void *)'?'));
	krts_event_set(&events[2], soon, ring, (void *)'c');
	krts_event_set(&events[1], soon, ring, (void *)'?');
	KUNIT_EXPECT_TRUE(test, krts_event_set(&events[0], soon, ring, (void *)'a'));
	KUNIT_EXPECT_TRUE(test, krts_event_cancel(&events[1]));
	KUNIT_EXPECT_EQ(test, krts_suspend_until_true(&fired), 0);
	KUNIT_EXPECT_STREQ(test, notes(), "cad");
	KUNIT_EXPECT_FALSE(test, krts_event_cancel(&events[0]));
}

static atomic_t repeats;

static void repeat(void *unused, struct krts_event *event)
{
	if (atomic_inc_return(&repeats) == 20)
		krts_set_true(&fired);
	krts_event_set(event, 0, repeat, NULL);
}

static void an_event_that_sets_itself_can_be_ended(struct kunit *test)
{
	int count;

	for (int by_finishing = 0; by_finishing < 2; by_finishing++) {
		atomic_set(&repeats, 0);
		krts_event_set(&events[0], 0, repeat, NULL);
		KUNIT_EXPECT_EQ(test, krts_suspend_until_true(&fired), 0);
		if (by_finishing)
			krts_client_finish(&krts_this_client);
		else
			krts_event_cancel_sync(&events[0]);
		count = atomic_read(&repeats);
		msleep(20);
		KUNIT_EXPECT_EQ(test, atomic_read(&repeats), count);
		KUNIT_EXPECT_FALSE(test, krts_event_cancel(&events[0]));
	}
}

static struct krts_protected device = { .ceiling = KRTS_INTERRUPT_PRIORITY };

static irqreturn_t serve(void *divisor)
{
	krts_protect(&device);
	note(in_hardirq() ? '0' + krts_div(1, (long)divisor) : '?');
	return IRQ_HANDLED;
}

static void fail(void *divisor, struct krts_event *event)
{
	serve(divisor);
}

static void a_fault_in_an_event_ends_a_wait(struct kunit *test)
{
	krts_event_set(&events[0], 0, fail, NULL);
	KUNIT_EXPECT_EQ(test, krts_suspend_until_true(&fired), -EIO);
	krts_event_cancel_sync(&events[0]);
	KUNIT_EXPECT_STREQ(test, seen.context, "hardirq");
	expect_fault(test, -EDOM, KRTS_DIVISION_CHECK, "1 / (long)divisor");
}

static long raise_irq(long irq)
{
	return generic_handle_irq(irq);
}

static void handlers_go_with_their_client(struct kunit *test)
{
	static struct krts_interrupt good = { serve, (void *)1, IRQF_NO_THREAD };
	static struct krts_interrupt bad = { serve, NULL, IRQF_NO_THREAD };
	int irq = irq_alloc_desc(NUMA_NO_NODE);

	if (irq < 0)
		kunit_skip(test, "this kernel has no spare interrupt");
	irq_set_chip_and_handler(irq, &dummy_irq_chip, handle_simple_irq);
	irq_clear_status_flags(irq, IRQ_NOREQUEST);

	KUNIT_EXPECT_EQ(test, krts_interrupt_attach(&good, irq), 0);
	KUNIT_EXPECT_EQ(test, krts_interrupt_attach(&good, irq), -EBUSY);
	run_in(HARDIRQ, raise_irq, irq);
	krts_interrupt_detach(&good);
	krts_interrupt_detach(&good);
	KUNIT_EXPECT_FALSE(test, irq_has_action(irq));
	KUNIT_EXPECT_STREQ(test, notes(), "1");

	KUNIT_EXPECT_EQ(test, krts_interrupt_attach(&bad, irq), 0);
	run_in(HARDIRQ, raise_irq, irq);
	KUNIT_EXPECT_TRUE(test, irqd_irq_disabled(irq_get_irq_data(irq)));
	expect_fault(test, -EDOM, KRTS_DIVISION_CHECK, "1 / (long)divisor");

	KUNIT_EXPECT_EQ(test, krts_interrupt_attach(&good, irq), 0);
	run_in(HARDIRQ, raise_irq, irq);
	KUNIT_EXPECT_STREQ(test, notes(), "1");
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_FALSE(test, irq_has_action(irq));
	irq_free_desc(irq);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(events_fire_by_time_and_then_in_order),
	KUNIT_CASE(an_event_that_sets_itself_can_be_ended),
	KUNIT_CASE(a_fault_in_an_event_ends_a_wait),
	KUNIT_CASE(handlers_go_with_their_client),
	{}
};

SUITE(handler, cases);
