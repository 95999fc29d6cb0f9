// SPDX-License-Identifier: GPL-2.0
/* A client that does what is written to /proc/probe. The write returns the errno. */
#include <krts/krts.h>
#include <linux/delay.h>
#include <linux/proc_fs.h>

static DEFINE_SPINLOCK(lock);
static bool waiting, cycle;
static int refuse;
static unsigned long stack_size;
module_param(waiting, bool, 0644);
module_param(cycle, bool, 0);
module_param(refuse, int, 0);
module_param(stack_size, ulong, 0);

static noinline int probe_check(int n)
{
	return krts_check_range(n, 0, 9);
}

static noinline int probe_descend(int depth, int n)
{
	int result = depth ? probe_descend(depth - 1, n) : probe_check(n);

	barrier();
	return result;
}

static int succeed(void)
{
	return 0;
}

static int use_memory(void)
{
	krts_stack_alloc(1234);
	krts_free(krts_alloc(5000));
	return !krts_alloc(300);
}

static int fault(void)
{
	return probe_descend(5, 10);
}

static int descend(void)
{
	return probe_descend(5, 0);
}

/* Gives the test time to turn a tracer on or off inside the boundary. */
static int wait_then_fault(void)
{
	WRITE_ONCE(waiting, true);
	while (READ_ONCE(waiting))
		msleep(20);
	return fault();
}

static void fault_again(void *unused)
{
	fault();
}

/* Each clean-up is one more fault. */
static noinline int pile_up(int count)
{
	krts_on_fault(fault_again, NULL);
	return count > 1 ? pile_up(count - 1) : fault();
}

static int flood(void)
{
	return pile_up(49);
}

static int hold_spinlock(void)
{
	spin_lock(&lock);
	fault();
	spin_unlock(&lock);
	return 0;
}

static int hold_rcu(void)
{
	rcu_read_lock();
	fault();
	rcu_read_unlock();
	return 0;
}

static int disable_irqs(void)
{
	local_irq_disable();
	fault();
	local_irq_enable();
	return 0;
}

static int free_twice(void)
{
	void *block = krts_alloc(100);

	krts_free(block);
	krts_free(block);
	return 0;
}

static int print(void)
{
	char *line = memset(krts_stack_alloc(3000), 'x', 3000);

	krts_put_line("100%s%n");
	krts_put_line("");
	krts_put_line("two\nlines ", krts_bytes("a\0b", 3));
	krts_put_line("BUG: only text");
	krts_put_line(krts_bytes(line, 3000), "!");
	return 0;
}

static int restart(void)
{
	krts_client_finish(&krts_this_client);
	return krts_client_start(&krts_this_client);
}

static int act(const char *text)
{
	static const struct {
		const char *name;
		int (*function)(void);
	} inside[] = {
		{ "succeed", succeed }, { "use_memory", use_memory }, { "print", print },
		{ "wait_then_fault", wait_then_fault }, { "hold_spinlock", hold_spinlock },
		{ "hold_rcu", hold_rcu }, { "disable_irqs", disable_irqs },
		{ "free_twice", free_twice }, { "flood", flood }, { "fault_by_pointer", fault },
		{ "descend", descend },
	};

	for (size_t i = 0; i < ARRAY_SIZE(inside); i++)
		if (sysfs_streq(text, inside[i].name))
			return krts_call(inside[i].function);
	if (sysfs_streq(text, "fault"))
		return krts_call(fault);
	if (sysfs_streq(text, "no_boundary"))
		return fault();
	if (sysfs_streq(text, "no_scope"))
		return !krts_stack_alloc(1);
	return sysfs_streq(text, "restart") ? restart() : -EINVAL;
}

static ssize_t act_write(struct file *file, const char __user *from, size_t count, loff_t *offset)
{
	char text[32] = {};

	if (copy_from_user(text, from, min(count, sizeof(text) - 1)))
		return -EFAULT;
	return act(text) ?: count;
}

static const struct proc_ops act_operations = { .proc_write = act_write };

static int first_up(void)
{
	krts_put_line("first up");
	return 0;
}

static void first_down(void)
{
	krts_put_line("first down");
}

static int second_up(void)
{
	return refuse > 0 ? probe_check(refuse) : refuse;
}

static struct krts_unit egg;
static KRTS_UNIT(hen, .with = KRTS_UNITS(&egg));
static KRTS_UNIT(egg, .with = KRTS_UNITS(&hen));
static KRTS_UNIT(first, .elaborate = first_up, .finalize = first_down);
static KRTS_UNIT(second, .elaborate = second_up, .with = KRTS_UNITS(&first));

KRTS_CLIENT(.with = KRTS_UNITS(&second));

static int __init probe_init(void)
{
	int error;

	if (cycle)
		krts_this_client.with = hen.with;
	krts_this_client.stack_size = stack_size;
	error = krts_client_start(&krts_this_client);
	if (!error && !proc_create("probe", 0200, NULL, &act_operations)) {
		krts_client_finish(&krts_this_client);
		error = -ENOMEM;
	}
	return error;
}
module_init(probe_init);

static void __exit probe_exit(void)
{
	remove_proc_entry("probe", NULL);
	krts_client_finish(&krts_this_client);
}
module_exit(probe_exit);

MODULE_DESCRIPTION("A client for guest scenarios");
MODULE_LICENSE("GPL");
