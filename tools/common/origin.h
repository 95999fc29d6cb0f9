/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Whether a source is the library's, which is GNAT's and krts's, or the user's. Its folder
 * decides, since a user's file can have any name. The kernel needs no rule of its own: the
 * weaver sends the library's failed checks to other functions.
 */
#ifndef _ORIGIN_H
#define _ORIGIN_H

#include "text.h"

#include <sys/stat.h>

/* What the Ada build adds to a unit's assembly for the weaver, as operands of .ident. */
#define IDENT_LIBRARY "\"library\""
#define IDENT_FPU "\"floating point\""

/* @folders ends with NULL. GNAT spells them in its own way, so their inodes are compared. */
static inline bool is_library_source(const char *path, const char *const *folders)
{
	struct stat its, other;

	if (!folders || stat(text_of("%.*s.", (int)(basename(path) - path), path), &its))
		return false;
	for (; *folders; folders++)
		if (!stat(*folders, &other) && other.st_dev == its.st_dev &&
		    other.st_ino == its.st_ino)
			return true;
	return false;
}

#endif
