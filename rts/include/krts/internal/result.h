/* SPDX-License-Identifier: GPL-2.0 */
/* What a call returns after a fault. The weaver includes this too. */
#ifndef _KRTS_INTERNAL_RESULT_H
#define _KRTS_INTERNAL_RESULT_H

enum krts_result {
	KRTS_ZERO,		/* false, NULL, or a struct of zeroes */
	KRTS_ERRNO,		/* or its ERR_PTR() */
	KRTS_WHOLE_BUDGET,
	KRTS_IO_ERROR,
	KRTS_BUS_ERROR,
	KRTS_HANG_UP,
};

/*
 * A signed integer of 32 or 64 bits is the errno, and any other result is zero. These are the kernel's
 * callbacks for which that is wrong, or for which Ada may declare an Integer. Zero is
 * NOTIFY_DONE, IRQ_NONE, NETDEV_TX_OK, HRTIMER_NORESTART and NF_DROP.
 */
#define KRTS_KERNEL_CALLBACKS(row)								\
	row(KRTS_WHOLE_BUDGET, int, (struct napi_struct *, int))				\
	row(KRTS_ZERO, int, (struct notifier_block *, unsigned long, void *))			\
	row(KRTS_ZERO, irqreturn_t, (int, void *))						\
	row(KRTS_ZERO, netdev_tx_t, (struct sk_buff *, struct net_device *))			\
	row(KRTS_ZERO, enum hrtimer_restart, (struct hrtimer *))				\
	row(KRTS_ZERO, unsigned int, (void *, struct sk_buff *, const struct nf_hook_state *))	\
	row(KRTS_IO_ERROR, blk_status_t, (struct blk_mq_hw_ctx *, const struct blk_mq_queue_data *)) \
	row(KRTS_BUS_ERROR, vm_fault_t, (struct vm_fault *))					\
	row(KRTS_BUS_ERROR, vm_fault_t, (struct vm_fault *, unsigned int))			\
	row(KRTS_BUS_ERROR, vm_fault_t, (struct vm_fault *, unsigned long, unsigned long))	\
	row(KRTS_HANG_UP, __poll_t, (struct file *, struct poll_table_struct *))		\
	row(KRTS_ERRNO, struct dentry *, (struct inode *, struct dentry *, unsigned int))	\
	row(KRTS_ERRNO, void *, (struct seq_file *, loff_t *))					\
	row(KRTS_ERRNO, void *, (struct seq_file *, void *, loff_t *))				\
	row(KRTS_ERRNO, struct clk_hw *, (struct of_phandle_args *, void *))

#ifdef __KERNEL__

#include <linux/blk_types.h>
#include <linux/hrtimer.h>
#include <linux/irqreturn.h>

struct blk_mq_hw_ctx;
struct blk_mq_queue_data;
struct clk_hw;
struct napi_struct;
struct net_device;
struct nf_hook_state;
struct of_phandle_args;
struct poll_table_struct;
struct sk_buff;
struct vm_fault;

/* As <linux/netdevice.h> has it. checkpatch-except: NEW_TYPEDEFS,SPACING */
typedef enum netdev_tx netdev_tx_t;

long __krts_safe_result(enum krts_result result, int error, long second_argument);

static __always_inline long __krts_result(enum krts_result result, int error)
{
	return result == KRTS_ERRNO ? error : __krts_safe_result(result, error, 0);
}

#define __krts_callback_row(result, type, parameters) type (*)parameters : result,

/* Whoever wrote krts_call() around a function that returns an int expects the errno. */
#define __krts_result_for(function, value)							\
	_Generic(value, int : KRTS_ERRNO, long : KRTS_ERRNO, long long : KRTS_ERRNO, default :	\
		 _Generic(function, KRTS_KERNEL_CALLBACKS(__krts_callback_row) default : KRTS_ZERO))

/* @value is all zero, and has the type of the result, which may be a struct. */
#define __krts_after_fault(function, value, error) ({						\
	enum { __kind = __krts_result_for(function, value) };					\
												\
	__builtin_choose_expr(__kind, (__force typeof(__builtin_choose_expr(__kind, value, 0L))) \
			      __krts_result((int)__kind, error), value);			\
})

#endif
#endif
