// SPDX-License-Identifier: GPL-2.0
/*
 * usage: poke FILE STEP[=NUMBER]...
 * Opens a device, does what the shell cannot, and prints each result or errno on one line.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FACTORIAL _IOWR('e', 1, uint32_t)

static char pattern[8192], buffer[1 << 20];

static long poll_for_input(int file, long milliseconds)
{
	struct pollfd wanted = { .fd = file, .events = POLLIN };

	return poll(&wanted, 1, milliseconds) < 0 ? -1 : wanted.revents;
}

static long read_pattern(int file, long size)
{
	long count = pread(file, buffer, size, 0);

	if (count > 0 && memcmp(buffer, pattern, count)) {
		errno = EBADMSG;
		return -1;
	}
	return count;
}

/* Says that it has got here, and waits to be told to go on. */
static long pause_here(void)
{
	close(creat("/tmp/paused", 0600));
	while (access("/tmp/resume", F_OK))
		usleep(20000);
	return 0;
}

static long step(int file, const char *name, long number)
{
	/* The compiler must not see that it is a bad one. */
	void *nowhere = (void *)strtol("16", NULL, 10);
	uint32_t word = number;

	if (!strcmp(name, "write"))
		return pwrite(file, pattern, number, 0);
	if (!strcmp(name, "read"))
		return read_pattern(file, number);
	if (!strcmp(name, "read_at"))
		return pread(file, buffer, 100, number);
	if (!strcmp(name, "bad_write"))
		return pwrite(file, nowhere, number, 0);
	if (!strcmp(name, "bad_read"))
		return pread(file, nowhere, number, 0);
	if (!strcmp(name, "factorial"))
		return ioctl(file, FACTORIAL, &word) ?: (long)word;
	if (!strcmp(name, "bad_factorial"))
		return ioctl(file, FACTORIAL, nowhere);
	if (!strcmp(name, "ioctl"))
		return ioctl(file, _IO('e', number), 7);
	if (!strcmp(name, "poll"))
		return poll_for_input(file, number);
	if (!strcmp(name, "nonblock"))
		return fcntl(file, F_SETFL, O_NONBLOCK);
	if (!strcmp(name, "pause"))
		return pause_here();
	abort();
}

int main(int argc, char **argv)
{
	int file = open(argv[1], O_RDWR);

	for (size_t i = 0; i < sizeof(pattern); i++)
		pattern[i] = i * 7 + i / 256;
	if (file < 0)
		printf("%s", strerrorname_np(errno));
	for (int i = 2; file >= 0 && i < argc; i++) {
		char *name = strsep(&argv[i], "=");
		long result = step(file, name, argv[i] ? atol(argv[i]) : 0);

		printf("%s", i > 2 ? " " : "");
		if (result < 0)
			printf("%s", strerrorname_np(errno));
		else
			printf("%ld", result);
	}
	printf("\n");
	return 0;
}
