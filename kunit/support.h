/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_KUNIT_SUPPORT_H
#define _KRTS_KUNIT_SUPPORT_H

#include <krts/krts.h>
#include <linux/delay.h>
#include <linux/kthread.h>
#include <linux/prandom.h>

#if IS_ENABLED(CONFIG_KUNIT)
#include <kunit/test.h>
#else
#include "standalone.h"
#endif

#define SEED 1815

/* What the client's last-chance handler saw last. */
extern struct krts_fault seen;

/* Faults that the handler saw and no test has yet accounted for. A case must leave none. */
extern atomic_t unclaimed_faults;

void remember_fault(const struct krts_fault *fault);
int restart_with(const struct krts_client *settings);
void expect_fault(struct kunit *test, long result, enum krts_fault_kind kind, const char *message);

/* Finishes the client, and starts it with these settings. */
#define restart(...) ({								\
	static const struct krts_client __settings = { __VA_ARGS__ };		\
	restart_with(&__settings);						\
})

/* Also checks the length, and the NUL after it. */
#define EXPECT_TEXT(test, string, expected) do {				\
	struct krts_string __actual = (string);					\
										\
	KUNIT_EXPECT_STREQ(test, __actual.data, expected);			\
	KUNIT_EXPECT_EQ(test, __actual.length, strlen(expected));		\
} while (0)

enum level { SOFTIRQ, HARDIRQ, THREADABLE_IRQ, NMI };

/* Interrupts this CPU with the function, and returns its result. */
long run_in(enum level level, long (*function)(long argument), long argument);

/* Runs work(0) to work(count - 1) in a thread each. Returns how many did not return true. */
int run_in_threads(unsigned int count, bool (*work)(unsigned int index));

/* In each of those threads, waits until all have called it. Returns false if they do not. */
bool meet_the_crew(void);

/* In this thread: a boundary, a scope, a mark or a clean-up. */
bool has_anything_open(void);

int case_init(struct kunit *test);
void case_exit(struct kunit *test);

/* Reads memory that has been released, which KASAN would report. */
bool is_wiped(const void *start, size_t size);

#define NEED_INIT_ON_FREE(test) do {					\
	if (!want_init_on_free())					\
		kunit_skip(test, "needs init_on_free");			\
} while (0)

#define SUITE(id, cases)							\
	struct kunit_suite id##_suite = {					\
		.name = "krts-" #id, .init = case_init, .exit = case_exit,	\
		.test_cases = cases,						\
	}

extern struct kunit_suite ada_suite, boundary_suite, check_suite, context_suite, elaborate_suite,
			  headers_suite, heap_suite, last_chance_suite, no_memory_suite, pool_suite,
			  exception_suite, record_suite, stack_suite, text_suite, task_suite,
			  protected_suite, gate_suite, handler_suite, owner_suite, vacate_suite;

#endif
