// SPDX-License-Identifier: GPL-2.0
/*
 * usage: receive > archive
 *
 * Runs in a guest that is about to be saved, and ends in each copy that is resumed. A copy has a
 * PCI device more, whose memory holds the files of its run. The kernel finds it by a scan.
 */
#include <err.h>
#include <fcntl.h>
#include <linux/random.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DEVICE "/sys/bus/pci/devices/0000:00:1d.0"

/* The memory starts with this, as text, and the archive follows. */
struct header {
	char seconds[20];
	char length[20];
	char seed[24];
};

static int open_or_exit(const char *path, int flags)
{
	int file = open(path, flags);

	if (file < 0)
		err(1, "%s", path);
	return file;
}

static void trigger(const char *path)
{
	int file = open_or_exit(path, O_WRONLY);

	if (write(file, "1", 1) != 1 || close(file))
		err(1, "%s", path);
}

/* Or all copies would have the same date and the same random numbers. */
static void refresh(const struct header *header)
{
	struct timespec now = { .tv_sec = atol(header->seconds) };
	int pool = open_or_exit("/dev/urandom", O_WRONLY);

	if (clock_settime(CLOCK_REALTIME, &now))
		err(1, "cannot set the clock");
	if (write(pool, header->seed, sizeof(header->seed)) < 0)
		err(1, "cannot seed the kernel");
	/* It refuses only until its first seeding, which will take these bytes in too. */
	ioctl(pool, RNDRESEEDCRNG);
	close(pool);
}

static void copy_out(const char *bytes, size_t length)
{
	static char buffer[1 << 16];

	for (size_t at = 0, part; at < length; at += part) {
		part = length - at < sizeof(buffer) ? length - at : sizeof(buffer);
		/* A system call may not be given a device's memory. */
		memcpy(buffer, bytes + at, part);
		if (write(STDOUT_FILENO, buffer, part) != (ssize_t)part)
			err(1, "cannot pass the files on");
	}
}

int main(void)
{
	struct header header;
	struct stat status;
	char *memory;
	int file;

	while (access(DEVICE, F_OK)) {
		usleep(50000);
		trigger("/sys/bus/pci/rescan");
	}
	/* The guest may have been saved halfway through a scan, and so have missed other devices. */
	trigger("/sys/bus/pci/rescan");
	trigger(DEVICE "/enable");

	file = open_or_exit(DEVICE "/resource2", O_RDONLY);
	if (fstat(file, &status))
		err(1, DEVICE);
	memory = mmap(NULL, status.st_size, PROT_READ, MAP_SHARED, file, 0);
	if (memory == MAP_FAILED)
		err(1, DEVICE);
	memcpy(&header, memory, sizeof(header));
	refresh(&header);
	copy_out(memory + sizeof(header), atol(header.length));
	munmap(memory, status.st_size);
	close(file);
	trigger(DEVICE "/remove");
	return 0;
}
