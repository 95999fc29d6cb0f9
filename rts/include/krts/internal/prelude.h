/* SPDX-License-Identifier: GPL-2.0 */
/* <krts/client.h> includes this last. */
#ifndef _KRTS_INTERNAL_PRELUDE_H
#define _KRTS_INTERNAL_PRELUDE_H

/* What the build adds to a client for its code in another language. It elaborates first. */
struct krts_prelude {
	struct krts_unit unit;
	size_t stack_size;
	bool non_preemptive;
	void (*last_chance)(const struct krts_fault *fault);
	struct krts_master master;
};

extern struct krts_prelude krts_this_prelude __weak;

#endif
