/* SPDX-License-Identifier: GPL-2.0 */
/* Asks whether conditions can hold at an instant at which no clock constraint is broken. */
#ifndef _SIGNAL_SEARCH_H
#define _SIGNAL_SEARCH_H

#include "program.h"

enum verdict { UNDECIDED, POSSIBLE, IMPOSSIBLE };

enum verdict *search(const GPtrArray *goals, const GPtrArray *checks);
enum verdict search_exactly(struct node *goal, const GPtrArray *checks);
GPtrArray *obstacles_to(struct node *goal, const GPtrArray *checks);

#endif
