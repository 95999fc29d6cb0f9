// SPDX-License-Identifier: GPL-2.0
/* For the guest. Busybox's insmod tries twice, so a failing init function would run twice. */
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(int argc, char **argv)
{
	char *parameters = NULL;
	size_t length;
	FILE *joined = open_memstream(&parameters, &length);
	int module;

	if (argc < 2)
		errx(2, "usage: insmod FILE [NAME=VALUE...]");
	if (!joined)
		err(1, "parameters");
	for (int i = 2; i < argc; i++)
		fprintf(joined, "%s ", argv[i]);
	if (fclose(joined))
		err(1, "parameters");

	module = open(argv[1], O_RDONLY);
	if (module < 0 || syscall(SYS_finit_module, module, parameters, 0))
		err(1, "%s", argv[1]);
	return 0;
}
