// SPDX-License-Identifier: GPL-2.0
/* usage: stir SEED SECONDS. Loads, unloads, kills, traces and unplugs under the hub's calls. */
#define _GNU_SOURCE
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))
#define TRACING "/sys/kernel/tracing/"
#define FAILSLAB "/sys/kernel/debug/failslab/probability"
#define STARVE "/sys/module/starve/parameters/probability"
#define SECOND_CPU "/sys/devices/system/cpu/cpu1/online"

static const char *const modules[] = {
	"soak_zfp", "soak_jorvik", "soak_zfp", "soak_jorvik", "soak_c", "race_c", "race_jorvik",
};

static pid_t callers[4];
static int loads, failed_loads, kills, unplugs, tracings;

static void set(const char *path, const char *text)
{
	int file = open(path, O_WRONLY);

	if (file < 0 || write(file, text, strlen(text)) < 0 || close(file))
		err(1, "%s", path);
}

static void unload(const char *module)
{
	if (syscall(SYS_delete_module, module, 0) && errno != ENOENT)
		err(1, "rmmod %s", module);
}

/* One with tasks may fault as it loads. Now and then, a spell of failed allocations follows. */
static void reload(const char *module)
{
	char path[64], parameters[32] = "";
	bool starves = random() % 8 == 0;
	int file;

	unload(module);
	sprintf(path, "/modules/%s.ko", module);
	if (strstr(module, "race"))
		sprintf(parameters, "place=%ld fuse=%ld", random() % 5, random() % 120);
	file = open(path, O_RDONLY);
	if (file < 0)
		err(1, "%s", path);
	if (syscall(SYS_finit_module, file, parameters, 0))
		failed_loads++;
	else
		loads++;
	close(file);
	set(access(FAILSLAB, W_OK) ? STARVE : FAILSLAB, starves ? "20" : "0");
	/* Busy real-time tasks would leave the rest little time. */
	if (*parameters) {
		usleep(random() % 100000);
		unload(module);
	}
}

static void kill_caller(pid_t *caller)
{
	if (*caller && (kill(*caller, SIGKILL) || waitpid(*caller, NULL, 0) < 0))
		err(1, "kill");
	kills += !!*caller;
	*caller = 0;
}

static void replace_caller(pid_t *caller)
{
	kill_caller(caller);
	*caller = fork();
	if (*caller < 0)
		err(1, "fork");
	if (*caller)
		return;
	if (nice(8) < 0)
		err(1, "nice");
	set("/proc/soak", "go");
	exit(1);
}

/* Code is patched only while one CPU runs, since QEMU may let another keep a stale int3. */
static void trace(int tracers)
{
	set(SECOND_CPU, "0");
	set(TRACING "current_tracer", tracers & 1 ? "function_graph" : "nop");
	set(TRACING "events/soak/enable", tracers & 2 ? "1" : "0");
	usleep(random() % 200000);
	set(SECOND_CPU, "1");
	unplugs++;
	tracings += !!tracers;
}

int main(int argc, char **argv)
{
	time_t end = time(NULL) + (argc == 3 ? atoi(argv[2]) : 0);

	srandom(argc == 3 ? atoi(argv[1]) : 0);
	for (int round = 0; time(NULL) < end; round++) {
		if (round % 16 == 8)
			trace(round / 16 % 2 ? 0 : 3 - round / 32 % 3);
		replace_caller(&callers[random() % ARRAY_SIZE(callers)]);
		reload(modules[random() % ARRAY_SIZE(modules)]);
		usleep(random() % 200000);
	}
	trace(0);
	for (size_t i = 0; i < ARRAY_SIZE(callers); i++)
		kill_caller(&callers[i]);
	for (size_t i = 0; i < ARRAY_SIZE(modules); i++)
		unload(modules[i]);
	printf("%d loads, %d failed loads, %d kills, %d unplugs, %d spells of tracing\n", loads,
	       failed_loads, kills, unplugs, tracings);
	return 0;
}
