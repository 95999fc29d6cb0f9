/* SPDX-License-Identifier: GPL-2.0 */
/* The steps of an Ada library's build. main.c has their order. */
#ifndef _BUILD_H
#define _BUILD_H

#include "host.h"

/* settings.c: what module/ada.mk has put in the environment */

struct settings {
	const char *unit;		/* NAME, of NAME_ada.o */
	const char *program;		/* this one */
	const char *weaver;
	const char *krts;
	const char *cache;
	const char *gnat_version;
	const char *profile;
	const char *base;		/* "zfp" or "cert" */
	const char *restrictions;
	bool propagates;		/* exceptions; the base is not zfp */
	bool has_tasks;
	bool has_runtime;
	unsigned long long stack_size;	/* of the secondary stack */
	struct list float_units;	/* as their files are named */
	struct list c_flags, assembler_flags;
};

extern struct settings settings;

/* The host has no __printf(). checkpatch-except: PREFER_DEFINED_ATTRIBUTE_MACRO */
_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *variable(const char *name);
struct list words_in(const char *name);
const char *in_krts(const char *path);
void read_settings(void);
void check_settings(void);
bool is_named_for_floats(const char *unit);

/* flags.c */

/* Each says what is being compiled. */
enum flag_set {
	FOR_USER = 1 << 0,
	FOR_LIBRARY = 1 << 1,
	FOR_PROBE = 1 << 2,	/* the user's units again; see check_float_calls() */
	FOR_POLICIES = 1 << 3,	/* see read_policies() */
	FOR_BINDER = 1 << 4,	/* its output */
	FOR_WOVEN_C = 1 << 5,
	FOR_PLAIN_C = 1 << 6,
};

struct list flags_for(enum flag_set set);

/* sources.c: the user's */

struct sources {
	struct list folders;
	struct list paths;
	struct list listing;	/* the time, size and path of each */
	struct list configurations;
	const char *root;
};

extern struct sources sources;

void list_sources(struct list folders);
void find_sources(void);
struct list dependencies_of(const char *ali);
void forget_changed_units(void);

/* alignment.c */

bool aligns_strictly(void);

/* cache.c */

void mark_as_used(const char *folder);
const char *cached_folder(const char *kind, struct digest key, void (*fill)(const char *folder));
bool is_cached(const char *path);
bool begin_step(const char *name, struct digest key);
void end_step(const char *name, struct digest key);

/* library.c: GNAT's and krts's units, compiled for one profile */

struct library {
	const char *folder;	/* in the cache, laid out for --RTS */
	struct list folders;	/* of its sources */
	struct list search;	/* the folders that come before those: the user's, and the kernel's */
};

extern struct library library;

void prepare_library(const char *constants);
const char *find_in(struct list folders, const char *name);
bool is_of_adas_library(const char *path);
struct list search_flags(void);

/* generics.c */

void copy_generics(const char *from, const char *to);

/* share.c */

void copy_unit(const char *unit, const char *from, const char *to);
void digest_unit(struct digest *digest, const char *ali);
bool fetch_unit(const char *unit, time_t since);
void share_unit(const char *unit);
void drop_shared_copies(void);

/* support.c: what comes from C and assembly */

#define SUPPORT_FOLDER "rts/ada/support"

struct support {
	struct list objects;
	struct list assembly;	/* to be woven with the Ada */
};

const char *prepare_constants(void);
struct support prepare_support(void);

/* compile.c: one unit */

#define PROBE_FOLDER "probe"
/* Beside a unit there, if it passes floating-point values. */
#define PASSES_FLOATS ".floats"

bool is_gnatmakes_compiler(void);
void become_gnatmakes_compiler(enum flag_set pass);
void compile_for_gnatmake(struct list arguments);
void compile_alone(enum flag_set set, const char *source);

/* prototypes.c */

void append_prototypes(const char *trees, const char *instructions, const char *assembly);

/* make.c: all the units */

void compile_units(void);
void check_float_calls(struct list alis);

/* bind.c */

#define BINDER_UNIT "krts_bound"
#define POLICIES_UNIT "krts_policies"

struct list bind_units(void);
const char *read_policies(struct list alis);

/* link.c */

bool link_units(struct list alis, const char *policies, const struct support *support);
void write_output(const char *path);

/* assemble.c */

#define WOVEN_FOLDER "woven"

struct list assemble(struct list units);
void drop_old_objects(void);

#endif
