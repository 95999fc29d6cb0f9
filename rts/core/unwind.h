/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_FAULT_UNWIND_H
#define _KRTS_FAULT_UNWIND_H

#include <krts/boundary.h>

#ifdef CONFIG_RETHOOK
#define krts_probed_calls (&current->rethooks)
#elif defined(CONFIG_KRETPROBES)
#define krts_probed_calls (&current->kretprobe_instances)
#endif

/* If not, krts_arch_resume() does all that krts_unwind() would. */
static __always_inline bool krts_frames_are_watched(void)
{
#ifdef krts_probed_calls
	if (krts_probed_calls->first)
		return true;
#endif
	return IS_ENABLED(CONFIG_KASAN) || krts_graph_stack();
}

void krts_unwind(const struct krts_jump *jump, long result, long second,
		 const struct krts_tracing *tracing);

#endif
