// SPDX-License-Identifier: GPL-2.0
/*
 * Assembles what the weaver wrote. An object is named for the digest of its text, so only
 * new text is assembled. The library's units are seldom woven differently, so builds share those.
 */
#include "build.h"

#define OBJECTS "objects"

/* Of the objects that this build has used. */
static struct list used_names;

/* @units are the weaver's inputs. Returns the objects of those that it has written. */
struct list assemble(struct list units)
{
	struct list *commands = checked(calloc(units.count, sizeof(*commands)));
	struct list objects = {}, made = {}, homes = {};

	make_folder(OBJECTS);
	for_each(unit, units) {
		const char *woven = path_in(WOVEN_FOLDER, basename(unit)), *name, *object;
		struct digest key = {};

		if (!exists(woven))
			continue;
		digest_file(&key, woven);
		name = digest_name(key);
		object = path_in(OBJECTS, name);
		if (is_cached(unit))
			object = path_in(library.folder, object);
		add(&used_names, name);
		add(&objects, object);
		if (exists(object))
			continue;
		commands[made.count] = words_in("CC");
		add(&commands[made.count], "-c", "-o", with_suffix(woven, ".obj"), woven);
		add(&made, with_suffix(woven, ".obj"));
		add(&homes, object);
	}
	run_all(commands, made.count);
	for (size_t i = 0; i < made.count; i++)
		copy_whole(made.items[i], homes.items[i]);
	return objects;
}

void drop_old_objects(void)
{
	struct list used = sorted(used_names);

	for_each(name, names_in(OBJECTS, "*"))
		if (!sorted_has(used, name))
			remove_tree(path_in(OBJECTS, name));
}
