// SPDX-License-Identifier: GPL-2.0
/* Work items and timers. Scheduling is under RCU, so that it is safe while one is removed. */
#include <krts/boundary.h>
#include <krts/work.h>
#include <linux/export.h>
#include <linux/kmemleak.h>
#include <linux/slab.h>

#include "../task/wait.h"
#include "../core/owner.h"
#include "../core/visitors.h"

/* Apart from the client's object, because a worker that dies in it keeps its address for ever. */
struct krts_job {
	struct delayed_work item;
	struct krts_work *work;
};

static void run_work(struct work_struct *item)
{
	struct krts_work *work = container_of(item, struct krts_job, item.work)->work;

	krts_visit((long)work->data, 0, 0, 0, work->function, &work->visitors);
}

static void run_timer(struct timer_list *timer)
{
	struct krts_work *work = container_of(timer, struct krts_work, timer);

	__krts_call((long)work->data, 0, 0, 0, 0, 0, work->visitors.master->client, work->function);
}

/* The tick that is under way counts for nothing. */
static unsigned long ticks_for(ktime_t delay)
{
	return delay <= 0 ? 0 : min_t(u64, DIV_ROUND_UP_ULL(delay, TICK_NSEC) + 1, INT_MAX);
}

static void schedule_open(struct krts_work *work, ktime_t delay)
{
	if (work->kind == KRTS_IN_THREAD && delay == KTIME_MAX)
		cancel_delayed_work(&work->job->item);
	else if (work->kind == KRTS_IN_THREAD)
		mod_delayed_work(system_unbound_wq, &work->job->item, ticks_for(delay));
	else if (delay == KTIME_MAX)
		del_timer(&work->timer);
	else
		mod_timer(&work->timer, jiffies + ticks_for(delay));
}

void krts_work_schedule_at(const struct krts_site *site, struct krts_work *work, ktime_t delay)
{
	krts_require_waker(site);
	rcu_read_lock();
	/* Pairs with krts_work_add(). */
	if (smp_load_acquire(&work->is_open))
		schedule_open(work, delay);
	rcu_read_unlock();
}
EXPORT_SYMBOL_GPL(krts_work_schedule_at);

static void release_work(struct krts_resource *resource)
{
	struct krts_work *work = container_of(resource, struct krts_work, resource);

	WRITE_ONCE(work->is_open, false);
	synchronize_rcu_expedited();
	if (work->kind != KRTS_IN_THREAD) {
		del_timer_sync(&work->timer);
	} else if (work->visitors.deaths) {
		cancel_delayed_work(&work->job->item);
		kmemleak_ignore(work->job);
	} else {
		cancel_delayed_work_sync(&work->job->item);
		kfree(work->job);
	}
}

static int make_job(struct krts_work *work)
{
	work->job = kmalloc(sizeof(*work->job), GFP_KERNEL_ACCOUNT);
	if (!work->job)
		return -ENOMEM;
	INIT_DELAYED_WORK(&work->job->item, run_work);
	work->job->work = work;
	return 0;
}

int krts_work_add(const struct krts_owner *owner, struct krts_work *work, enum krts_work_kind kind,
		  void (*function)(void *data), void *data)
{
	int error = krts_owner_check(owner, &work->resource);

	if (!error && kind == KRTS_IN_THREAD)
		error = make_job(work);
	else if (!error)
		timer_setup(&work->timer, run_timer, 0);
	if (error)
		return error;
	work->resource.visitors = &work->visitors;
	krts_visitors_open(&work->visitors, owner->master);
	work->kind = kind;
	work->function = function;
	work->data = data;
	/* Pairs with krts_work_schedule_at(). */
	smp_store_release(&work->is_open, true);
	return krts_own(owner, &work->resource, KRTS_RANK_ENTRANCE, release_work);
}
EXPORT_SYMBOL_GPL(krts_work_add);
