// SPDX-License-Identifier: GPL-2.0
/*
 * usage: hoard FILE [TEXT]
 * As nobody, opens the file or else writes the text to it until that fails, and prints the errno.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

int main(int argc, char **argv)
{
	const struct rlimit files = { 100000, 100000 };
	int file;

	if (setrlimit(RLIMIT_NOFILE, &files) || setuid(65534))
		return 2;
	do {
		file = open(argv[1], O_RDWR);
	} while (file >= 0 && argc == 2);
	while (file >= 0 && write(file, argv[2], strlen(argv[2])) > 0)
		;
	/* stdio would allocate. */
	return write(1, strerrorname_np(errno), strlen(strerrorname_np(errno))) < 0;
}
