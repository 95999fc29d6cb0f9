/* SPDX-License-Identifier: GPL-2.0 */
/* The queue of an entry. It is here because each struct krts_entry holds one. */
#ifndef _KRTS_INTERNAL_QUEUE_H
#define _KRTS_INTERNAL_QUEUE_H

/* The calls that wait at one entry, oldest first. All zero is empty. */
struct krts_queue {
	struct krts_entry_call *first;	/* of a ring */
	struct krts_queue *next;
	unsigned int count;
};

#endif
