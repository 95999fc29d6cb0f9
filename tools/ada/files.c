// SPDX-License-Identifier: GPL-2.0
/* Paths, files and folders. */
#include "host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <sys/file.h>

#define OPEN_FOLDERS 8

bool exists(const char *path)
{
	return !access(path, F_OK);
}

const char *path_in(const char *folder, const char *name)
{
	return text_of("%s/%s", folder, name);
}

/* In place of the one that it has. */
const char *with_suffix(const char *path, const char *suffix)
{
	const char *dot = strrchr(basename(path), '.') ?: strchr(path, '\0');

	return text_of("%.*s%s", (int)(dot - path), path, suffix);
}

/* Follows no link, so that messages name a file as its user does. */
const char *absolute(const char *path)
{
	struct list parts = {};

	if (*path != '/')
		path = path_in(checked(getcwd(NULL, 0)), path);
	for_each(part, split(path, "/")) {
		if (!strcmp(part, ".."))
			parts.count -= !!parts.count;
		else if (strcmp(part, "."))
			add(&parts, part);
	}
	return path_in("", join(parts, "/"));
}

/* Sorted, and without the hidden ones. A folder that is not there has none. */
struct list names_in(const char *folder, const char *wildcard)
{
	DIR *stream = opendir(folder);
	struct list names = {};
	struct dirent *entry;

	if (!stream && (errno == ENOENT || errno == ENOTDIR))
		return names;
	if (!stream)
		err(1, "%s", folder);
	while ((entry = readdir(stream)))
		if (*entry->d_name != '.' && !fnmatch(wildcard, entry->d_name, 0))
			add(&names, checked(strdup(entry->d_name)));
	closedir(stream);
	return sorted(names);
}

/* Returns NULL if it cannot. The text ends with a NUL, which @size does not count. */
char *read_if_there(const char *path, size_t *size)
{
	FILE *file = fopen(path, "re");
	struct stat status;
	char *text = NULL;

	if (!file)
		return NULL;
	if (!fstat(fileno(file), &status) && S_ISREG(status.st_mode)) {
		size_t length;

		text = checked(malloc(status.st_size + 1));
		length = fread(text, 1, status.st_size, file);
		if (ferror(file))
			err(1, "%s", path);
		text[length] = '\0';
		if (size)
			*size = length;
	}
	fclose(file);
	return text;
}

char *read_file(const char *path)
{
	char *text = read_if_there(path, NULL);

	if (!text)
		err(1, "%s", path);
	return text;
}

FILE *create(const char *path, const char *mode)
{
	FILE *file = fopen(path, mode);

	if (!file)
		err(1, "%s", path);
	return file;
}

void finish(FILE *file, const char *path)
{
	if (ferror(file) || fclose(file))
		err(1, "%s", path);
}

void write_file(const char *path, const char *text)
{
	FILE *file = create(path, "w");

	fputs(text, file);
	finish(file, path);
}

/* The copy arrives whole, by a rename. It keeps its time, which gnatmake compares. */
void copy_whole(const char *from, const char *to)
{
	const char *partial = text_of("%s.%d", to, getpid());
	struct stat status;
	size_t size;
	char *data = read_if_there(from, &size);
	FILE *file;

	if (!data || stat(from, &status))
		err(1, "%s", from);
	file = create(partial, "w");
	fwrite(data, 1, size, file);
	finish(file, partial);
	free(data);
	if (utimensat(AT_FDCWD, partial, (struct timespec[]){ status.st_atim, status.st_mtim }, 0) ||
	    rename(partial, to))
		err(1, "%s", to);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
	return remove(path);
}

/* A file or a folder, if it is there. */
void remove_tree(const char *path)
{
	if (nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) && errno != ENOENT)
		err(1, "%s", path);
}

/* With those above it. */
void make_folder(const char *path)
{
	const char *above = *path == '/' ? "" : ".";

	for_each(part, split(path, "/")) {
		above = path_in(above, part);
		if (!exists(above) && mkdir(above, 0777) && errno != EEXIST)
			err(1, "%s", above);
	}
}

void enter(const char *folder)
{
	if (chdir(folder))
		err(1, "%s", folder);
}

/* Waits for the lock. Closing the result gives it up, and so does the end of the program. */
int lock(const char *path)
{
	int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);

	if (file < 0 || flock(file, LOCK_EX))
		err(1, "%s", path);
	return file;
}
