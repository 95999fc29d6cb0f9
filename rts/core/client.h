/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CLIENT_CLIENT_H
#define _KRTS_CLIENT_CLIENT_H

#include <krts/client.h>

/* Gives a debugger time to learn where a client is, before any of it runs. */
extern bool krts_hold_clients;

void krts_visit_clients(void (*visit)(struct krts_client *client, void *data), void *data);

#endif
