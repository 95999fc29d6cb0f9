// SPDX-License-Identifier: GPL-2.0
/* Exported from C, which gives the symbol a version. checkpatch-except: EXPORT_SYMBOL */
#include <krts/jump.h>
#include <linux/export.h>

EXPORT_SYMBOL_GPL(krts_arch_call);
