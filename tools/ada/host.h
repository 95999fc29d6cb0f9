/* SPDX-License-Identifier: GPL-2.0 */
/* Lists, files, programs and digests. None of these knows of Ada. A failure ends the program. */
#ifndef _HOST_H
#define _HOST_H

#include "../common/text.h"

#include <regex.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

/* list.c */

struct list {
	const char **items;	/* end with NULL, unless there are none */
	size_t count;
};

#define for_each(item, list) \
	for (const char **next_ = (list).items, *item; next_ && (item = *next_); next_++)

/* Adds each text that is not NULL. */
#define add(list, ...) add_array(list, (const char *[]){ __VA_ARGS__ }, \
				 ARRAY_SIZE(((const char *[]){ __VA_ARGS__ })))

void add_array(struct list *list, const char *const *items, size_t count);
void add_list(struct list *list, struct list more);
struct list split(const char *text, const char *separators);
struct list words_of(const char *text);
struct list lines_of(const char *text);
struct list lines_after(const char *text, const char *prefix);
const char *join(struct list list, const char *separator);
struct list sorted(struct list list);
bool sorted_has(struct list list, const char *item);
regex_t *pattern_of(const char *expression);
bool matches(const regex_t *pattern, const char *text);
bool has_line(const char *text, const char *word, const regex_t *pattern);

/* files.c */

bool exists(const char *path);
const char *path_in(const char *folder, const char *name);
const char *with_suffix(const char *path, const char *suffix);
const char *absolute(const char *path);
struct list names_in(const char *folder, const char *wildcard);
char *read_if_there(const char *path, size_t *size);
char *read_file(const char *path);
FILE *create(const char *path, const char *mode);
void finish(FILE *file, const char *path);
void write_file(const char *path, const char *text);
void copy_whole(const char *from, const char *to);
void remove_tree(const char *path);
void make_folder(const char *path);
void enter(const char *folder);
int lock(const char *path);

/* run.c */

bool succeeds(struct list command, const char *errors);
void run(struct list command);
char *output_if_any(struct list command);
char *output_of(struct list command);
void run_all(const struct list *commands, size_t count);

/* digest.c */

struct digest {
	uint64_t words[2];
};

void digest_text(struct digest *digest, const char *text);
void digest_list(struct digest *digest, struct list list);
void digest_file(struct digest *digest, const char *path);
void digest_tree(struct digest *digest, const char *folder, const char *wildcard);
const char *digest_name(struct digest digest);

#endif
