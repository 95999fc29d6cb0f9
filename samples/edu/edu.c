// SPDX-License-Identifier: GPL-2.0
/*
 * A driver for QEMU's edu device. What is written to /dev/edu goes to the device and
 * back by DMA, and can then be read. An ioctl gives factorials.
 */
#include <krts/attribute.h>
#include <krts/driver.h>
#include <krts/file.h>
#include <krts/krts.h>
#include <linux/delay.h>
#include <linux/dma-mapping.h>

#define EDU_IDENTITY 0x00
#define EDU_FACTORIAL 0x08
#define EDU_STATUS 0x20
#define EDU_PENDING 0x24
#define EDU_ACKNOWLEDGE 0x64
#define EDU_DMA_SOURCE 0x80
#define EDU_DMA_TARGET 0x88
#define EDU_DMA_COUNT 0x90
#define EDU_DMA_COMMAND 0x98
#define EDU_OWN_BUFFER 0x40000

#define EDU_IOCTL_FACTORIAL _IOWR('e', 1, u32)
#define CAPACITY 4096

#define KRTS_DEFAULT_ORDER KRTS_LOW_ORDER_FIRST
KRTS_RECORD(identity, 32, KRTS_FIELD(u8, minor, 16, 23), KRTS_FIELD(u8, major, 24, 31));
KRTS_RECORD(status, 32, KRTS_FIELD(bool, is_computing, 0, 0), KRTS_FIELD(bool, interrupts, 7, 7));
KRTS_RECORD(command, 32, KRTS_FIELD(bool, is_running, 0, 0), KRTS_FIELD(bool, from_device, 1, 1),
	    KRTS_FIELD(bool, interrupts, 2, 2));

static unsigned int dma_bits = 28;
module_param(dma_bits, uint, 0444);
MODULE_PARM_DESC(dma_bits, "as the device's dma_mask property has it");

struct edu {
	void __iomem *bar;
	struct krts_protected engine;
	struct krts_entry await;
	bool is_idle;

	struct mutex lock;	/* covers the engines and the pages */
	struct {
		u8 going[CAPACITY], back[CAPACITY];
	} *pages;
	dma_addr_t bus_address;
	size_t length;
	unsigned int piece;
	wait_queue_head_t arrival;

	struct krts_interrupt interrupt;
	struct krts_attribute piece_file;
	struct krts_node node;
};

static irqreturn_t handle(void *data)
{
	struct edu *edu = data;
	u32 causes = readl(edu->bar + EDU_PENDING);

	if (!causes)
		return IRQ_NONE;
	krts_protect(&edu->engine);
	writel(causes, edu->bar + EDU_ACKNOWLEDGE);
	edu->is_idle = true;
	return IRQ_HANDLED;
}

static bool is_idle(struct krts_entry *entry)
{
	return container_of(entry, struct edu, await)->is_idle;
}

/* The caller is about to start an engine if it gives a parameter. */
static int pass(struct krts_entry *entry, void *claims)
{
	container_of(entry, struct edu, await)->is_idle = !claims;
	return 0;
}

/* A caller that was killed may have left an engine running. */
static int claim(struct edu *edu)
{
	return krts_entry_call(&edu->await, edu);
}

static int transfer(struct edu *edu, bool from_device, dma_addr_t memory, size_t count)
{
	const struct command start = { true, from_device, true };
	struct command_packed packed = {};
	int error = command_pack(&packed, sizeof(packed), &start, NULL) ?: claim(edu);

	if (error)
		return error;
	writeq(from_device ? EDU_OWN_BUFFER : memory, edu->bar + EDU_DMA_SOURCE);
	writeq(from_device ? memory : EDU_OWN_BUFFER, edu->bar + EDU_DMA_TARGET);
	writeq(count, edu->bar + EDU_DMA_COUNT);
	krts_write_register(&packed, edu->bar + EDU_DMA_COMMAND);
	return krts_entry_call(&edu->await, NULL);
}

static ssize_t edu_write(struct krts_file *file, const char __user *from, size_t count,
			 loff_t *position)
{
	struct edu *edu = file->data;
	int error;

	count = min_t(size_t, count, CAPACITY);
	mutex_lock(&edu->lock);
	krts_defer(krts_unlock_mutex, &edu->lock);
	error = krts_entry_call(&edu->await, NULL) ?:
		copy_from_user(edu->pages->going, from, count) ? -EFAULT : 0;
	for (size_t done = 0, size; !error && done < count; done += size) {
		size = min_t(size_t, count - done, READ_ONCE(edu->piece));
		error = transfer(edu, false, edu->bus_address + done, size) ?:
			transfer(edu, true, edu->bus_address + CAPACITY + done, size);
	}
	if (error)
		return error;
	WRITE_ONCE(edu->length, count);
	wake_up_all(&edu->arrival);
	krts_node_wake(&edu->node);
	*position += count;
	return count;
}

static ssize_t edu_read(struct krts_file *file, char __user *to, size_t count, loff_t *position)
{
	struct edu *edu = file->data;

	if (!READ_ONCE(edu->length) && !krts_file_may_block(file))
		return -EAGAIN;
	if (wait_event_interruptible(edu->arrival, READ_ONCE(edu->length)))
		return -ERESTARTSYS;
	mutex_lock(&edu->lock);
	krts_defer(krts_unlock_mutex, &edu->lock);
	return simple_read_from_buffer(to, count, position, edu->pages->back, edu->length);
}

static long edu_ioctl(struct krts_file *file, unsigned int command, unsigned long argument)
{
	u32 __user *number = (u32 __user *)argument;
	struct edu *edu = file->data;
	int error;
	u32 n;

	if (command != EDU_IOCTL_FACTORIAL)
		return -ENOTTY;
	if (get_user(n, number))
		return -EFAULT;
	/* 13! has more than 32 bits. */
	if (n > 12)
		return -EINVAL;
	mutex_lock(&edu->lock);
	krts_defer(krts_unlock_mutex, &edu->lock);
	error = claim(edu);
	if (error)
		return error;
	writel(n, edu->bar + EDU_FACTORIAL);
	return krts_entry_call(&edu->await, NULL) ?: put_user(readl(edu->bar + EDU_FACTORIAL), number);
}

static __poll_t edu_poll(struct krts_file *file)
{
	struct edu *edu = file->data;

	return EPOLLOUT | EPOLLWRNORM | (READ_ONCE(edu->length) ? EPOLLIN | EPOLLRDNORM : 0);
}

static const struct krts_file_ops file_ops = {
	.read = edu_read, .write = edu_write, .ioctl = edu_ioctl, .poll = edu_poll,
};

static ssize_t show_piece(void *data, char *buffer, size_t size)
{
	return snprintf(buffer, size, "%u", READ_ONCE(((struct edu *)data)->piece));
}

/* The device refuses a transfer of its whole buffer. */
static int store_piece(void *data, const char *text, size_t length)
{
	unsigned int piece;

	if (krts_try_value(krts_bytes(text, length), &piece) || piece < 256 || piece > CAPACITY / 2)
		return -EINVAL;
	WRITE_ONCE(((struct edu *)data)->piece, piece);
	return 0;
}

static const struct krts_attribute_ops piece_ops = { show_piece, store_piece };

static bool is_busy(struct edu *edu)
{
	struct command_packed command;
	struct status_packed status;

	krts_read_register(&command, edu->bar + EDU_DMA_COMMAND);
	krts_read_register(&status, edu->bar + EDU_STATUS);
	return command_get_is_running(&command) || status_get_is_computing(&status);
}

static int reset(struct edu *edu, struct device *device)
{
	struct status_packed status = {};
	struct identity_packed found;

	/* A transfer that the last driver began must not reach memory. */
	while (is_busy(edu))
		if (msleep_interruptible(10))
			return -EINTR;
	krts_read_register(&found, edu->bar + EDU_IDENTITY);
	pr_info("edu: %s has version %u %u\n", dev_name(device), identity_get_major(&found),
		identity_get_minor(&found));
	writel(~0, edu->bar + EDU_ACKNOWLEDGE);
	krts_assert(!status_set_interrupts(&status, true));
	krts_write_register(&status, edu->bar + EDU_STATUS);
	return 0;
}

static int probe(void *unused, struct device *device)
{
	struct edu *edu = devm_kzalloc(device, sizeof(*edu), GFP_KERNEL);
	int error;

	if (!edu)
		return -ENOMEM;
	edu->bar = devm_ioremap_resource(device, &to_pci_dev(device)->resource[0]);
	error = IS_ERR(edu->bar) ? PTR_ERR(edu->bar) :
		reset(edu, device) ?: dma_set_mask_and_coherent(device, DMA_BIT_MASK(dma_bits));
	if (error)
		return error;
	edu->pages = dmam_alloc_coherent(device, sizeof(*edu->pages), &edu->bus_address, GFP_KERNEL);
	if (!edu->pages)
		return -ENOMEM;
	pci_set_master(to_pci_dev(device));

	edu->engine.ceiling = KRTS_INTERRUPT_PRIORITY;
	edu->await = (struct krts_entry){ &edu->engine, is_idle, pass };
	edu->is_idle = true;
	edu->piece = CAPACITY / 2;
	edu->interrupt = (struct krts_interrupt){ handle, edu, IRQF_SHARED };
	mutex_init(&edu->lock);
	init_waitqueue_head(&edu->arrival);
	return krts_device_attach(krts_owner(device), &edu->interrupt, 0) ?:
	       krts_attribute_add(krts_owner(device), &edu->piece_file, "piece", KRTS_SYSFS,
				  &piece_ops, edu) ?:
	       krts_node_add(krts_owner(device), &edu->node, "edu", 0600, &file_ops, edu);
}

static int edu_elaborate(void)
{
	static const struct pci_device_id ids[] = { { PCI_DEVICE(0x1234, 0x11e8) }, {} };
	static const struct krts_driver_ops ops = { probe };
	static struct krts_driver driver;

	if (dma_bits < 24 || dma_bits > 64)
		return -EINVAL;
	return krts_pci_driver_add(krts_owner(NULL), &driver, "edu", ids, &ops, NULL);
}

KRTS_MODULE(.elaborate = edu_elaborate);
MODULE_DESCRIPTION("krts sample: a PCI driver");
MODULE_LICENSE("GPL");
