// SPDX-License-Identifier: GPL-2.0
/* Calls whichever clients are loaded, from every context, and judges what they return. */
#include <asm/apic.h>
#include <asm/nmi.h>
#include <linux/delay.h>
#include <linux/hash.h>
#include <linux/interrupt.h>
#include <linux/kthread.h>
#include <linux/module.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

#include "hub.h"

static unsigned int seed;
module_param(seed, uint, 0444);

enum outcome { DONE, FAULTED, STARVED, REFUSED, WRONG, OUTCOMES };

static struct slot {
	const char *name;
	unsigned int calls_for_a_fault;	/* a client in Ada must be loaded again after one */
	act_fn *act;
	atomic_t callers;
	atomic_long_t counts[LEVELS][OUTCOMES];
} slots[CLIENTS] = { { "c", 8 }, { "zfp", 2000 }, { "jorvik", 2000 } };

static struct driver {
	struct task_struct *thread;
	struct hrtimer timer;
} drivers[3];

static u32 next_random(void)
{
	static atomic_t count;
	u32 n = __hash_32(atomic_inc_return(&count)) ^ seed;

	n = __hash_32(n ^ n >> 16);
	return n ^ n >> 15;
}

void soak_offer(enum client client, act_fn *act)
{
	xchg(&slots[client].act, act);
}
EXPORT_SYMBOL_GPL(soak_offer);

void soak_withdraw(enum client client)
{
	xchg(&slots[client].act, NULL);
	while (atomic_read_acquire(&slots[client].callers))
		usleep_range(200, 400);
}
EXPORT_SYMBOL_GPL(soak_withdraw);

static enum outcome judge(int result, bool must_fault)
{
	if (result == -EIO || result == -ENXIO || result == -ESHUTDOWN || result == -EINTR)
		return REFUSED;
	if (result == -ENOMEM)
		return STARVED;
	if (must_fault)
		return result < 0 ? FAULTED : WRONG;
	return result ? WRONG : DONE;
}

/* Returns whether the client did anything. */
static noinline bool call_a_client(enum level level)
{
	struct slot *slot = &slots[next_random() % CLIENTS];
	/* Interrupts make fewer calls, but should have their share of the faults. */
	bool must_fault = !(next_random() % (level == TASK ? slot->calls_for_a_fault :
							     slot->calls_for_a_fault / 8 + 7));
	enum outcome outcome = REFUSED;
	u32 its_seed = next_random();
	act_fn *act;

	if (!READ_ONCE(slot->act))
		return false;
	atomic_inc_return(&slot->callers);
	act = READ_ONCE(slot->act);
	if (act) {
		int result = act(its_seed, level, must_fault);

		outcome = judge(result, must_fault);
		WARN(outcome == WRONG, "%s gave %d for seed %u at level %d, with must_fault %d\n",
		     slot->name, result, its_seed, level, must_fault);
	}
	atomic_dec_return(&slot->callers);
	atomic_long_inc(&slot->counts[level][outcome]);
	return outcome != REFUSED;
}

static void in_tasklet(struct tasklet_struct *tasklet)
{
	call_a_client(SOFTIRQ);
}

static DECLARE_TASKLET(tasklet, in_tasklet);

static int in_an_nmi(unsigned int type, struct pt_regs *regs)
{
	call_a_client(NMI);
	return NMI_HANDLED;
}

static enum hrtimer_restart in_timer(struct hrtimer *timer)
{
	u32 choice = next_random();

	if (choice % 3 == 0)
		tasklet_schedule(&tasklet);
	else if (choice % 3 == 1)
		call_a_client(HARDIRQ);
	else
		apic->send_IPI_mask(cpumask_of(cpumask_nth(choice / 3 % num_online_cpus(), cpu_online_mask)),
				    NMI_VECTOR);
	return HRTIMER_NORESTART;
}

/* The timer is set to fall inside this call, or a later one. */
static void call_and_interrupt(struct hrtimer *timer)
{
	if (!hrtimer_active(timer))
		hrtimer_start(timer, next_random() % (2 * NSEC_PER_MSEC), HRTIMER_MODE_REL_HARD);
	if (!call_a_client(TASK) && !(next_random() % 16))
		usleep_range(500, 1000);
	cond_resched();
}

static int drive(void *timer)
{
#ifdef CONFIG_FAULT_INJECTION
	current->make_it_fail = 1;
#endif
	set_user_nice(current, 8);
	while (!kthread_should_stop())
		call_and_interrupt(timer);
	hrtimer_cancel(timer);
	return 0;
}

static int show(struct seq_file *file, void *unused)
{
	static const char * const levels[] = { "task", "softirq", "hardirq", "NMI" };

	for (const struct slot *slot = slots; slot < slots + CLIENTS; slot++) {
		for (enum level level = 0; level < LEVELS; level++) {
			seq_printf(file, "%s %s", slot->name, levels[level]);
			for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
				seq_printf(file, " %ld", atomic_long_read(&slot->counts[level][outcome]) *
					   (outcome == DONE ? OPERATIONS : 1));
			seq_putc(file, '\n');
		}
	}
	return 0;
}

static int open_counts(struct inode *inode, struct file *file)
{
	return single_open(file, show, NULL);
}

/* A process that writes goes on calling until it is killed. */
static ssize_t join_in(struct file *file, const char __user *from, size_t count, loff_t *position)
{
	while (!fatal_signal_pending(current)) {
		if (!call_a_client(TASK))
			usleep_range(1000, 2000);
		cond_resched();
	}
	return -EINTR;
}

static const struct proc_ops operations = {
	.proc_open = open_counts, .proc_read = seq_read, .proc_write = join_in,
	.proc_release = single_release,
};

static void hub_stop(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(drivers); i++)
		if (!IS_ERR_OR_NULL(drivers[i].thread))
			kthread_stop(drivers[i].thread);
	tasklet_kill(&tasklet);
	remove_proc_entry("soak", NULL);
	/* For an NMI that is still on its way. */
	msleep(100);
	unregister_nmi_handler(NMI_LOCAL, "soak");
}
module_exit(hub_stop);

static int __init hub_start(void)
{
	int error = register_nmi_handler(NMI_LOCAL, in_an_nmi, 0, "soak");

	if (error)
		return error;
	WARN_ON(!proc_create("soak", 0600, NULL, &operations));
	for (size_t i = 0; i < ARRAY_SIZE(drivers); i++) {
		hrtimer_init(&drivers[i].timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL_HARD);
		drivers[i].timer.function = in_timer;
		drivers[i].thread = kthread_run(drive, &drivers[i].timer, "soak");
		WARN_ON(IS_ERR(drivers[i].thread));
	}
	return 0;
}
module_init(hub_start);

MODULE_DESCRIPTION("Drives the clients of the soak");
MODULE_LICENSE("GPL");
