// SPDX-License-Identifier: GPL-2.0
/* The suites share one client, which each case gets freshly started. */
#include <linux/interrupt.h>
#include <linux/irq_work.h>

#ifdef CONFIG_X86
#include <asm/apic.h>
#include <asm/nmi.h>
#endif

#include "exercise.h"
#include "support.h"

struct krts_fault seen;
atomic_t unclaimed_faults;

KRTS_CLIENT();

void remember_fault(const struct krts_fault *fault)
{
	seen = *fault;
	atomic_inc(&unclaimed_faults);
}

int restart_with(const struct krts_client *settings)
{
	struct krts_client *client = &krts_this_client;

	krts_client_finish(client);
	/* A real library is elaborated once for each load. */
	krts_ada_library.state = KRTS_ADA_FRESH;
	client->elaborate = settings->elaborate;
	client->finalize = settings->finalize;
	client->with = settings->with;
	client->tasks = settings->tasks;
	client->non_preemptive = settings->non_preemptive || !preempt_model_preemptible();
	client->stack_size = settings->stack_size;
	client->heap_quota = settings->heap_quota;
	client->allocate_only_in_elaboration = settings->allocate_only_in_elaboration;
	client->last_chance = settings->last_chance ?: remember_fault;
	return krts_client_start(client);
}

/* @result is a boundary's. Afterwards the client runs again, with the same settings. */
void expect_fault(struct kunit *test, long result, enum krts_fault_kind kind, const char *message)
{
	KUNIT_EXPECT_STREQ(test, seen.message, message);
	KUNIT_EXPECT_EQ(test, atomic_xchg(&unclaimed_faults, 0), 1);
	KUNIT_EXPECT_EQ(test, seen.kind, kind);
	KUNIT_EXPECT_EQ(test, result, seen.error);
	KUNIT_EXPECT_EQ(test, restart_with(&krts_this_client), 0);
}

bool is_wiped(const void *start, size_t size)
{
	for (size_t i = 0; i < size; i += sizeof(long))
		if (READ_ONCE_NOCHECK(*(unsigned long *)(start + i)))
			return false;
	return true;
}

int case_init(struct kunit *test)
{
	atomic_set(&unclaimed_faults, 0);
	seen.message[0] = '\0';
	return restart();
}

void case_exit(struct kunit *test)
{
	krts_client_finish(&krts_this_client);
	KUNIT_EXPECT_EQ(test, atomic_read(&unclaimed_faults), 0);
	KUNIT_EXPECT_FALSE(test, has_anything_open());
}

static struct {
	long (*function)(long argument);
	long argument;
	long result;
	bool pending;
} request;

static void serve(void)
{
	request.result = request.function(request.argument);
	/* Publishes the result to run_in(). */
	smp_store_release(&request.pending, false);
}

static void serve_tasklet(struct tasklet_struct *tasklet)
{
	serve();
}

static void serve_irq_work(struct irq_work *work)
{
	serve();
}

static void interrupt_with(struct irq_work *work)
{
	irq_work_queue(work);
	irq_work_sync(work);
}

#ifdef CONFIG_X86
static int serve_nmi(unsigned int type, struct pt_regs *regs)
{
	if (!READ_ONCE(request.pending))
		return NMI_DONE;
	serve();
	return NMI_HANDLED;
}

static void interrupt_with_nmi(void)
{
	if (WARN_ON(register_nmi_handler(NMI_LOCAL, serve_nmi, 0, "krts_kunit")))
		return;
	apic->send_IPI_mask(cpumask_of(get_cpu()), NMI_VECTOR);
	put_cpu();
	while (READ_ONCE(request.pending))
		cond_resched();
	unregister_nmi_handler(NMI_LOCAL, "krts_kunit");
}
#else
/* A module cannot ask for a real one here, so an interrupt counts itself as one. */
static void serve_nmi(struct irq_work *work)
{
	__preempt_count_add(NMI_OFFSET);
	serve();
	__preempt_count_sub(NMI_OFFSET);
}

static void interrupt_with_nmi(void)
{
	static struct irq_work work = IRQ_WORK_INIT_HARD(serve_nmi);

	interrupt_with(&work);
}
#endif

long run_in(enum level level, long (*function)(long argument), long argument)
{
	static struct irq_work hard = IRQ_WORK_INIT_HARD(serve_irq_work);
	static struct irq_work threadable = IRQ_WORK_INIT(serve_irq_work);
	static DECLARE_TASKLET(tasklet, serve_tasklet);

	request.function = function;
	request.argument = argument;
	WRITE_ONCE(request.pending, true);
	if (level == SOFTIRQ) {
		local_bh_disable();
		tasklet_schedule(&tasklet);
		local_bh_enable();
		tasklet_kill(&tasklet);
	} else if (level == NMI) {
		interrupt_with_nmi();
	} else {
		interrupt_with(level == HARDIRQ ? &hard : &threadable);
	}
	/* Pairs with serve(). */
	while (smp_load_acquire(&request.pending))
		cond_resched();
	return request.result;
}

static struct {
	bool (*work)(unsigned int index);
	atomic_t successes;
	atomic_t absent;
	struct completion met;
	struct completion ended;
} crew;

bool meet_the_crew(void)
{
	if (atomic_dec_and_test(&crew.absent))
		complete_all(&crew.met);
	return wait_for_completion_timeout(&crew.met, 100 * HZ);
}

static int crew_thread(void *index)
{
	if (crew.work((unsigned long)index))
		atomic_inc(&crew.successes);
	kthread_complete_and_exit(&crew.ended, 0);
}

int run_in_threads(unsigned int count, bool (*work)(unsigned int index))
{
	unsigned int started = 0;

	crew.work = work;
	atomic_set(&crew.successes, 0);
	atomic_set(&crew.absent, count);
	init_completion(&crew.met);
	init_completion(&crew.ended);
	for (unsigned long i = 0; i < count; i++)
		started += !IS_ERR(kthread_run(crew_thread, (void *)i, "krts_crew"));
	while (started--)
		wait_for_completion(&crew.ended);
	return count - atomic_read(&crew.successes);
}

bool has_anything_open(void)
{
	const struct krts_anchor *anchor = krts_anchor();

	return anchor->boundary || anchor->cleanups || anchor->foreign || anchor->stack;
}
