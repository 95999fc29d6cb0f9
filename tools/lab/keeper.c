// SPDX-License-Identifier: GPL-2.0
/*
 * usage: keeper COMMAND...
 *
 * Runs the command with a new folder in KRTS_SCRATCH, and ends as it does. However either ends, all
 * that the command started is stopped, and the folder is removed. A second process, the sweeper,
 * does that from a process group of its own, so that it outlives a SIGKILL.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATUS_ERROR 2
#define POLLS_A_SECOND 50
#define GRACE_SECONDS 10

/* From the keeper, or from the kernel when that dies. Nobody has asked for it to be ignored. */
#define STOP_REQUEST SIGRTMIN

static sigset_t awaited, usual_mask;

/* One that is ignored, as under nohup, stays so. */
static void block_signals(void)
{
	static const int endings[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
	struct sigaction action;

	signal(SIGCHLD, SIG_DFL);
	sigaddset(&awaited, SIGCHLD);
	sigaddset(&awaited, STOP_REQUEST);
	for (size_t i = 0; i < sizeof(endings) / sizeof(*endings); i++)
		if (!sigaction(endings[i], NULL, &action) && action.sa_handler != SIG_IGN)
			sigaddset(&awaited, endings[i]);
	sigprocmask(SIG_BLOCK, &awaited, &usual_mask);
}

/* Returns the child's wait status, or that of a death by the signal which came first. */
static int await_end(pid_t child)
{
	siginfo_t info;
	pid_t ended;
	int status;

	for (;;) {
		int number = sigwaitinfo(&awaited, &info);

		/* The terminal's keys reach the command too, and under gdb they end nothing. */
		if (number < 0 || ((number == SIGINT || number == SIGQUIT) && info.si_code == SI_KERNEL))
			continue;
		if (number != SIGCHLD)
			return W_EXITCODE(0, number);
		while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
			if (ended == child)
				return status;
	}
}

static _Noreturn void end_with(int status)
{
	if (WIFSIGNALED(status)) {
		sigset_t only;

		setrlimit(RLIMIT_CORE, &(struct rlimit){});
		sigemptyset(&only);
		sigaddset(&only, WTERMSIG(status));
		sigprocmask(SIG_UNBLOCK, &only, NULL);
		raise(WTERMSIG(status));
		exit(128 + WTERMSIG(status));
	}
	exit(WEXITSTATUS(status));
}

/* Returns 0 if the process has gone. Its name, in parentheses, can hold any character. */
static pid_t parent_of(pid_t pid)
{
	char path[32], text[256] = "", *name_end;
	pid_t parent = 0;
	FILE *file;

	snprintf(path, sizeof(path), "/proc/%d/stat", pid);
	file = fopen(path, "r");
	if (!file)
		return 0;
	name_end = fread(text, 1, sizeof(text) - 1, file) ? strrchr(text, ')') : NULL;
	fclose(file);
	return name_end && sscanf(name_end, ") %*c %d", &parent) == 1 ? parent : 0;
}

static bool is_descendant(pid_t pid)
{
	while (pid > 1 && pid != getpid())
		pid = parent_of(pid);
	return pid == getpid();
}

/* A second SIGTERM would cut short the cleaning up that the first began. */
static bool is_new(pid_t pid)
{
	static pid_t *seen;
	static size_t count;
	pid_t *more;

	for (size_t i = 0; i < count; i++)
		if (seen[i] == pid)
			return false;
	more = reallocarray(seen, count + 1, sizeof(*seen));
	if (more) {
		seen = more;
		seen[count++] = pid;
	}
	return true;
}

/* Returns whether there were any. One with a session of its own, as dpkg has, means to go on. */
static bool stop_descendants(bool by_force)
{
	DIR *processes = opendir("/proc");
	struct dirent *entry;
	bool found = false;

	if (!processes)
		return false;
	while ((entry = readdir(processes))) {
		pid_t pid = atoi(entry->d_name);

		if (pid <= 0 || pid == getpid() || getsid(pid) != getsid(0) || !is_descendant(pid))
			continue;
		found = true;
		if (by_force)
			kill(pid, SIGKILL);
		else if (is_new(pid) && !kill(pid, SIGTERM))
			kill(pid, SIGCONT);
	}
	closedir(processes);
	return found;
}

/* Returns whether any child is left. */
static bool reap(void)
{
	pid_t ended;

	do
		ended = waitpid(-1, NULL, WNOHANG);
	while (ended > 0);
	return !ended;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
	(void)status, (void)type, (void)place;
	if (remove(path))
		warn("cannot remove %s", path);
	return 0;
}

static pid_t start(char **command)
{
	pid_t child = fork();

	if (child)
		return child;
	sigprocmask(SIG_SETMASK, &usual_mask, NULL);
	execvp(*command, command);
	err(STATUS_ERROR, "%s", *command);
}

static _Noreturn void sweep_after(char **command, pid_t keeper)
{
	const char *temporary = getenv("TMPDIR");
	int status = W_EXITCODE(STATUS_ERROR, 0);
	char *place, *scratch;
	pid_t child;

	prctl(PR_SET_CHILD_SUBREAPER, 1);
	prctl(PR_SET_PDEATHSIG, STOP_REQUEST);
	if (getppid() != keeper)
		exit(STATUS_ERROR);
	temporary = temporary && *temporary ? temporary : "/tmp";
	place = realpath(temporary, NULL);
	if (!place || asprintf(&scratch, "%s/krts.XXXXXX", place) < 0 || !mkdtemp(scratch))
		err(STATUS_ERROR, "cannot make a folder in %s", temporary);

	child = setenv("KRTS_SCRATCH", scratch, true) ? -1 : start(command);
	if (child < 0) {
		warn("cannot start %s", *command);
	} else {
		setpgid(0, 0);
		status = await_end(child);
	}

	/* Out of the terminal's process group, a warning could stop it. */
	signal(SIGTTOU, SIG_IGN);
	for (int polls = 0; polls < 2 * GRACE_SECONDS * POLLS_A_SECOND && reap() &&
	     stop_descendants(polls > GRACE_SECONDS * POLLS_A_SECOND); polls++)
		usleep(1000000 / POLLS_A_SECOND);
	nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
	end_with(status);
}

int main(int argc, char **argv)
{
	pid_t keeper = getpid(), sweeper;
	int status;

	program_invocation_short_name = "krts";
	if (argc < 2)
		errx(STATUS_ERROR, "usage: keeper COMMAND...");
	block_signals();
	sweeper = fork();
	if (sweeper < 0)
		err(STATUS_ERROR, "cannot start %s", argv[1]);
	if (!sweeper)
		sweep_after(argv + 1, keeper);

	status = await_end(sweeper);
	if (!waitpid(sweeper, NULL, WNOHANG)) {
		kill(sweeper, STOP_REQUEST);
		waitpid(sweeper, NULL, 0);
	}
	end_with(status);
}
