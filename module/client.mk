# SPDX-License-Identifier: GPL-2.0
# A client's Kbuild file ends with: include $(KRTS)/module/client.mk

include $(KRTS)/module/flags.mk

KRTS_LINK ?= standard
krts-modules := $(basename $(filter %.o,$(obj-m)))

ifeq ($(KRTS_LINK),standard)
KBUILD_EXTRA_SYMBOLS += $(KRTS)/Module.symvers
# kbuild would keep the old symbol versions after krts is rebuilt.
$(KBUILD_EXTMOD)/Module.symvers: $(KRTS)/Module.symvers
else ifeq ($(KRTS_LINK),encapsulated)
include $(KRTS)/module/encapsulated.mk
else ifneq ($(KRTS_LINK),none)
$(error KRTS_LINK is '$(KRTS_LINK)', but must be standard, encapsulated or none)
endif

include $(KRTS)/module/ada/ada.mk
