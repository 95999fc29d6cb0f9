/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Makes an Ada library a client, and a module. The build generates the file that
 * includes this, with ADA_NAME, ADA_FILE and the other ADA_ macros.
 *
 * Weak declarations are meant, and names are pasted.
 * checkpatch-except: WEAK_DECLARATION,FUNCTION_ARGUMENTS
 */
#include <krts/internal/ada.h>
#include <linux/module.h>

long __krts_ada_invoke(struct krts_ada_arguments *arguments, struct krts_ada_crossing *ada);
void __krts_ada_text_end(void);
void __krts_ada_guard(void);
extern const struct krts_ada_call_site __krts_ada_sites, __krts_ada_sites_end;
extern struct krts_ada_slot __krts_ada_index;
void krts_bound_init(void);
void krts_bound_final(void);
void __weak krts_on_load(void);
void __weak krts_on_unload(void);
void __weak __gnat_last_chance_handler(void);

#ifdef ADA_MAIN_PRIORITY
static struct krts_task main_task = {
	.name = __stringify(ADA_NAME), .priority = ADA_MAIN_PRIORITY, .cpu = ADA_MAIN_CPU
};
#endif

extern struct krts_ada_library krts_ada_library;
struct krts_ada_library krts_ada_library = {
	.abi = KRTS_ADA_ABI,
	.site = { &krts_this_client, ADA_FILE, 1 },
	.master = &krts_this_prelude.master,
	.invoke = __krts_ada_invoke,
	.text_end = __krts_ada_text_end,
	.elaborate = krts_bound_init,
	.on_load = krts_on_load,
	.main = ADA_MAIN,
	.main_is_function = ADA_MAIN_IS_FUNCTION,
	.aligns_strictly = ADA_ALIGNS_STRICTLY,
	.on_unload = krts_on_unload,
	.last_chance = __gnat_last_chance_handler,
#ifdef ADA_SEQUENTIAL
	.is_sequential = ADA_SEQUENTIAL,
#endif
#ifdef ADA_MAIN_PRIORITY
	.main_task = &main_task,
#endif
#if ADA_PROPAGATES
	.guard = __krts_ada_guard,
	.finalize = krts_bound_final,
	.sites = &__krts_ada_sites,
	.sites_end = &__krts_ada_sites_end,
	.index = &__krts_ada_index,
#endif
};

static int elaborate(void)
{
	return ADA_AUTOMATIC ? krts_ada_elaborate(&krts_ada_library) : 0;
}

static void finalize(void)
{
	krts_ada_finalize(&krts_ada_library);
}

static void last_chance(const struct krts_fault *fault)
{
	krts_ada_tell(&krts_ada_library, fault);
}

struct krts_prelude krts_this_prelude = {
	.unit = { ADA_FILE, elaborate, finalize },
	.stack_size = ADA_STACK_SIZE,
#ifdef ADA_NON_PREEMPTIVE
	.non_preemptive = ADA_NON_PREEMPTIVE,
#endif
	.last_chance = last_chance,
};

int __PASTE(ADA_NAME, init)(void);
int __PASTE(ADA_NAME, init)(void)
{
	return krts_ada_init(&krts_ada_library);
}

void __PASTE(ADA_NAME, final)(void);
void __PASTE(ADA_NAME, final)(void)
{
	krts_ada_final(&krts_ada_library);
}

/* A C file of the module may define any of the rest instead. */

__weak KRTS_CLIENT();

int __weak init_module(void)
{
	return krts_client_start(&krts_this_client);
}

void __weak cleanup_module(void)
{
	krts_client_finish(&krts_this_client);
}

/* Nothing else refers to them before objtool decides which functions keep their ENDBR. */
static void *init_address __initdata __used = init_module;
static void *exit_address __exitdata __used = cleanup_module;
