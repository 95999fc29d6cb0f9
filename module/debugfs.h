/* SPDX-License-Identifier: GPL-2.0 */
#ifndef _KRTS_MODULE_DEBUGFS_H
#define _KRTS_MODULE_DEBUGFS_H

void krts_debugfs_init(void);
void krts_debugfs_uninit(void);

#endif
