/* SPDX-License-Identifier: GPL-2.0 */
/* For the Ada build and the weaver, which are short-lived and free nothing. Include it first. */
#ifndef _TEXT_H
#define _TEXT_H

#define _GNU_SOURCE
#include <err.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))

static inline void *checked(void *memory)
{
	if (!memory)
		err(1, "allocation");
	return memory;
}

static inline const char *text_of(const char *format, ...)
{
	va_list arguments;
	char *text;

	va_start(arguments, format);
	if (vasprintf(&text, format, arguments) < 0)
		err(1, "allocation");
	va_end(arguments);
	return text;
}

static inline bool starts_with(const char *text, const char *prefix)
{
	return !strncmp(text, prefix, strlen(prefix));
}

static inline bool ends_with(const char *text, const char *suffix)
{
	size_t length = strlen(text);

	return length >= strlen(suffix) && !strcmp(text + length - strlen(suffix), suffix);
}

#endif
