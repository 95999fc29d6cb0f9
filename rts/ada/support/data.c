// SPDX-License-Identifier: GPL-2.0
/* Variables that GNAT's code refers to. Each library links those that it needs. */

#ifdef BASE_ZFP
/* Exceptions that are never registered are only compared by address. */
const long constraint_error, program_error, storage_error, tasking_error;
#endif

/* Brackets, GNAT's default way to write wide characters. */
char __gl_wc_encoding = 'b';

/* The binder's code sets these, for a secondary stack that krts replaces. */
int __gnat_binder_ss_count;
long __gnat_default_ss_size;
void *__gnat_default_ss_pool;

/* And these. The build has read those that matter from the compiler's own notes. */
char __gnat_partition_elaboration_policy;
char __gl_locking_policy, __gl_queuing_policy, __gl_task_dispatching_policy;
int __gl_default_stack_size, __gl_detect_blocking, __gl_main_cpu, __gl_main_priority;
int __gl_num_interrupt_states, __gl_num_specific_dispatching, __gl_time_slice_val;
int __gl_unreserve_all_interrupts;
void *__gl_interrupt_states, *__gl_priority_specific_dispatching;

/* Streams are in the machine's own format, and the kernel's clock has no leap seconds. */
int __gl_xdr_stream, __gl_leap_seconds_support;
