/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _RIG_H
#define _RIG_H

/* Adds a letter to the parameter "events". */
void rig_note(char event);

/* Has the parameter "is_kept" tell whether this page is still allocated. */
void rig_watch(void *memory);

void rig_oops(void);

#endif
