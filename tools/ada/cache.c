// SPDX-License-Identifier: GPL-2.0
/* Keeps results for as long as what they were made from is the same. */
#include "build.h"

#include <fcntl.h>

/* Whoever clears the cache goes by a folder's time. */
void mark_as_used(const char *folder)
{
	utimensat(AT_FDCWD, folder, NULL, 0);
}

/*
 * A folder of ADA_CACHE, which builds share and may want at once: one fills it while the
 * others wait. If that one is killed, the next fills it again.
 */
const char *cached_folder(const char *kind, struct digest key, void (*fill)(const char *folder))
{
	const char *folder, *complete;

	/* Its name stands for this program's sources, and the results may name these folders. */
	digest_text(&key, settings.program);
	digest_text(&key, settings.cache);
	digest_text(&key, settings.krts);
	digest_text(&key, settings.gnat_version);
	digest_text(&key, variable("CC"));
	folder = text_of("%s/%s-%.16s", settings.cache, kind, digest_name(key));
	complete = path_in(folder, "complete");

	if (!exists(complete)) {
		int held;

		make_folder(folder);
		held = lock(path_in(folder, "lock"));
		if (!exists(complete)) {
			fill(folder);
			write_file(complete, "");
		}
		close(held);
	}
	mark_as_used(folder);
	return folder;
}

/* For a step in the work folder. Returns false if its results are there, from the same @key. */
bool begin_step(const char *name, struct digest key)
{
	const char *stamp = text_of("%s.done", name);

	if (!strcmp(read_if_there(stamp, NULL) ?: "", digest_name(key)))
		return false;
	remove_tree(stamp);
	return true;
}

void end_step(const char *name, struct digest key)
{
	write_file(text_of("%s.done", name), digest_name(key));
}

/* Whether a file is in the cache, and not in the work folder, which may be in there too. */
bool is_cached(const char *path)
{
	return starts_with(path, text_of("%s/", settings.cache)) &&
	       !starts_with(path, text_of("%s/", absolute(".")));
}
