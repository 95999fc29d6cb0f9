// SPDX-License-Identifier: GPL-2.0
/*
 * usage: places MODULE.ko... < log
 * Copies a kernel log, adding the file and line to each address in one of the modules.
 */
#define _GNU_SOURCE
#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <err.h>
#include <regex.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Dwfl_Callbacks offline = {
	.find_debuginfo = dwfl_build_id_find_debuginfo,
	.section_address = dwfl_offline_section_address,
};

/* The kernel spells a module's name with underscores, whatever its file has. */
static bool is_file_of(const char *path, const char *module)
{
	const char *name = basename(path);

	for (; *module; module++, name++)
		if (*module != (*name == '-' ? '_' : *name))
			return false;
	return !strcmp(name, ".ko");
}

static Dwfl_Module *open_module(const char *path)
{
	Dwfl *session = dwfl_begin(&offline);
	Dwfl_Module *module = session ? dwfl_report_offline(session, path, path, -1) : NULL;

	if (!module || dwfl_report_end(session, NULL, NULL))
		errx(2, "%s: %s", path, dwfl_errmsg(-1));
	return module;
}

/* Static functions can share a name. The size tells most of them apart. */
static bool find_function(Dwfl_Module *module, const char *name, size_t size, Dwarf_Addr *found)
{
	size_t nearest = SIZE_MAX;

	for (int i = dwfl_module_getsymtab(module); --i > 0;) {
		Dwarf_Addr address;
		GElf_Sym symbol;
		const char *each = dwfl_module_getsym_info(module, i, &symbol, &address, NULL, NULL, NULL);

		/* The kernel counts the padding too. */
		if (each && !strcmp(each, name) && symbol.st_size <= size &&
		    size - symbol.st_size < nearest) {
			nearest = size - symbol.st_size;
			*found = address;
		}
	}
	return nearest != SIZE_MAX;
}

static void print_call(Dwarf_Die *unit, Dwarf_Die *inlined)
{
	Dwarf_Attribute attribute;
	Dwarf_Word file, line;
	Dwarf_Files *files;
	const char *path;

	if (dwarf_formudata(dwarf_attr(inlined, DW_AT_call_file, &attribute), &file) ||
	    dwarf_formudata(dwarf_attr(inlined, DW_AT_call_line, &attribute), &line) ||
	    dwarf_getsrcfiles(unit, &files, NULL))
		return;
	path = dwarf_filesrc(files, file, NULL, NULL);
	if (path)
		printf(", inlined at %s:%lu", basename(path), (unsigned long)line);
}

static void print_inlinings(Dwfl_Module *module, Dwarf_Addr address)
{
	Dwarf_Die *innermost = NULL, *scopes = NULL;
	Dwarf_Addr bias;
	Dwarf_Die *unit = dwfl_module_addrdie(module, address, &bias);
	int count = 0;

	if (unit && dwarf_getscopes(unit, address - bias, &innermost) > 0)
		count = dwarf_getscopes_die(innermost, &scopes);
	for (int i = 0; i < count; i++)
		if (dwarf_tag(&scopes[i]) == DW_TAG_inlined_subroutine)
			print_call(unit, &scopes[i]);
	free(innermost);
	free(scopes);
}

static void print_place(Dwfl_Module *module, const char *function, size_t offset, size_t size)
{
	Dwarf_Addr address = 0;
	const char *path;
	Dwfl_Line *place;
	int line;

	if (!find_function(module, function, size, &address))
		return;
	place = dwfl_module_getsrc(module, address + offset);
	path = place ? dwfl_lineinfo(place, NULL, &line, NULL, NULL, NULL) : NULL;
	if (!path)
		return;
	printf(" at %s:%d", basename(path), line);
	print_inlinings(module, address + offset);
}

/* Cuts the line up. Any address but the one that trapped is just after its call. */
static void explain(char *line, const regmatch_t *parts, char **paths, Dwfl_Module **modules)
{
	bool has_trapped = strstr(line, "RIP: ") || strstr(line, "pc : ") || strstr(line, "WARNING: ");
	size_t offset = strtoul(line + parts[2].rm_so, NULL, 16);
	size_t size = strtoul(line + parts[3].rm_so, NULL, 16);

	line[parts[1].rm_eo] = line[parts[4].rm_eo] = '\0';
	for (; *paths; paths++, modules++) {
		if (!is_file_of(*paths, line + parts[4].rm_so))
			continue;
		*modules = *modules ?: open_module(*paths);
		print_place(*modules, line + parts[1].rm_so, offset - (offset && !has_trapped), size);
		return;
	}
}

int main(int argc, char **argv)
{
	Dwfl_Module **modules = calloc(argc, sizeof(*modules));
	regmatch_t parts[5];
	char *line = NULL;
	size_t capacity;
	regex_t address;
	ssize_t length;

	if (!modules || regcomp(&address, "([[:alnum:]_.]+)\\+0x([0-9a-f]+)/0x([0-9a-f]+) \\[([[:alnum:]_]+)",
				REG_EXTENDED))
		errx(2, "out of memory");
	while ((length = getline(&line, &capacity, stdin)) > 0) {
		size_t end = length - (line[length - 1] == '\n');

		end -= end && line[end - 1] == '\r';
		fwrite(line, 1, end, stdout);
		/* The kernel marks a guess with a question mark. */
		if (!strstr(line, " ? ") && !regexec(&address, line, 5, parts, 0))
			explain(line, parts, argv + 1, modules);
		fwrite(line + end, 1, length - end, stdout);
		fflush(stdout);
	}
	return 0;
}
