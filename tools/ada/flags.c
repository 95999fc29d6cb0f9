// SPDX-License-Identifier: GPL-2.0
/* The compiler's flags, but for those of the FPU, which compile.c chooses for each unit. */
#include "build.h"

/* The user's source is compiled with these. */
#define USERS (FOR_USER | FOR_PROBE | FOR_POLICIES)
/* The code that the weaver reads, or that stands in for it. */
#define WOVEN (FOR_USER | FOR_PROBE | FOR_LIBRARY | FOR_BINDER | FOR_WOVEN_C)

static struct list configuration_flag(const char *path)
{
	struct list flags = {};

	add(&flags, text_of("-gnatec=%s", path));
	return flags;
}

static struct list configuration_flags(void)
{
	struct list flags = {};

	for_each(path, sources.configurations)
		add_list(&flags, configuration_flag(path));
	return flags;
}

struct list flags_for(enum flag_set set)
{
	/* In order. A user's flag overrides those before it, and none after it. */
	const struct {
		unsigned int sets;
		bool applies;
		struct list flags;
	} table[] = {
		{ FOR_BINDER, true, words_of("-gnatA -gnatWb -gnatiw -gnatws") },
		{ WOVEN | FOR_PLAIN_C, true, words_in("KERNEL_FLAGS") },
		{ USERS, true, words_of("-gnata -gnatef") },
		{ USERS, !settings.propagates, configuration_flag(in_krts("tools/ada/zfp.adc")) },
		{ USERS, !settings.has_runtime, configuration_flag(in_krts("tools/ada/no_runtime.adc")) },
		{ USERS, !settings.has_runtime, words_of("-Werror=stack-usage=1024") },
		{ USERS, true, configuration_flags() },
		{ USERS, true, words_in("ADAFLAGS") },
		{ FOR_PROBE | FOR_POLICIES, true, words_of("-gnatws -gnatyN") },
		/* It gives lines. With more, pahole fails on Ada's types and kbuild deletes the module. */
		{ WOVEN, true, words_of("-g1") },
		/* It marks the calls that never return. */
		{ WOVEN, true, words_of("-dA") },
		{ WOVEN, true, words_in("REGISTER") },
		{ WOVEN, true, words_of("-ffunction-sections -fdata-sections") },
		/* Without tail calls a backtrace is whole. */
		{ WOVEN, true, words_of("-fno-optimize-sibling-calls") },
		{ WOVEN, true, words_of("-fno-reorder-blocks-and-partition -fno-section-anchors") },
		/* GCC takes two functions that differ only in storage order for identical. */
		{ WOVEN, true, words_of("-fno-ipa-icf") },
		/*
		 * GCC's range analysis takes a Boolean of 8 bits that may be either value for True,
		 * so the passes that act on those ranges are off: without only some, the others go
		 * wrong more often.
		 */
		{ WOVEN, true, words_of("-fno-tree-vrp -fno-thread-jumps -fno-optimize-strlen") },
		/* Merging the ends of two raises would give one of them the other's line. */
		{ WOVEN, true, words_of("-fno-crossjumping -fno-tree-tail-merge") },
		{ WOVEN, settings.propagates, words_of("-fno-non-call-exceptions") },
		{ WOVEN, settings.propagates, words_in("PROPAGATION_FLAGS") },
		/* It needs a build without BTF. Views would count instructions, and weave adds some. */
		{ FOR_USER, *variable("ADA_DEBUG"), words_of("-g2 -gno-variable-location-views") },
		/* Or in zfp every check is a warning. */
		{ FOR_USER | FOR_PROBE | FOR_LIBRARY, true, words_of("-gnatw.X") },
		{ FOR_BINDER, true, words_of("-O0") },
		{ FOR_WOVEN_C, true, words_of("-O2 -ffreestanding -fno-math-errno -funwind-tables -Wall") },
		{ FOR_PLAIN_C, true, words_in("NO_FPU_FLAGS") },
		{ FOR_PLAIN_C, true, words_of(settings.propagates ? "-DBASE_CERT" : "-DBASE_ZFP") },
		{ FOR_PLAIN_C, true, words_of("-fdata-sections") },
	};
	struct list flags = {};

	for (size_t i = 0; i < ARRAY_SIZE(table); i++)
		if (table[i].sets & set && table[i].applies)
			add_list(&flags, table[i].flags);
	return flags;
}
