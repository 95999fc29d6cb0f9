// SPDX-License-Identifier: GPL-2.0
/* QEMU's edu device interrupts when it has a factorial. A task logs it, and asks for the next. */
#include <krts/krts.h>
#include <linux/pci.h>

#define EDU_FACTORIAL 0x08
#define EDU_CONTROL 0x20
#define EDU_PENDING 0x24
#define EDU_ACKNOWLEDGE 0x64
#define EDU_INTERRUPT_WHEN_DONE 0x80

#define LAST 5

struct edu {
	void __iomem *registers;
	struct krts_protected lock;
	struct krts_entry await;
	struct krts_interrupt interrupt;
	struct krts_task task;
	bool is_done;
};

static irqreturn_t handle(void *argument)
{
	struct edu *edu = argument;
	u32 pending = ioread32(edu->registers + EDU_PENDING);

	if (!pending)
		return IRQ_NONE;
	krts_protect(&edu->lock);
	iowrite32(pending, edu->registers + EDU_ACKNOWLEDGE);
	edu->is_done = true;
	return IRQ_HANDLED;
}

static bool is_done(struct krts_entry *entry)
{
	return container_of(entry, struct edu, await)->is_done;
}

static int read_result(struct krts_entry *entry, void *result)
{
	struct edu *edu = container_of(entry, struct edu, await);

	*(u32 *)result = ioread32(edu->registers + EDU_FACTORIAL);
	edu->is_done = false;
	return 0;
}

static void tabulate(void *argument)
{
	struct edu *edu = argument;
	u32 result;

	iowrite32(EDU_INTERRUPT_WHEN_DONE, edu->registers + EDU_CONTROL);
	for (int n = 1; n <= LAST; n++) {
		iowrite32(n, edu->registers + EDU_FACTORIAL);
		if (krts_entry_call(&edu->await, &result))
			break;
		krts_put_line("factorial ", n, " = ", result);
	}
	iowrite32(0, edu->registers + EDU_CONTROL);
}

static int probe(struct pci_dev *device, const struct pci_device_id *id)
{
	struct edu *edu = devm_kzalloc(&device->dev, sizeof(*edu), GFP_KERNEL);
	int error;

	if (!edu)
		return -ENOMEM;
	error = pcim_enable_device(device) ?: pcim_iomap_regions(device, BIT(0), KBUILD_MODNAME);
	if (error)
		return error;
	*edu = (struct edu){
		.registers = pcim_iomap_table(device)[0],
		.lock = { .ceiling = KRTS_INTERRUPT_PRIORITY },
		.await = { &edu->lock, is_done, read_result },
		.interrupt = { handle, edu, IRQF_SHARED },
		.task = { .name = "tabulator", .body = tabulate, .argument = edu, .priority = 30 },
	};
	pci_set_drvdata(device, edu);

	error = krts_interrupt_attach(&edu->interrupt, device->irq) ?: krts_task_start(&edu->task);
	if (error)
		krts_interrupt_detach(&edu->interrupt);
	return error;
}

static void remove(struct pci_dev *device)
{
	struct edu *edu = pci_get_drvdata(device);

	krts_task_stop(&edu->task);
	krts_interrupt_detach(&edu->interrupt);
}

static const struct pci_device_id ids[] = { { PCI_DEVICE(0x1234, 0x11e8) }, {} };

static struct pci_driver driver = {
	.name = KBUILD_MODNAME, .id_table = ids, .probe = probe, .remove = remove,
};

static int factorial_elaborate(void)
{
	return pci_register_driver(&driver);
}

static void factorial_finalize(void)
{
	pci_unregister_driver(&driver);
}

KRTS_MODULE(.elaborate = factorial_elaborate, .finalize = factorial_finalize);
MODULE_DESCRIPTION("krts sample: a task that an interrupt releases");
MODULE_LICENSE("GPL");
