/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_STACK_STACK_H
#define _KRTS_STACK_STACK_H

#include <krts/stack.h>

void *krts_stack_take_from(struct krts_stack *stack, const struct krts_site *site, size_t size,
			   size_t align);
bool krts_is_transient(const void *object);
int krts_stack_check_size(const struct krts_client *client, size_t size);
int krts_stack_prepare(struct krts_stack *stack, const struct krts_client *client, u32 least_limit);
int krts_stack_client_init(struct krts_client *client);
void krts_stack_client_uninit(struct krts_client *client);

#endif
