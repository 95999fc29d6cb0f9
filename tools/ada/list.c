// SPDX-License-Identifier: GPL-2.0
/* Lists of texts, which also serve as argument vectors, and patterns. */
#include "host.h"

void add_array(struct list *list, const char *const *items, size_t count)
{
	list->items = checked(reallocarray(list->items, list->count + count + 1, sizeof(*items)));
	for (size_t i = 0; i < count; i++)
		if (items[i])
			list->items[list->count++] = items[i];
	list->items[list->count] = NULL;
}

void add_list(struct list *list, struct list more)
{
	add_array(list, more.items, more.count);
}

/* Leaves out the empty parts. */
struct list split(const char *text, const char *separators)
{
	char *rest = checked(strdup(text)), *part;
	struct list parts = {};

	while ((part = strtok_r(rest, separators, &rest)))
		add(&parts, part);
	return parts;
}

struct list words_of(const char *text)
{
	return split(text, " \t\n");
}

struct list lines_of(const char *text)
{
	return split(text, "\n");
}

/* The rest of each line that starts with @prefix. */
struct list lines_after(const char *text, const char *prefix)
{
	struct list rests = {};

	for (const char *end; *text; text = end + !!*end) {
		end = strchrnul(text, '\n');
		if (starts_with(text, prefix))
			add(&rests, (char *)checked(strndup(text, end - text)) + strlen(prefix));
	}
	return rests;
}

const char *join(struct list list, const char *separator)
{
	size_t size;
	char *text;
	FILE *file = checked(open_memstream(&text, &size));

	for (size_t i = 0; i < list.count; i++)
		fprintf(file, "%s%s", i ? separator : "", list.items[i]);
	finish(file, "memory");
	return text;
}

static int compare(const void *left, const void *right)
{
	return strcmp(*(const char *const *)left, *(const char *const *)right);
}

struct list sorted(struct list list)
{
	struct list copy = {};

	add_list(&copy, list);
	qsort(copy.items, copy.count, sizeof(*copy.items), compare);
	return copy;
}

bool sorted_has(struct list list, const char *item)
{
	return list.count && bsearch(&item, list.items, list.count, sizeof(item), compare);
}

/* An extended regular expression, of which a match lies within one line. */
regex_t *pattern_of(const char *expression)
{
	regex_t *pattern = checked(malloc(sizeof(*pattern)));

	if (regcomp(pattern, expression, REG_EXTENDED | REG_NEWLINE | REG_NOSUB))
		errx(1, "error: cannot compile the pattern %s", expression);
	return pattern;
}

bool matches(const regex_t *pattern, const char *text)
{
	return !regexec(pattern, text, 0, NULL, 0);
}

/* Whether a line matches. Only those that have @word are tried, which is many times quicker. */
bool has_line(const char *text, const char *word, const regex_t *pattern)
{
	for (const char *at = text, *end; (at = strstr(at, word)); at = end) {
		const char *line = at;

		while (line > text && line[-1] != '\n')
			line--;
		end = strchrnul(at, '\n');
		if (matches(pattern, checked(strndup(line, end - line))))
			return true;
	}
	return false;
}
