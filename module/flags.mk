# SPDX-License-Identifier: GPL-2.0
# How krts and its clients are compiled. KRTS is the top of the krts tree.

ifeq ($(wildcard $(KRTS)/rts/arch/$(SRCARCH)),)
$(error krts has no port to $(SRCARCH))
endif
include $(KRTS)/rts/arch/$(SRCARCH)/arch.mk

include $(KRTS)/module/append.mk
$(call krts-will-append,ccflags-y asflags-y)

krts-includes := -I$(KRTS)/rts/include -I$(KRTS)/rts/arch/$(SRCARCH)/include

# A client has krts's structs and inline code compiled in, so its headers must be the same.
krts-abi := $(firstword $(shell cat $(sort $(wildcard $(addprefix $(KRTS)/rts/, \
	include/krts/*.h arch/$(SRCARCH)/include/krts/*.h gnat/linux/*.h))) | cksum))

# Faults name files as the author does, not by their absolute path.
ccflags-y += $(krts-includes) -fmacro-prefix-map=$(src)/= -fmacro-prefix-map=$(KRTS)/=
# Backtraces and debuggers need lines. With statement frontiers, gdb slides past inlined calls.
ccflags-y += $(if $(CONFIG_DEBUG_INFO),,-g) -gno-statement-frontiers
ccflags-y += -DKRTS_ABI=$(krts-abi)U
ccflags-y += $(call cc-disable-warning,declaration-after-statement)
asflags-y += $(krts-includes)
