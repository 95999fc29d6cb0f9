/* SPDX-License-Identifier: GPL-2.0 */
/* What prototypes.ads exports and imports. */

struct big { long w[40]; };
struct pair { long a, b; };
struct trio { u8 a, b, c; };
struct odd { u8 a; int b; } __packed;

extern int ada_ticks;

long ada_ends(int first, struct big big, int last);
long ada_straddle(long a, long b, long c, long d, long e, struct pair pair, __int128 wide,
		  struct trio trio, short last);
struct big ada_fill(long divisor, long a, long b, long c, long d, long e);
struct odd ada_halve(int divisor, struct odd odd);
struct pair ada_both(long divisor);
__int128 ada_widen(long divisor);
bool ada_allowed(int divisor);
size_t ada_size(size_t divisor);
short ada_small(short divisor);
int ada_declared(int divisor);

int ada_poll(struct napi_struct *napi, int budget);
int ada_notify(struct notifier_block *const block, unsigned long event, void *data);
blk_status_t ada_queue(struct blk_mq_hw_ctx *context, const struct blk_mq_queue_data *request);
irqreturn_t ada_handle(int line, void *data);
void *ada_start(struct seq_file *file, loff_t *position);
void ada_tick(struct irq_work *work);

int ada_share(int divisor);
int relay_to_share(int n);
int ada_via_name(int n);
int ada_via(int (*code)(int n), int n);
