// SPDX-License-Identifier: GPL-2.0
/* Variables that GNAT's code refers to. Each library links those that it needs. */

/* Exceptions that are never registered are only compared by address. */
const long constraint_error, program_error, storage_error, tasking_error;

/* Brackets, GNAT's default way to write wide characters. */
const char __gl_wc_encoding = 'b';

/* The binder's code sets these, for a secondary stack that krts replaces. */
int __gnat_binder_ss_count;
long __gnat_default_ss_size;
void *__gnat_default_ss_pool;
