// SPDX-License-Identifier: GPL-2.0
/* Runs programs, with no shell in between. One that fails has said why, so nothing is added. */
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>

#define INHERITED (-1)

/* Its errors go to the file @errors, unless that is NULL. Returns 0 if it cannot be started. */
static pid_t spawn(struct list command, int output, const char *errors)
{
	posix_spawn_file_actions_t actions;
	pid_t child;

	posix_spawn_file_actions_init(&actions);
	if (output != INHERITED)
		posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
	if (errors)
		posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors,
						 O_WRONLY | O_CREAT | O_TRUNC, 0666);
	errno = posix_spawnp(&child, *command.items, &actions, NULL, (char **)command.items, environ);
	return errno ? 0 : child;
}

static pid_t start(struct list command, int output, const char *errors)
{
	pid_t child = spawn(command, output, errors);

	if (!child)
		err(1, "error: cannot run %s", *command.items);
	return child;
}

/* Waits for @child, or with -1 for any. */
static bool ends_well(pid_t child, const char *name)
{
	int status;

	if (waitpid(child, &status, 0) < 0)
		err(1, "%s", name);
	if (WIFSIGNALED(status))
		warnx("error: %s: %s", name, strsignal(WTERMSIG(status)));
	return !status;
}

bool succeeds(struct list command, const char *errors)
{
	return ends_well(start(command, INHERITED, errors), *command.items);
}

void run(struct list command)
{
	if (!succeeds(command, NULL))
		exit(1);
}

static char *capture(struct list command, pid_t (*launch)(struct list, int, const char *),
		     const char *errors)
{
	char *text = NULL;
	size_t size;
	int ends[2];
	pid_t child;
	FILE *file;

	if (pipe2(ends, O_CLOEXEC))
		err(1, "pipe");
	child = launch(command, ends[1], errors);
	close(ends[1]);
	file = checked(fdopen(ends[0], "r"));
	if (getdelim(&text, &size, '\0', file) < 0)
		text = "";
	fclose(file);
	return child && ends_well(child, *command.items) ? text : NULL;
}

/* Returns NULL, and says nothing, if the program is missing or fails. */
char *output_if_any(struct list command)
{
	return capture(command, spawn, "/dev/null");
}

char *output_of(struct list command)
{
	char *text = capture(command, start, NULL);

	if (!text)
		exit(1);
	return text;
}

/* As many at once as there are processors. */
void run_all(const struct list *commands, size_t count)
{
	size_t started = 0, running = 0, most;
	bool failed = false;
	cpu_set_t cpus;

	most = sched_getaffinity(0, sizeof(cpus), &cpus) ? 1 : CPU_COUNT(&cpus);
	while (running || (started < count && !failed)) {
		if (running < most && started < count && !failed) {
			start(commands[started++], INHERITED, NULL);
			running++;
		} else {
			failed |= !ends_well(-1, *commands->items);
			running--;
		}
	}
	if (failed)
		exit(1);
}
