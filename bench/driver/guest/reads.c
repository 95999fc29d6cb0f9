// SPDX-License-Identifier: GPL-2.0
/* usage: reads ID SIZE [TARGET]. Prints a row for reads of /dev/edu beside /dev/plain. */
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A batch is much shorter than a tick, so its fastest try has no interrupt in it. */
#define BATCH 200
#define TRIES 15

static char buffer[4096];

static double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * 1e9 + time.tv_nsec;
}

static double cost(int file, ssize_t size)
{
	double best = 1e18;

	for (int try = 0; try < TRIES; try++) {
		double start = now(), took;

		for (int i = 0; i < BATCH; i++)
			if (pread(file, buffer, size, 0) != size)
				err(1, "read");
		took = now() - start;
		best = took < best ? took : best;
	}
	return best / BATCH;
}

int main(int argc, char **argv)
{
	int edu = open("/dev/edu", O_RDWR), plain = open("/dev/plain", O_RDONLY);
	double ours, baseline, ratio;

	if (argc < 3 || write(edu, buffer, sizeof(buffer)) != sizeof(buffer))
		err(1, "/dev/edu");
	ours = cost(edu, atoi(argv[2]));
	baseline = cost(plain, atoi(argv[2]));
	ratio = (int)(baseline / ours * 100) / 100.0;
	printf("%s\t%.2f\t%.2f\t%.2f", argv[1], ours, baseline, ratio);
	if (argv[3])
		printf("\t%s\t%s", argv[3], ratio >= atof(argv[3]) ? "met" : "MISSED");
	printf("\n");
	return 0;
}
