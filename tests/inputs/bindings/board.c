// SPDX-License-Identifier: GPL-2.0
/* A platform device, whose one GPIO line is a variable. */
#include <linux/gpio/driver.h>
#include <linux/gpio/machine.h>
#include <linux/module.h>
#include <linux/platform_device.h>

static bool level;
module_param(level, bool, 0644);

static int get(struct gpio_chip *chip, unsigned int offset)
{
	return level;
}

static void set(struct gpio_chip *chip, unsigned int offset, int value)
{
	level = value;
}

static struct gpio_chip chip = { .label = "board", .base = -1, .ngpio = 1, .get = get, .set = set };

static struct gpiod_lookup_table lines = {
	.dev_id = "traps", .table = { GPIO_LOOKUP("board", 0, "lamp", GPIO_ACTIVE_LOW), {} },
};

static struct platform_device *device;

static int __init board_init(void)
{
	int error = gpiochip_add_data(&chip, NULL);

	if (error)
		return error;
	gpiod_add_lookup_table(&lines);
	device = platform_device_register_simple("traps", PLATFORM_DEVID_NONE, NULL, 0);
	WARN_ON(IS_ERR(device));
	return 0;
}
module_init(board_init);

static void __exit board_exit(void)
{
	platform_device_unregister(device);
	gpiod_remove_lookup_table(&lines);
	gpiochip_remove(&chip);
}
module_exit(board_exit);

MODULE_DESCRIPTION("A board for the bindings to drive");
MODULE_LICENSE("GPL");
