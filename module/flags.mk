# SPDX-License-Identifier: GPL-2.0
# How krts and its clients are compiled. KRTS is the top of the krts tree.

ifeq ($(wildcard $(KRTS)/rts/arch/$(SRCARCH)),)
$(error krts has no port to $(SRCARCH))
endif
include $(KRTS)/rts/arch/$(SRCARCH)/arch.mk

include $(KRTS)/module/append.mk
$(call krts-will-append,ccflags-y asflags-y)

krts-includes := -I$(KRTS)/rts/include -I$(KRTS)/rts/arch/$(SRCARCH)/include

# $(call krts-sum,HEADERS,ADA_FILES) is of their code, without comments or spacing.
krts-sum = $(firstword $(shell cd $(KRTS)/rts && { \
	sed -z 's/\\\n//g' $1 | $(CC) -fpreprocessed -dD -E -P -w -xc -; $(if $2,sed 's/--.*//' $2;) \
	} | tr -d '[:space:]' | cksum))U
krts-files = $(sort $(patsubst $(KRTS)/rts/%,%,$(wildcard $(addprefix $(KRTS)/rts/,$1))))

# A client has krts's structs and inline code compiled in, so its headers must be the same. An
# Ada library also has the tables for its gates and for unwinding, and Ada's view of the structs.
krts-ada-headers := $(call krts-files,include/krts/internal/ada.h gnat/linux/objects.h \
				      arch/$(SRCARCH)/include/krts/arch_ada.h)
krts-c-headers := $(call krts-files,include/krts/*.h include/krts/internal/*.h arch/$(SRCARCH)/include/krts/arch.h)
krts-abi := -DKRTS_ABI=$(call krts-sum,$(filter-out $(krts-ada-headers),$(krts-c-headers))) \
	    -DKRTS_ADA_ABI=$(call krts-sum,$(krts-ada-headers),$(call krts-files,ada/*/*.ad[bs]))

# Faults name files as the author does, not by their absolute path.
ccflags-y += $(krts-includes) -fmacro-prefix-map=$(src)/= -fmacro-prefix-map=$(KRTS)/=
# Backtraces and debuggers need lines. With statement frontiers, gdb slides past inlined calls.
ccflags-y += $(if $(CONFIG_DEBUG_INFO),,-g) -gno-statement-frontiers
ccflags-y += $(krts-abi)
ccflags-y += $(call cc-disable-warning,declaration-after-statement)
asflags-y += $(krts-includes)
