// SPDX-License-Identifier: GPL-2.0
/* Calls a client for the kernel, in a way that lets the entrance be closed under the callers. */
#include <krts/boundary.h>
#include <linux/delay.h>
#include <linux/sched/signal.h>

#include "../task/master.h"
#include "visitors.h"

struct visit {
	struct list_head link;
	struct task_struct *thread;
};

/* Those that are open, since a thread that dies does not know which it is in. */
static LIST_HEAD(entrances);
static DEFINE_RAW_SPINLOCK(entrances_lock);

void krts_visitors_open(struct krts_visitors *visitors, struct krts_master *master)
{
	*visitors = (struct krts_visitors){ master, .visits = LIST_HEAD_INIT(visitors->visits) };
	raw_spin_lock_init(&visitors->lock);
	raw_spin_lock(&entrances_lock);
	list_add(&visitors->link, &entrances);
	raw_spin_unlock(&entrances_lock);
}

/* The quick boundary calls only by name. This jumps on, so Ada finds itself right inside it. */
static noinline notrace long relay(long a, long b, long c, long d,
				   long (*function)(long, long, long, long))
{
	return function(a, b, c, d);
}

static noinline long visit_listed(long a, long b, long c, long d, void *function,
				  struct krts_visitors *visitors)
{
	struct visit visit = { .thread = current };
	long result;

	raw_spin_lock(&visitors->lock);
	if (unlikely(krts_is_closed(visitors))) {
		raw_spin_unlock(&visitors->lock);
		return -ENODEV;
	}
	list_add(&visit.link, &visitors->visits);
	raw_spin_unlock(&visitors->lock);

	result = __krts_call(a, b, c, d, 0, 0, visitors->master->client, function);

	raw_spin_lock(&visitors->lock);
	list_del(&visit.link);
	raw_spin_unlock(&visitors->lock);
	return result;
}

/* The lock keeps the thread here for as long as it is being hurried. */
static __cold noinline long leave_closed(long result, struct krts_visitors *visitors)
{
	raw_spin_lock(&visitors->lock);
	atomic_long_set(&visitors->first, KRTS_CLOSED);
	raw_spin_unlock(&visitors->lock);
	return result;
}

/* Returns as krts_call() does, or -ENODEV once it is closed. */
notrace long krts_visit(long a, long b, long c, long d, void *function,
			struct krts_visitors *visitors)
{
	long thread = 0, result;

	if (unlikely(!atomic_long_try_cmpxchg_acquire(&visitors->first, &thread, (long)current)))
		return visit_listed(a, b, c, d, function, visitors);
	result = krts_cross(visitors->master->client, relay, true, a, b, c, d, (long)function, 0);
	thread = (long)current;
	if (unlikely(!atomic_long_try_cmpxchg_release(&visitors->first, &thread, 0)))
		return leave_closed(result, visitors);
	return result;
}

static struct task_struct *thread_in(long first)
{
	return (struct task_struct *)(first & ~KRTS_CLOSED);
}

bool krts_is_visiting(struct krts_visitors *visitors)
{
	bool found = thread_in(atomic_long_read(&visitors->first)) == current;
	struct visit *visit;

	raw_spin_lock(&visitors->lock);
	list_for_each_entry(visit, &visitors->visits, link)
		found |= visit->thread == current;
	raw_spin_unlock(&visitors->lock);
	return found;
}

static void forget_current(struct krts_visitors *visitors)
{
	struct visit *visit, *next;

	raw_spin_lock(&visitors->lock);
	if (thread_in(atomic_long_read(&visitors->first)) == current) {
		atomic_long_and(KRTS_CLOSED, &visitors->first);
		visitors->deaths++;
	}
	list_for_each_entry_safe(visit, next, &visitors->visits, link) {
		if (visit->thread != current)
			continue;
		list_del(&visit->link);
		visitors->deaths++;
	}
	raw_spin_unlock(&visitors->lock);
}

/* For a thread that is dying. */
void krts_visitors_forget_current(void)
{
	struct krts_visitors *visitors;

	raw_spin_lock(&entrances_lock);
	list_for_each_entry(visitors, &entrances, link)
		forget_current(visitors);
	raw_spin_unlock(&entrances_lock);
}

/* The flag ends any interruptible wait of the kernel's. The restarted call finds this closed. */
static void hurry(struct krts_master *master, struct task_struct *thread)
{
	krts_outsider_evict(master, thread);
	if (thread->flags & PF_KTHREAD)
		return;
	set_tsk_thread_flag(thread, TIF_NOTIFY_SIGNAL);
	wake_up_process(thread);
}

/* Returns when all have left. They are hurried again and again, as one may not be waiting yet. */
void krts_visitors_close(struct krts_visitors *visitors)
{
	for (;; msleep(20)) {
		struct task_struct *first;
		struct visit *visit;
		bool is_empty;

		raw_spin_lock(&visitors->lock);
		first = thread_in(atomic_long_fetch_or(KRTS_CLOSED, &visitors->first));
		is_empty = !first && list_empty(&visitors->visits);
		if (first)
			hurry(visitors->master, first);
		list_for_each_entry(visit, &visitors->visits, link)
			hurry(visitors->master, visit->thread);
		raw_spin_unlock(&visitors->lock);
		if (is_empty)
			break;
	}
	raw_spin_lock(&entrances_lock);
	list_del(&visitors->link);
	raw_spin_unlock(&entrances_lock);
}
