/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _BENCH_H
#define _BENCH_H

#include <krts/krts.h>

#define INPUTS 1024

/* "Mixed" numbers have each count of digits equally often, and half are negative. */
struct input {
	s32 mixed32;
	u32 small;
	s64 mixed64;
	s64 full64;
	struct krts_string text32;
	struct krts_string text64;
	struct krts_string text_hex;
	const char *c_hex;
	const char *state;
	char storage[4][24];
};

/* Applies an operation to a run of inputs. */
typedef void batch_fn(const struct input *first, const struct input *end);

struct row {
	const char *id;
	bool zeroing;		/* is measured with init_on_alloc=1 */
	unsigned int target;	/* the least ratio, in hundredths; 0 if there is none */
	batch_fn *ours;
	batch_fn *baseline;
	batch_fn *overhead;	/* what ours does besides, if not only a call */
	unsigned int repeats;	/* operations in each call of ours, if not one */
};

extern struct input inputs[INPUTS];
extern const struct row rows[];
extern batch_fn * const nothing_batch;
extern batch_fn * const hundred_nops_batch;

void make_inputs(void);
int operations_init(void);
void operations_uninit(void);

#endif
