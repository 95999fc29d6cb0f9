/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CLIENT_ELABORATE_H
#define _KRTS_CLIENT_ELABORATE_H

#include <krts/client.h>

int krts_elaborate(struct krts_client *client);
void krts_finalize(struct krts_client *client);

#endif
