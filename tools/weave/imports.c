// SPDX-License-Identifier: GPL-2.0
/* Sends calls to krts, and knows which of its functions can raise. */
#include "imports.h"

/* GCC's and GNAT's names for what krts exports as krts_ada_NAME. */
static const struct {
	const char *theirs;
	const char *ours;
} replacements[] = {
	{ "__gnat_malloc", "malloc" },
	{ "__gnat_free", "free" },
	{ "__gnat_mulv128", "multiply128" },
	{ "__gnat_raise_exception", "throw" },
	{ "__gnat_reraise_zcx", "resume" },
	{ "_Unwind_Resume", "resume" },
	{ "__gnat_begin_handler_v1", "begin_handler" },
	{ "__gnat_end_handler_v1", "end_handler" },
	{ "__gnat_set_exception_parameter", "save_occurrence" },
	{ "__gnat_reraise_library_exception_if_any", "raise_library_failure" },
	{ "__gnat_activate_all_tasks", "activate_later_tasks" },
	{ "__gnat_attach_all_handlers", "attach_later_handlers" },
	{ "__gnat_number_of_cpus", "number_of_cpus" },

	/* The installed library has these too, but krts's are several times faster. */
	{ "system__img_bool__image_boolean", "image_boolean" },
	{ "system__img_char__image_character", "image_character" },
	{ "system__img_char__image_character_05", "image_character" },
	{ "system__img_decimal_32__impl__image_decimal", "image_decimal32" },
	{ "system__img_decimal_64__impl__image_decimal", "image_decimal64" },
	{ "system__img_fixed_32__impl__image_fixed", "image_fixed32" },
	{ "system__img_fixed_64__impl__image_fixed", "image_fixed64" },
	{ "system__img_int__impl__image_integer", "image_s32" },
	{ "system__img_lli__impl__image_integer", "image_s64" },
	{ "system__img_llli__impl__image_integer", "image_s128" },
	{ "system__img_lllu__impl__image_unsigned", "image_u128" },
	{ "system__img_llu__impl__image_unsigned", "image_u64" },
	{ "system__img_uns__impl__image_unsigned", "image_u32" },
	{ "system__val_bool__value_boolean", "value_boolean" },
	{ "system__val_char__value_character", "value_character" },
	{ "system__val_decimal_32__impl__value_decimal", "value_decimal32" },
	{ "system__val_decimal_64__impl__value_decimal", "value_decimal64" },
	{ "system__val_fixed_32__impl__value_fixed", "value_fixed32" },
	{ "system__val_fixed_64__impl__value_fixed", "value_fixed64" },
	{ "system__val_int__impl__value_integer", "value_s32" },
	{ "system__val_lli__impl__value_integer", "value_s64" },
	{ "system__val_llli__impl__value_integer", "value_s128" },
	{ "system__val_lllu__impl__value_unsigned", "value_u128" },
	{ "system__val_llu__impl__value_unsigned", "value_u64" },
	{ "system__val_uns__impl__value_unsigned", "value_u32" },
};

#define LIBGCC "divti3 modti3 divmodti4 udivti3 umodti3 udivmodti4 ashlti3 ashrti3 lshrti3"

/* These of krts's, and of the kernel's, never sleep, and raise nothing that is to be handled. */
#define QUIET_OURS "mark release begin_handler end_handler save_occurrence register_exception " \
		   "chain_add chain_remove chain_newest clock current_occurrence lock unlock " \
		   "monotonic_clock set_false is_true unprotect first_called " \
		   "next_called call_count call_enqueue call_take call_complete " \
		   "call_raised calls_fail site master decode_ioctl packet_length packet_copy " LIBGCC
#define QUIET_KERNEL "memchr memcmp memcpy memmove memset strcmp strlen __stack_chk_fail"

/* These have a place to report already. */
#define PLACED "resume reraise_occurrence raise_from_controlled last_chance_handler"

/* The name of a source, if the instruction takes the address of a constant that is one. */
static const char *source_named_by(const struct line *line)
{
	const char *constant = strstr(line->operands, ".LC"), *text;
	const struct line *label = constant ? symbol_at(constant)->label : NULL;

	if (!label || label + 1 == scope->lines + scope->count || !is(label + 1, ".ascii"))
		return NULL;
	text = label[1].operands;
	if (!ends_with(text, ".adb\"") && !ends_with(text, ".ads\""))
		return NULL;
	return checked(strndup(text + 1, strlen(text) - 2));
}

/*
 * Whether a failed check is the library's, by the file that it passes. In code that GNAT
 * makes up, such as an equality, the call's own line can be in another file.
 */
static bool fails_in_library(const struct line *call)
{
	for (const struct line *line = call - 1; !line->callee && !is(line, ".cfi_startproc"); line--) {
		const char *name = source_named_by(line);

		if (name)
			return is_library_name(name);
		if (is_jump_label(line->label))
			break;
	}
	return call->is_library;
}

/* The part after "krts_ada_", or NULL if it is not krts's. */
static const char *our_name(const struct line *call)
{
	const char *name = call->callee;
	size_t length = strlen(name);

	if (starts_with(name, "krts_ada_"))
		return name + strlen("krts_ada_");
	if (!strcmp(name, "__gnat_last_chance_handler"))
		return fails_in_library(call) ? "library_last_chance" : "last_chance_handler";
	/* With -gnateE a check passes more, which krts has no use for. */
	if (starts_with(name, "__gnat_rcheck_")) {
		length -= strcmp(name + length - 4, "_ext") ? 0 : 4;
		return text_of("%.*s%s", (int)(length - strlen("__gnat_")), name + strlen("__gnat_"),
			       fails_in_library(call) ? "_in_library" : "");
	}
	if (starts_with(name, "__") && find_word(LIBGCC, name + 2) && !symbol_named(name)->unit)
		return name + 2;
	for (size_t i = 0; i < ARRAY_SIZE(replacements); i++)
		if (!strcmp(name, replacements[i].theirs) &&
		    (*name != '_' || !symbol_named(name)->unit))
			return replacements[i].ours;
	return NULL;
}

struct import classify_call(const struct line *call)
{
	const struct symbol *symbol = symbol_named(call->callee);
	const char *ours = our_name(call);
	struct import import = {};

	if (ours) {
		import.new_name = text_of("krts_ada_%s", ours);
		import.is_c = true;
		import.may_raise = !find_word(QUIET_OURS, ours) && !starts_with(ours, "image_") &&
				   !starts_with(ours, "atomic_");
		import.needs_site = import.may_raise && !find_word(PLACED, ours) &&
				    !starts_with(ours, "rcheck_");
		if (!strcmp(ours, "protect"))
			import.quick_name = "krts_ada_protect_quickly";
	} else if (symbol->unit) {
		import.needs_site = symbol->is_library;
	} else if (strcmp(call->callee, UNKNOWN_CALLEE)) {
		/* It may also be Ada in another module. */
		import.is_c = true;
		import.needs_site = import.may_raise = !find_word(QUIET_KERNEL, call->callee);
	}
	return import;
}
