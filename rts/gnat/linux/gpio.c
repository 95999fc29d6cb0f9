// SPDX-License-Identifier: GPL-2.0
/* GPIO lines. Their use is under SRCU, so that it is safe while one is given back. */
#include <krts/check.h>
#include <linux/export.h>
#include <linux/gpio/consumer.h>
#include <linux/gpio/machine.h>
#include <linux/slab.h>

#include "../../core/owner.h"
#include "../crossing.h"
#include "objects.h"

DEFINE_STATIC_SRCU(users);

static void release_gpio(struct krts_resource *resource)
{
	struct gpio_desc *line = xchg(&container_of(resource, struct ada_gpio, resource)->line, NULL);

	synchronize_srcu_expedited(&users);
	gpiod_put(line);
}

/* A table that lasts for one request is the kernel's way to ask for a line by its chip's label. */
static struct gpio_desc *get_from_chip(const char *client, const char *chip, int offset,
				       enum gpiod_flags flags)
{
	static DEFINE_MUTEX(table_lock);
	struct gpiod_lookup_table *lookup = kzalloc(struct_size(lookup, table, 2), GFP_KERNEL);
	struct gpio_desc *line;

	if (!lookup)
		return ERR_PTR(-ENOMEM);
	lookup->table[0] = GPIO_LOOKUP(chip, offset, client, GPIO_LOOKUP_FLAGS_DEFAULT);
	mutex_lock(&table_lock);
	gpiod_add_lookup_table(lookup);
	line = gpiod_get(NULL, client, flags);
	gpiod_remove_lookup_table(lookup);
	mutex_unlock(&table_lock);
	kfree(lookup);
	return PTR_ERR(line) == -EPROBE_DEFER ? ERR_PTR(-ENODEV) : line;
}

/* With a negative offset, @name is the line's function in the firmware. Or else its chip. */
KRTS_FOR_ADA(int, request_gpio, const struct krts_owner *owner, struct ada_gpio *gpio,
	     const char *name, int offset, int flags)
{
	int error = krts_owner_check(owner, &gpio->resource);
	struct gpio_desc *line;

	if (error)
		return error;
	line = offset < 0 ? gpiod_get(owner->device, name, flags) :
			    get_from_chip(owner->site->client->name, name, offset, flags);
	if (IS_ERR(line))
		return PTR_ERR(line);
	/* Pairs with krts_ada_use_gpio(). */
	smp_store_release(&gpio->line, line);
	return krts_own(owner, &gpio->resource, KRTS_RANK_PASSIVE, release_gpio);
}

static int use(struct gpio_desc *line, int level)
{
	bool sleeps = gpiod_cansleep(line);

	if (sleeps && !krts_is_sleepable())
		return -EWOULDBLOCK;
	if (level < 0)
		return sleeps ? gpiod_get_value_cansleep(line) : gpiod_get_value(line);
	if (sleeps)
		gpiod_set_value_cansleep(line, level);
	else
		gpiod_set_value(line, level);
	return 0;
}

/* Sets the line, or with a negative level reads it. Returns 1, 0 or an errno. */
KRTS_FOR_ADA(int, use_gpio, struct ada_gpio *gpio, int level)
{
	int index = srcu_read_lock(&users);
	/* Pairs with krts_ada_request_gpio(). */
	struct gpio_desc *line = smp_load_acquire(&gpio->line);
	int result = line ? use(line, level) : -ENODEV;

	srcu_read_unlock(&users, index);
	if (result == -EWOULDBLOCK)
		krts_require_sleepable(krts_ada_crossing()->site);
	return result;
}
