// SPDX-License-Identifier: GPL-2.0
/* The spec imports the C, and lays its records out as emit_c.c does the structs. */
#include "emit.h"

static const char *capitalized(const char *name)
{
	char *text = text_of("%s", name);

	for (char *at = text; *at; at++)
		if (at == text || at[-1] == '_')
			*at = g_ascii_toupper(*at);
	return text;
}

static void put_signal_type(GString *text, const char *type, const char *zero)
{
	put(text, "   type %s_Signal is record\n      Present : Boolean := False;\n", type);
	put(text, "      Value   : %s := %s;\n   end record with Convention => C;\n\n", type, zero);
}

static void put_ports(GString *text, const char *way, const GPtrArray *ports)
{
	static const char *const types[] = { "Boolean := False", "Boolean_Signal", "Integer_Signal" };
	const struct signal *port;

	put(text, "   type %s is record\n", way);
	for_each(port, ports)
		put(text, "      %s : %s;\n", capitalized(port->identifier), types[port->type]);
	put(text, "%s   end record with Convention => C;\n\n", ports->len ? "" : "      null;\n");
}

static void put_array(GString *text, const struct layout *layout, bool is_integer)
{
	const char *type = is_integer ? "Integer" : "Boolean";
	const GPtrArray *initials = layout->initials[is_integer];
	const struct node *initial;

	if (!layout->sizes[is_integer])
		return;
	put(text, "      %ss : %s_Array (1 .. %u) :=\n        (", type, type, layout->sizes[is_integer]);
	for_each(initial, initials)
		put(text, "%s%u => %s", initial_index ? ",\n         " : "", initial_index + 1,
		    is_integer ? text_of("%d", initial->value) : initial->value ? "True" : "False");
	if (initials->len < layout->sizes[is_integer])
		put(text, "%sothers => %s", initials->len ? ", " : "", is_integer ? "0" : "False");
	put(text, ");\n");
}

GString *emit_ada(const struct program *program, const struct code *code, const char *unit)
{
	const char *import = text_of("     with Import, Convention => C, External_Name => \"%s",
				     code->prefix);
	const struct layout *layout = &code->layout;
	GString *text = new_string();

	put(text, "--  Generated from the process %s\n\n", program->name);
	put(text, "pragma Style_Checks (Off);\n\npackage %s with Preelaborate is\n\n", capitalized(unit));
	put_signal_type(text, "Boolean", "False");
	put_signal_type(text, "Integer", "0");
	put_ports(text, "Inputs", program->inputs);
	put_ports(text, "Outputs", program->outputs);
	put(text, "   --  It starts as Reset leaves it\n   type State is private;\n\n");
	put(text, "   procedure Reset (S : out State)\n%s_reset\";\n", import);
	put(text, "   procedure Step (S : in out State; Given : Inputs; Results : out Outputs)\n");
	put(text, "%s_sig_step\";\n\nprivate\n\n", import);
	put(text, "   type Integer_Array is array (Positive range <>) of Integer;\n");
	put(text, "   type Boolean_Array is array (Positive range <>) of Boolean;\n\n");
	put(text, "   type State is record\n");
	put_array(text, layout, true);
	put_array(text, layout, false);
	put(text, "%s   end record with Convention => C;\n\nend %s;\n",
	    layout->sizes[true] || layout->sizes[false] ? "" : "      null;\n", capitalized(unit));
	return text;
}
