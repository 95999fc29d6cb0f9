/* SPDX-License-Identifier: GPL-2.0 */
/* What exercise.ads exports, and what the build adds. */
#include <krts/internal/ada.h>

extern struct krts_ada_library krts_ada_library;
extern int ada_last_line, ada_bug_line, ada_handler_depth;

int exerciseinit(void);
void exercisefinal(void);
int ada_recurse(int depth);
int ada_local_array(long length);
int ada_fixed_frame(int n);
int ada_giant_frame(int n);
int ada_concatenate(const char *text, int length);
int ada_returned(int length);
int ada_allocate(int length);
int ada_commit(int bug);
long ada_sixteen(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j,
		 long k, long l, long m, long n, long o, long p);
int ada_hold(int seed, int (*pause)(int seed));
int (*ada_reciprocal(void))(int n);
