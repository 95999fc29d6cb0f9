// SPDX-License-Identifier: GPL-2.0
#include <errno.h>
#include <string.h>

#include "support.h"

#define EXCERPT_LENGTH 60
#define LISTING_LENGTH 8

struct text_file source;
jmp_buf on_error;

struct kept {
	void *thing;
	GDestroyNotify release;
};

static GArray *kept;

void *keep(void *thing, void *release)
{
	if (!kept)
		kept = g_array_new(false, false, sizeof(struct kept));
	g_array_append_vals(kept, &(struct kept){ thing, release }, 1);
	return thing;
}

/* Newest first. */
void release_all(void)
{
	while (kept && kept->len) {
		struct kept last = g_array_index(kept, struct kept, kept->len - 1);

		g_array_set_size(kept, kept->len - 1);
		last.release(last.thing);
	}
}

GPtrArray *new_list(void)
{
	return keep(g_ptr_array_new(), g_ptr_array_unref);
}

GPtrArray *append(GPtrArray *list, void *item)
{
	g_ptr_array_add(list, item);
	return list;
}

GHashTable *new_table(GHashFunc hash, GEqualFunc equal)
{
	return keep(g_hash_table_new(hash, equal), g_hash_table_unref);
}

static void free_string(GString *string)
{
	g_string_free(string, true);
}

GString *new_string(void)
{
	return keep(g_string_new(NULL), free_string);
}

char *text_of(const char *format, ...)
{
	va_list arguments;
	char *text;

	va_start(arguments, format);
	text = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	return keep(text, g_free);
}

/* On one line, with no comment, and cut if it is long. So it has only characters of tokens. */
const char *excerpt(struct span span)
{
	int end = MIN(span.end, span.start + 8 * EXCERPT_LENGTH), length = 0, at;
	char text[EXCERPT_LENGTH];
	bool in_comment = false;

	for (at = span.start; at < end && length < EXCERPT_LENGTH; at++) {
		char c = source.text[at];

		in_comment ^= c == '%';
		if (!in_comment && c != '%' && g_ascii_isgraph(c))
			text[length++] = c;
		else if (length && text[length - 1] != ' ')
			text[length++] = ' ';
	}
	return text_of("%.*s%s", length, text, at < span.end ? "..." : "");
}

/* As in "a, b and c". */
const char *listing(const GPtrArray *names)
{
	guint shown = names->len > LISTING_LENGTH ? LISTING_LENGTH - 1 : names->len;
	GString *text = new_string();

	for (guint i = 0; i < shown; i++)
		g_string_append_printf(text, "%s%s", !i ? "" : i + 1 < names->len ? ", " : " and ",
				       (char *)names->pdata[i]);
	if (shown < names->len)
		g_string_append_printf(text, " and %u more", names->len - shown);
	return text->str;
}

/* The text is without a byte order mark. It may come from a pipe, so it is counted as it comes. */
struct text_file read_file(const char *path, size_t limit)
{
	FILE *file = fopen(path, "r");
	GString *text = new_string();
	char block[BUFSIZ];
	size_t size;

	if (!file)
		fail_in(path, 0, "%s", strerror(errno));
	keep(file, fclose);
	while ((size = fread(block, 1, sizeof(block), file))) {
		if (memchr(block, '\0', size))
			fail_in(path, 0, "it is UTF-16, or not text; save it as plain text in UTF-8");
		if (g_string_append_len(text, block, size)->len > limit)
			fail_in(path, 0, "it is larger than the limit of %zu MiB", limit >> 20);
	}
	if (ferror(file))
		fail_in(path, 0, "%s", strerror(errno));
	if (g_str_has_prefix(text->str, "\xEF\xBB\xBF"))
		g_string_erase(text, 0, 3);
	return (struct text_file){ path, text->str, text->len };
}

void tell(const char *path, int line, const char *kind, const char *format, ...)
{
	va_list arguments;

	fflush(stdout);
	fprintf(stderr, "%s%s: %s: ", path, line ? text_of(":%d", line) : "", kind);
	va_start(arguments, format);
	vfprintf(stderr, format, arguments);
	va_end(arguments);
	fputc('\n', stderr);
}

void give_up(void)
{
	longjmp(on_error, 1);
}
