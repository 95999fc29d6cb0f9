# SPDX-License-Identifier: GPL-2.0
# Compiles a private copy of the run-time system into each module.

include $(KRTS)/module/objects.mk

ccflags-y += -DKRTS_ENCAPSULATED

define krts-encapsulate
ifeq ($$($1-y)$$($1-objs),)
$$(error to encapsulate $1.ko, list its parts in $1-y; none of them may be $1.o)
endif

$1-y += $(addprefix .krts/$1/,$(krts-objects))
$(obj)/.krts/$1/%.o: private ccflags-y += $$(krts-cflags) -DKRTS_OWNER=$1 \
					   -include $(KRTS)/module/no_exports.h

$(obj)/.krts/$1/%.o: $(KRTS)/%.c $$(recordmcount_source) FORCE
	$$(call if_changed_rule,cc_o_c)

$(obj)/.krts/$1/%.o: $(KRTS)/%.S FORCE
	$$(call if_changed_rule,as_o_S)
endef

$(foreach module,$(krts-modules),$(eval $(call krts-encapsulate,$(module))))

clean-files += .krts
