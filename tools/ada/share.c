// SPDX-License-Identifier: GPL-2.0
/* Shares the compiled units of Ada's library between builds, which may run at once. */
#include "build.h"

/* Beside a unit in the work folder, if the cache has it too. */
#define IS_SHARED ".shared"

/* What the compiler leaves for a unit. The .ali vouches for the others, so it is copied last. */
static const char * const unit_files[] = { ".s", ".o", ".ali" };

void copy_unit(const char *unit, const char *from, const char *to)
{
	for (size_t i = 0; i < ARRAY_SIZE(unit_files); i++) {
		const char *name = text_of("%s%s", unit, unit_files[i]);

		copy_whole(path_in(from, name), path_in(to, name));
	}
}

/* The weaver may read any but the .ali, which changes with each comment. */
void digest_unit(struct digest *digest, const char *ali)
{
	digest_text(digest, ali);
	for (size_t i = 0; i < ARRAY_SIZE(unit_files) - 1; i++)
		digest_file(digest, with_suffix(ali, unit_files[i]));
}

/* A user's file can hide one of the library's. What was made from it is for this build only. */
static bool is_for_any_build(const char *ali)
{
	for_each(name, dependencies_of(ali))
		if (find_in(library.search, name))
			return false;
	return true;
}

/*
 * Takes the unit's lock, until this program ends. Returns whether another build has compiled
 * it @since gnatmake started. An older one is what gnatmake has found to be out of date.
 */
bool fetch_unit(const char *unit, time_t since)
{
	const char *adalib = path_in(library.folder, "adalib");
	const char *ali = text_of("%s/%s.ali", adalib, unit);
	struct stat status;

	lock(text_of("%s/locks/%s", library.folder, unit));
	if (stat(ali, &status) || status.st_mtime < since || !is_for_any_build(ali))
		return false;
	copy_unit(unit, adalib, ".");
	write_file(text_of("%s" IS_SHARED, unit), "");
	return true;
}

void share_unit(const char *unit)
{
	if (!is_for_any_build(text_of("%s.ali", unit)))
		return;
	copy_unit(unit, ".", path_in(library.folder, "adalib"));
	write_file(text_of("%s" IS_SHARED, unit), "");
}

/* gnatmake wants what it has had compiled in the work folder, until it ends. */
void drop_shared_copies(void)
{
	for_each(mark, names_in(".", "*" IS_SHARED)) {
		for (size_t i = ARRAY_SIZE(unit_files); i--;)
			remove_tree(with_suffix(mark, unit_files[i]));
		remove_tree(mark);
	}
}
