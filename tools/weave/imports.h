/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _IMPORTS_H
#define _IMPORTS_H

#include "machine.h"

struct import {
	const char *new_name;	/* to call instead, if any */
	const char *quick_name;	/* needs no guard; returns NULL, or the argument for the real call */
	bool is_c;		/* it is known to be outside the library */
	bool may_raise;		/* from there */
	bool needs_site;	/* a fault in it has no place of the user's to report but this call */
};

struct import classify_call(const struct line *call);

#endif
