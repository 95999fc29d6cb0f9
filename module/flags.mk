# SPDX-License-Identifier: GPL-2.0
# How krts and its clients are compiled. KRTS is the top of the krts tree.

ifeq ($(wildcard $(KRTS)/rts/arch/$(SRCARCH)),)
$(error krts has no port to $(SRCARCH))
endif
include $(KRTS)/rts/arch/$(SRCARCH)/arch.mk

krts-includes := -I$(KRTS)/rts/include -I$(KRTS)/rts/arch/$(SRCARCH)/include

# Faults name files as the author does, not by their absolute path.
ccflags-y += $(krts-includes) -fmacro-prefix-map=$(src)/= -fmacro-prefix-map=$(KRTS)/=
ccflags-y += $(call cc-disable-warning,declaration-after-statement)
asflags-y += $(krts-includes)
