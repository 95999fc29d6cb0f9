// SPDX-License-Identifier: GPL-2.0
#include "support.h"

kunit_test_suites(&ada_suite, &stack_suite, &context_suite, &heap_suite, &pool_suite,
		  &text_suite, &check_suite, &boundary_suite, &last_chance_suite, &exception_suite,
		  &elaborate_suite, &record_suite, &headers_suite, &task_suite, &protected_suite,
		  &gate_suite, &handler_suite, &owner_suite, &vacate_suite, &no_memory_suite);

MODULE_DESCRIPTION("Tests of krts, through its exported interface");
MODULE_LICENSE("GPL");
