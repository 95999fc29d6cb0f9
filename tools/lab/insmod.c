// SPDX-License-Identifier: GPL-2.0
/*
 * For the guest. Busybox's insmod tries twice, so a failing init function would run twice.
 *
 * With FAIL_NTH=n in the environment, the load's nth allocation fails. The exit
 * status is 3 if the load made fewer.
 */
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(int argc, char **argv)
{
	char *parameters = NULL;
	size_t length;
	FILE *joined = open_memstream(&parameters, &length);
	int module, countdown = -1;
	char left = '0';

	if (argc < 2)
		errx(2, "usage: insmod FILE [NAME=VALUE...]");
	if (!joined)
		err(1, "parameters");
	for (int i = 2; i < argc; i++)
		fprintf(joined, "%s ", argv[i]);
	if (fclose(joined))
		err(1, "parameters");

	module = open(argv[1], O_RDONLY);
	if (getenv("FAIL_NTH")) {
		countdown = open("/proc/thread-self/fail-nth", O_RDWR);
		if (dprintf(countdown, "%s", getenv("FAIL_NTH")) < 0)
			err(2, "fail-nth");
	}
	if (module < 0 || syscall(SYS_finit_module, module, parameters, 0))
		err(1, "%s", argv[1]);
	if (countdown >= 0 && pread(countdown, &left, 1, 0) != 1)
		err(2, "fail-nth");
	return left == '0' ? 0 : 3;
}
