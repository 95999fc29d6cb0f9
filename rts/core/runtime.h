/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_CLIENT_RUNTIME_H
#define _KRTS_CLIENT_RUNTIME_H

#include <linux/kconfig.h>

/* Whether this copy is part of its only client, which then sets it up, instead of krts.ko. */
#define KRTS_IS_PRIVATE __is_defined(KRTS_ENCAPSULATED)

/* module/ provides these. */
int krts_runtime_init(void);
void krts_runtime_uninit(void);

#endif
