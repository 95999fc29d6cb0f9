/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CLIENT_CLIENT_H
#define _KRTS_CLIENT_CLIENT_H

#include <krts/client.h>

void krts_visit_clients(void (*visit)(struct krts_client *client, void *data), void *data);

#endif
