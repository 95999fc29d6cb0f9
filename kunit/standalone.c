// SPDX-License-Identifier: GPL-2.0
/* As in KUnit, each case has a thread, which a failed assertion ends. The output is KTAP. */
#include "standalone.h"

void standalone_fail(struct kunit *test, bool fatal, const char *file, int line,
		     const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	pr_err("    # %s: FAILED at %s:%d: %pV\n", test->name, file, line,
	       &(struct va_format){ format, &arguments });
	va_end(arguments);
	test->failed = true;
	if (fatal)
		kthread_complete_and_exit(&test->ended, 0);
}

static int case_thread(void *data)
{
	struct kunit *test = data;

	test->run(test);
	kthread_complete_and_exit(&test->ended, 0);
}

static void run_case(const struct kunit_suite *suite, const struct kunit_case *one, int number)
{
	struct kunit test = { .name = one->name, .run = one->run_case };

	init_completion(&test.ended);
	if (suite->init(&test) || IS_ERR(kthread_run(case_thread, &test, "krts_case")))
		test.failed = true;
	else
		wait_for_completion(&test.ended);
	suite->exit(&test);
	pr_info("    %s %d %s%s%s\n", test.failed ? "not ok" : "ok", number, test.name,
		test.skipped ? " # SKIP " : "", test.skipped ?: "");
}

int standalone_run(struct kunit_suite * const *suites)
{
	for (; *suites; suites++) {
		pr_info("    # Subtest: %s\n", (*suites)->name);
		for (int i = 0; (*suites)->test_cases[i].name; i++)
			run_case(*suites, &(*suites)->test_cases[i], i + 1);
	}
	return 0;
}
