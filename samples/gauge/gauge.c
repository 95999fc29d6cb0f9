// SPDX-License-Identifier: GPL-2.0
/*
 * /dev/gauge takes one reading on each line written to it, such as "21.5" or
 * "16#FF#", and shows a summary when read. Outside input gets an errno, never a
 * fault. A write takes whole lines up to the first bad one.
 */
#include <krts/krts.h>
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/uaccess.h>

#define MAX_WRITE SZ_4K

static const struct krts_fixed reading_type = KRTS_DECIMAL(9, 3);

static DEFINE_MUTEX(lock);
static struct {
	s64 count;
	s64 sum;
	s64 least;
	s64 most;
} readings;

static int add_line(struct krts_string line)
{
	s64 reading;
	int error;

	line = krts_trim(line);
	if (!line.length)
		return 0;
	error = krts_try_value_fixed(line, &reading_type, &reading);
	if (error)
		return error;

	mutex_lock(&lock);
	krts_defer(krts_unlock_mutex, &lock);

	if (!readings.count || reading < readings.least)
		readings.least = reading;
	if (!readings.count || reading > readings.most)
		readings.most = reading;
	readings.sum = krts_add(readings.sum, reading);
	readings.count++;
	return 0;
}

static ssize_t take_lines(const char __user *from, size_t count)
{
	size_t length = min_t(size_t, count, MAX_WRITE), taken = 0;
	char *text = krts_stack_alloc(length);
	int error = 0;

	if (copy_from_user(text, from, length))
		return -EFAULT;

	for (size_t end = 0; !error && end < length; end++) {
		/* A line that MAX_WRITE cut is left for the writer's next call. */
		if (text[end] != '\n' && text[end] != '\r' && end + 1 != count)
			continue;
		error = add_line(krts_bytes(text + taken, end + 1 - taken));
		if (!error)
			taken = end + 1;
	}
	return taken ?: error ?: count ? -E2BIG : 0;
}

static struct krts_string image(s64 reading)
{
	return krts_trim(krts_image_fixed(&reading_type, reading));
}

static struct krts_string summary(void)
{
	mutex_lock(&lock);
	krts_defer(krts_unlock_mutex, &lock);

	if (!readings.count)
		return krts_concat("count 0");
	return krts_concat("count ", readings.count, ", least ", image(readings.least),
			   ", most ", image(readings.most),
			   ", mean ", image(krts_div(readings.sum, readings.count)));
}

static int show_summary(struct seq_file *file)
{
	krts_put_seq(file, summary(), "\n");
	return 0;
}

static int gauge_show(struct seq_file *file, void *unused)
{
	return krts_call(show_summary, file);
}

static ssize_t gauge_write(struct file *file, const char __user *from, size_t count, loff_t *offset)
{
	return krts_call(take_lines, from, count);
}

static int gauge_open(struct inode *inode, struct file *file)
{
	/* misc_open() has put the device there, where seq_file wants its own. */
	file->private_data = NULL;
	return single_open(file, gauge_show, NULL);
}

static const struct file_operations gauge_operations = {
	.owner = THIS_MODULE,
	.open = gauge_open,
	.read = seq_read,
	.write = gauge_write,
	.llseek = seq_lseek,
	.release = single_release,
};

static struct miscdevice gauge_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "gauge",
	.fops = &gauge_operations,
};

static int gauge_elaborate(void)
{
	return misc_register(&gauge_device);
}

static void gauge_finalize(void)
{
	misc_deregister(&gauge_device);
}

KRTS_MODULE(.elaborate = gauge_elaborate, .finalize = gauge_finalize);
MODULE_DESCRIPTION("krts sample: a device that parses and formats text");
MODULE_LICENSE("GPL");
