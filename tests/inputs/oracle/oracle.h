/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _ORACLE_H
#define _ORACLE_H

#include <krts/image.h>
#include <krts/value.h>

#define TEXT_SIZE 256

/* One scalar type, as krts and GNAT each see it. */
struct type {
	const char *name;
	__int128_t first;
	__uint128_t last;
	struct krts_string (*image)(const struct type *type, char *buffer, __uint128_t bits);
	int (*value)(const struct type *type, struct krts_string text, __uint128_t *bits);
	const struct krts_fixed *fixed;
	int (*gnat_image)(const __uint128_t *bits, char *text);
	int (*gnat_value)(const char *text, int length, __uint128_t *bits);
};

extern struct type types[];

void add_type(const char *name, void *image, void *value);
bool exact_value(const struct type *type, struct krts_string text, __uint128_t *bits);

u64 random_below(u64 bound);
__uint128_t random_bits(void);
size_t random_literal(char *text, bool real);
size_t mutate(char *text, size_t length);

void adainit(void);
void gnat_register(void);
void gnat_put(const __uint128_t *bits, int is_signed, int base, char *text, int length);
void gnat_address_image(const void *address, char *text);

#endif
