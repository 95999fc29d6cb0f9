// SPDX-License-Identifier: GPL-2.0
/* Gives each port one name that both C and Ada take. */
#include <string.h>

#include "program.h"

/*
 * Keywords, the kernel's macros in lower case, and the types in the Ada spec.
 * checkpatch-except: SPLIT_STRING
 */
static const char reserved[] =
	" abort abs abstract accept access aliased all array asm asmlinkage at auto begin body bool"
	" boolean_signal break case char const continue current declare delay delta digits do double"
	" elsif entry enum exception exit extern fallthrough float for function generic goto in inline"
	" int integer_signal interface is limited linux long loop mod new noinline noinstr notrace null"
	" of others out overriding package parallel pragma private procedure protected raise range"
	" record register rem renames requeue restrict return reverse select separate short signed"
	" sizeof some static struct subtype switch synchronized tagged task terminate type typedef"
	" typeof union unix unsigned until use void volatile while with ";

/* Ada has neither two underscores together, nor one at the end. */
static const char *identifier_for(const char *name)
{
	GString *text = new_string();

	for (const char *at = name; *at; at++)
		if (*at != '_' || (at[1] && at[1] != '_'))
			g_string_append_c(text, g_ascii_tolower(*at));
	if (strstr(reserved, text_of(" %s ", text->str)))
		g_string_append(text, "_signal");
	return text->str;
}

static void name_all(const GPtrArray *ports)
{
	GHashTable *taken = new_table(g_str_hash, g_str_equal);
	struct signal *port;

	for_each(port, ports) {
		const struct signal *other;

		port->identifier = identifier_for(port->name);
		other = g_hash_table_lookup(taken, port->identifier);
		if (other)
			fail(port->line, "the ports %s and %s would both be %s in C and Ada", other->name,
			     port->name, port->identifier);
		g_hash_table_insert(taken, (void *)port->identifier, port);
	}
}

void name_ports(struct program *program)
{
	name_all(program->inputs);
	name_all(program->outputs);
}
