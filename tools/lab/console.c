// SPDX-License-Identifier: GPL-2.0
/*
 * Splits a guest's serial console, and judges the run.
 *
 * usage: console MODULE... < serial port
 *
 * The command's output and the kernel log share the port, which keeps them in
 * order. A log record is "<level>[time] text\r\n", and may interrupt a line.
 * The modules' lines and the command's output go to stdout, the rest to stderr.
 */
#define _GNU_SOURCE
#include <err.h>
#include <regex.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))

/* The exit status. A worse one replaces a better. */
enum verdict { CLEAN = 0, FAILED = 1, KERNEL_BROKEN = 3 };

/* The first rule that matches a record of the kernel's decides what it means. */
static struct rule {
	const char *pattern;
	enum verdict verdict;
	bool hidden;
	regex_t compiled;
} rules[] = {
	{ .pattern = "^krts: fault in ", .verdict = FAILED },
	{ .pattern = "^WARNING: .* krts_fault_backtrace[+.]", .verdict = FAILED },
	{ .pattern = "^ *not ok [0-9]", .verdict = FAILED },
	{ .pattern = "^(BUG|WARNING|UBSAN|Oops):", .verdict = KERNEL_BROKEN },
	{ .pattern = "^INFO: (task .* blocked|trying to register)", .verdict = KERNEL_BROKEN },
	{ .pattern = "^(kernel BUG at|Kernel panic|general protection)", .verdict = KERNEL_BROKEN },
	{ .pattern = "^(Internal error|Unable to handle kernel)", .verdict = KERNEL_BROKEN },
	{ .pattern = "^(watchdog: BUG|rcu: INFO|BUG [^ ]+ \\()", .verdict = KERNEL_BROKEN },
	{ .pattern = "^kmemleak: .*(suspected|disabled)", .verdict = KERNEL_BROKEN },
	{ .pattern = "^[^ ]+: (loading out-of-tree module|module verification)", .hidden = true },
	{ .pattern = "^(tsc|clocksource|hrtimer|random): ", .hidden = true },
};

struct run {
	char **modules;
	bool started;
	bool finished;
	enum verdict verdict;
};

static void compile(regex_t *compiled, const char *pattern)
{
	if (regcomp(compiled, pattern, REG_EXTENDED))
		errx(2, "bad pattern: %s", pattern);
}

static void judge(struct run *run, enum verdict verdict)
{
	if (verdict > run->verdict)
		run->verdict = verdict;
}

/* Returns what follows the prefix, or NULL. */
static const char *after(const char *text, const char *prefix)
{
	return text && !strncmp(text, prefix, strlen(prefix)) ? text + strlen(prefix) : NULL;
}

/* What krts_put_line() wrote: "[module] line", or "[module...] part of a line". */
static bool take_module_output(const struct run *run, const char *text)
{
	for (char **module = run->modules; *module; module++) {
		const char *rest = after(after(text, "["), *module);
		const char *line = after(rest, "] "), *part = after(rest, "...] ");

		if (line || part) {
			printf("%s%s", line ?: part, line ? "\n" : "");
			return true;
		}
	}
	return false;
}

static void take_init_message(struct run *run, const char *text)
{
	if (!strcmp(text, "started")) {
		run->started = true;
	} else if (!strcmp(text, "finished")) {
		run->finished = true;
	} else if (after(text, "failed: ")) {
		fprintf(stderr, "krts: %s\n", after(text, "failed: "));
		judge(run, FAILED);
	}
}

static void take_record(struct run *run, bool from_kernel, const char *text)
{
	bool shown = getenv("KRTS_VERBOSE") || (run->started && !run->finished);

	if (!from_kernel && after(text, "krts-lab: "))
		return take_init_message(run, after(text, "krts-lab: "));
	if (from_kernel && take_module_output(run, text))
		return;

	for (size_t i = 0; from_kernel && i < ARRAY_SIZE(rules); i++) {
		if (!regexec(&rules[i].compiled, text, 0, NULL, 0)) {
			judge(run, rules[i].verdict);
			shown &= !rules[i].hidden;
			break;
		}
	}
	if (shown || run->verdict == KERNEL_BROKEN)
		fprintf(stderr, "%s\n", text);
}

/* PREEMPT_RT's console can drop a record halfway, say this with no prefix, and begin again. */
#define REPLAYING "** replaying previous printk message **"

/* Returns the length of a line without what was written of such a record's prefix. */
static size_t without_false_start(const char *line, size_t length)
{
	const char *start = memrchr(line, '<', length);

	if (!start || strcmp(start + strspn(start, "<>[] .0123456789TC"), "\r\n"))
		return length;
	return ungetc(getchar(), stdin) == *REPLAYING ? (size_t)(start - line) : length;
}

static void take_line(struct run *run, const regex_t *record, char *line, size_t length)
{
	regmatch_t match = { 0, length };
	bool has_record = length >= 2 && !memcmp(line + length - 2, "\r\n", 2) &&
			  !regexec(record, line, 1, &match, REG_STARTEND);

	if (after(line, REPLAYING))
		return;
	fwrite(line, 1, has_record ? (size_t)match.rm_so : without_false_start(line, length),
	       run->started ? stdout : stderr);
	if (has_record) {
		line[length - 2] = '\0';
		/* Above the level's three bits is the facility, which only user space sets. */
		take_record(run, strtol(line + match.rm_so + 1, NULL, 10) < 8, line + match.rm_eo);
	}
	fflush(stdout);
}

int main(int argc, char **argv)
{
	struct run run = { .modules = argv + !!argc };
	char *line = NULL;
	size_t capacity;
	ssize_t length;
	regex_t record;

	compile(&record, "<[0-9]{1,3}>\\[ *[0-9]+\\.[0-9]{6}\\](\\[ *[TC][0-9]+\\])? ");
	for (size_t i = 0; i < ARRAY_SIZE(rules); i++)
		compile(&rules[i].compiled, rules[i].pattern);

	while ((length = getline(&line, &capacity, stdin)) > 0)
		take_line(&run, &record, line, length);
	free(line);

	if (!run.finished) {
		fprintf(stderr, "krts: the guest did not finish\n");
		judge(&run, KERNEL_BROKEN);
	} else if (run.verdict == KERNEL_BROKEN) {
		fprintf(stderr, "krts: the kernel reported a problem\n");
	}
	return run.verdict;
}
