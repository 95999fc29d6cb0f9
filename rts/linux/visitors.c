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

void krts_visitors_init(struct krts_visitors *visitors, struct krts_master *master)
{
	*visitors = (struct krts_visitors){ master, .visits = LIST_HEAD_INIT(visitors->visits) };
	spin_lock_init(&visitors->lock);
}

/* The quick boundary calls only by name. This jumps on, so Ada finds itself right inside it. */
static noinline notrace long relay(long a, long b, long c, long d,
				   long (*function)(long, long, long, long))
{
	return function(a, b, c, d);
}

/* Returns as krts_call() does, or -ENODEV once it is closed. */
long krts_visit(long a, long b, long c, long d, void *function, struct krts_visitors *visitors)
{
	struct visit visit = { .thread = current };
	long result;

	spin_lock(&visitors->lock);
	if (unlikely(visitors->closed)) {
		spin_unlock(&visitors->lock);
		return -ENODEV;
	}
	list_add(&visit.link, &visitors->visits);
	spin_unlock(&visitors->lock);

	result = krts_cross(visitors->master->client, relay, true, a, b, c, d, (long)function, 0);

	spin_lock(&visitors->lock);
	list_del(&visit.link);
	spin_unlock(&visitors->lock);
	return result;
}

bool krts_is_visiting(struct krts_visitors *visitors)
{
	struct visit *visit;
	bool found = false;

	spin_lock(&visitors->lock);
	list_for_each_entry(visit, &visitors->visits, link)
		found |= visit->thread == current;
	spin_unlock(&visitors->lock);
	return found;
}

/* The flag ends any interruptible wait of the kernel's. The restarted call finds this closed. */
static void hurry(struct krts_master *master, struct task_struct *thread)
{
	krts_guest_evict(master, thread);
	if (thread->flags & PF_KTHREAD)
		return;
	set_tsk_thread_flag(thread, TIF_NOTIFY_SIGNAL);
	wake_up_process(thread);
}

/* Returns when all have left. They are hurried again and again, as one may not be waiting yet. */
void krts_visitors_close(struct krts_visitors *visitors)
{
	for (;; msleep(20)) {
		struct visit *visit;
		bool is_empty;

		spin_lock(&visitors->lock);
		visitors->closed = true;
		is_empty = list_empty(&visitors->visits);
		list_for_each_entry(visit, &visitors->visits, link)
			hurry(visitors->master, visit->thread);
		spin_unlock(&visitors->lock);
		if (is_empty)
			return;
	}
}
