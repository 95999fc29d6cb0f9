/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What krts shares with the code that the build adds to an Ada library.
 * Clients use none of it directly.
 */
#ifndef _KRTS_INTERNAL_ADA_H
#define _KRTS_INTERNAL_ADA_H

/* Offsets into struct krts_ada_crossing. Ada code keeps a register pointing at it. */
#define KRTS_ADA_LIMIT 0
#define KRTS_ADA_SITE 8
#define KRTS_ADA_FPU_FRAME 16
#define KRTS_ADA_CALLEE 24
#define KRTS_ADA_STATE 32
#define KRTS_ADA_GUARDED_STATE 40
#define KRTS_ADA_GUARDED 48
#define KRTS_ADA_JUMP 56

/* From a function's address to its body: the gate, and the padding that x86 may patch. */
#define KRTS_ADA_GATE_SIZE 32

/* The offset of a member of struct krts_ada_gate. */
#define KRTS_GATE_STACK_BYTES 16

/* The filter that ends a list of handlers, if the landing pad has no clean-up either. */
#define KRTS_ADA_NO_ACTION (-1)

#if defined(__KERNEL__) && !defined(__ASSEMBLY__)

/*
 * The architecture says how arguments cross from C to Ada, and how many bytes of stack it
 * takes to reach and run Ada's last-chance handler.
 */
#include <krts/arch_ada.h>
#include <krts/exception.h>
#include <krts/task.h>

/* System.Default_Priority. */
#define KRTS_ADA_DEFAULT_PRIORITY (KRTS_MAX_PRIORITY / 2)

struct krts_ada_crossing;

/* What the weaver has learned from the prototype of a function that others can call. */
struct krts_ada_gate {
	void *body;
	const long *declared_result;	/* the user's, for after a fault; or NULL */
	u32 stack_bytes;		/* of its arguments */
	u32 result_bytes;		/* if the caller passes an address for the result */
	enum krts_result result;
};

/* tools/weave/frames.c writes these three. A member that leads elsewhere is relative to itself. */
struct krts_ada_call_site {
	s32 call;	/* its last byte */
	s32 pad;	/* from the return address; 0 if the function has nothing to do */
	s32 actions;
	s32 frame;
};

/* The last of a list has no exception, and is for any other. A filter of 0 runs the clean-ups. */
struct krts_ada_action {
	s32 exception;
	s32 filter;
};

/* Offsets are from the base register. Registers are numbered by their place in struct krts_jump. */
struct krts_ada_frame {
	s32 return_address;
	s32 size;	/* to the caller's stack pointer */
	u8 base;
	bool indirect;	/* or to where that is kept */
	u16 count;
	struct {
		s32 offset;
		u32 number;
	} saved[];
};

/* Of the hash table that finds a site by its return address. */
struct krts_ada_slot {
	u32 address;
	s32 site;
};

enum krts_ada_state {
	KRTS_ADA_FRESH,
	KRTS_ADA_ELABORATED,	/* or on its way */
	KRTS_ADA_FINISHED,
};

struct krts_ada_library {
	u32 abi;		/* these two are first in every version */
	enum krts_ada_state state;
	struct krts_site site;	/* for a fault that has no better one */
	/* Its Ada code runs from the first of these to the second. */
	long (*invoke)(struct krts_ada_arguments *arguments, struct krts_ada_crossing *ada);
	void *text_end;
	void *elaborate;	/* the binder's */
	void *on_load;
	void *main;
	void *on_unload;
	void *last_chance;
	bool main_is_function;
	bool aligns_strictly;	/* a type may ask for more than Standard'Maximum_Alignment */
	struct krts_stack *results;	/* of the functions that its elaboration called */
	bool started_client;
	struct krts_master *master;
	pid_t loader;

	/* These are for profiles with tasks. */
	struct krts_task *main_task;	/* elaborates, and runs @main */
	bool is_sequential;		/* tasks and handlers wait for the end of elaboration */
	struct krts_ada_task *later_tasks;
	struct krts_ada_handler *handlers;

	/* The rest is for profiles with propagation. */
	void *guard;		/* ends @invoke; NULL in other profiles */
	void *finalize;		/* the binder's */
	const struct krts_ada_call_site *sites, *sites_end;
	struct krts_ada_slot *index;	/* four for each site */
	u32 buckets;
	atomic_t lock;		/* 1 more than the CPU that holds it */
	struct krts_exception *exceptions;
	struct krts_occurrence finalization_failure;
};

long krts_ada_enter(struct krts_ada_arguments *arguments, struct krts_ada_library *library);
int krts_ada_elaborate(struct krts_ada_library *library);
void krts_ada_finalize(struct krts_ada_library *library);
void krts_ada_tell(struct krts_ada_library *library, const struct krts_fault *fault);
int krts_ada_init(struct krts_ada_library *library);
void krts_ada_final(struct krts_ada_library *library);

#endif
#endif
