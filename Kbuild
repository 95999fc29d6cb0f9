# SPDX-License-Identifier: GPL-2.0

KRTS := $(abspath $(src))
include $(KRTS)/module/flags.mk
include $(KRTS)/module/objects.mk

obj-m := krts.o
krts-y := module/main.o $(krts-objects)
$(addprefix $(obj)/,$(krts-y)): private ccflags-y += $(krts-cflags)
