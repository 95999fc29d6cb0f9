// SPDX-License-Identifier: GPL-2.0
/* The edu sample's read, with no krts, on a page that is full already. */
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/module.h>

static DECLARE_WAIT_QUEUE_HEAD(arrival);
static DEFINE_MUTEX(lock);
static size_t length;
static void *page;

static ssize_t plain_read(struct file *file, char __user *to, size_t count, loff_t *position)
{
	ssize_t result;

	if (!READ_ONCE(length) && file->f_flags & O_NONBLOCK)
		return -EAGAIN;
	if (wait_event_interruptible(arrival, READ_ONCE(length)))
		return -ERESTARTSYS;
	mutex_lock(&lock);
	result = simple_read_from_buffer(to, count, position, page, length);
	mutex_unlock(&lock);
	return result;
}

static const struct file_operations operations = { .owner = THIS_MODULE, .read = plain_read };
static struct miscdevice device = { MISC_DYNAMIC_MINOR, "plain", &operations };

static int __init plain_init(void)
{
	int error;

	page = (void *)get_zeroed_page(GFP_KERNEL);
	WRITE_ONCE(length, PAGE_SIZE);
	error = page ? misc_register(&device) : -ENOMEM;
	if (error)
		free_page((unsigned long)page);
	return error;
}
module_init(plain_init);

static void __exit plain_exit(void)
{
	misc_deregister(&device);
	free_page((unsigned long)page);
}
module_exit(plain_exit);

MODULE_DESCRIPTION("A read in plain C");
MODULE_LICENSE("GPL");
