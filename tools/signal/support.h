/* SPDX-License-Identifier: GPL-2.0 */
/* Memory that lasts as long as a compilation, the source, and errors that end it. */
#ifndef _SIGNAL_SUPPORT_H
#define _SIGNAL_SUPPORT_H

#include <glib.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>

#define MAX_SOURCE_BYTES (4 << 20)
#define MAX_TRACE_BYTES (256 << 20)
#define MAX_NESTING 2000
#define MAX_OPERATIONS 500000	/* with every call expanded */

/* Where a piece of the source is: its first line, and its bytes. */
struct span {
	int line;
	int start;
	int end;
};

struct text_file {
	const char *path;
	const char *text;
	size_t size;
};

extern struct text_file source;
extern jmp_buf on_error;

void *keep(void *thing, void *release);
void release_all(void);

#define new_array(type, count) ((type *)keep(g_new0(type, count), g_free))
#define new_copy(type, ...) ((type *)keep(g_memdup2(&(type){ __VA_ARGS__ }, sizeof(type)), g_free))

GPtrArray *new_list(void);
GPtrArray *append(GPtrArray *list, void *item);
GHashTable *new_table(GHashFunc hash, GEqualFunc equal);
GString *new_string(void);

/* It also visits what is appended meanwhile. */
#define for_each(item, list)							\
	for (guint item##_index = 0;						\
	     item##_index < (list)->len && ((item) = (list)->pdata[item##_index], true); \
	     item##_index++)

G_GNUC_PRINTF(1, 2) char *text_of(const char *format, ...);
const char *excerpt(struct span span);
const char *listing(const GPtrArray *names);
struct text_file read_file(const char *path, size_t limit);

/* A line of 0 is the whole file. */
G_GNUC_PRINTF(4, 5) void tell(const char *path, int line, const char *kind, const char *format, ...);
G_GNUC_NORETURN void give_up(void);

#define note(line, ...) tell(source.path, line, "note", __VA_ARGS__)
#define warn(line, ...) tell(source.path, line, "warning", __VA_ARGS__)
#define complain(line, ...) tell(source.path, line, "error", __VA_ARGS__)
#define fail_in(path, line, ...) (tell(path, line, "error", __VA_ARGS__), give_up())
#define fail(line, ...) fail_in(source.path, line, __VA_ARGS__)

#endif
