# SPDX-License-Identifier: GPL-2.0
# A client's Kbuild file includes this: include $(KRTS)/module/client.mk

include $(KRTS)/module/flags.mk

KBUILD_EXTRA_SYMBOLS += $(KRTS)/Module.symvers
