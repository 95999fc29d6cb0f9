// SPDX-License-Identifier: GPL-2.0
/*
 * A floating-point section is the outermost call of a function that uses the FPU. The
 * build has such functions open it, and has each call of C step out of it, to be free to sleep.
 */
#include <krts/arch_fpu.h>
#include <krts/check.h>
#include <linux/export.h>

#include "../core/boundary.h"
#include "fpu.h"

/* C that Ada called through a pointer may have called Ada again. */
static bool is_on_further_out(struct krts_ada_crossing *ada)
{
	for (struct krts_foreign *outer = ada->foreign.outer;
	     outer && krts_own_boundary(outer->boundary); outer = outer->outer)
		if (container_of(outer, struct krts_ada_crossing, foreign)->fpu_on)
			return true;
	return false;
}

static bool turn_on(struct krts_ada_crossing *ada)
{
	if (!ada->fpu_on)
		ada->fpu_on = !is_on_further_out(ada) && krts_arch_fpu_begin();
	return ada->fpu_on;
}

static void turn_off(struct krts_ada_crossing *ada)
{
	if (ada->fpu_on)
		krts_arch_fpu_end();
	ada->fpu_on = false;
}

void krts_ada_end_section(struct krts_ada_crossing *ada)
{
	turn_off(ada);
	ada->fpu_frame = 0;
}

/* Returns false if the landing pad is inside the section, and the FPU cannot be had again. */
bool krts_ada_section_for_landing(struct krts_ada_crossing *ada)
{
	if (ada->jump.sp < ada->fpu_frame)
		return turn_on(ada);
	krts_ada_end_section(ada);
	return true;
}

KRTS_FOR_ADA(void, fpu_on, void)
{
	if (turn_on(krts_ada_crossing()))
		return;
	krts_ada_fault_if_protected(krts_ada_crossing());
	krts_fail_at(krts_ada_crossing()->site, KRTS_PROGRAM_ERROR,
		     "the kernel does not allow floating point in this context");
}

/* With interrupts off a callee cannot sleep anyway, and arm64 would not give the FPU back. */
KRTS_FOR_ADA(void, fpu_off, void)
{
	if (!krts_ada_crossing()->fpu_frame || !irqs_disabled())
		turn_off(krts_ada_crossing());
}
