/* SPDX-License-Identifier: GPL-2.0 */
/* What exercise.ads and sums.ads export and import. */
#include <krts/internal/ada.h>

extern struct krts_ada_library krts_ada_library;
extern int ada_last_chance_saw;

long ada_raise_through(long depth);
long ada_catch_own(long number);
long ada_catch_from_c(long how);
long ada_fail_check(long how);
long ada_overflow(long catches);
long ada_big_array(long length);
long ada_allocate(long count);
long ada_trace(char *text, long size);
long ada_sum(long count, long fails);
long ada_sum_in_handler(long count);

void c_raise(long how);
void c_count(int change);
void c_step(void);
