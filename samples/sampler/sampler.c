// SPDX-License-Identifier: GPL-2.0
/* A periodic task takes readings, and a sporadic one logs the mean of every ten. */
#include <krts/krts.h>

#define PERIOD (10 * NSEC_PER_MSEC)
#define BATCH 10

static struct {
	struct krts_protected lock;
	int sum, count;
	int mean;
	bool is_ready;
} readings = { .lock = { .ceiling = 20 } };

static void put(int reading)
{
	krts_protect(&readings.lock);
	readings.sum = krts_add(readings.sum, reading);
	if (++readings.count < BATCH)
		return;
	readings.mean = readings.sum / BATCH;
	readings.is_ready = true;
	readings.sum = readings.count = 0;
}

static bool is_ready(struct krts_entry *entry)
{
	return readings.is_ready;
}

static int take_mean(struct krts_entry *entry, void *mean)
{
	*(int *)mean = readings.mean;
	readings.is_ready = false;
	return 0;
}

static struct krts_entry take = { &readings.lock, is_ready, take_mean };

/* Each release time follows from the last, so lateness does not add up. */
static void produce(void *unused)
{
	ktime_t next = krts_clock();
	int reading = 0;

	do {
		put(reading);
		reading = (reading + 2) % 1000;
		next += PERIOD;
	} while (!krts_delay_until(next));
}

static void consume(void *unused)
{
	int mean;

	while (!krts_entry_call(&take, &mean))
		krts_put_line("mean ", mean);
}

static KRTS_TASK(producer, .body = produce, .priority = 20);
static KRTS_TASK(consumer, .body = consume, .priority = 10);

KRTS_MODULE(.tasks = KRTS_TASKS(&producer, &consumer));
MODULE_DESCRIPTION("krts sample: a periodic producer and a sporadic consumer");
MODULE_LICENSE("GPL");
