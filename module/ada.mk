# SPDX-License-Identifier: GPL-2.0
# NAME_ada.o is the Ada unit NAME, with every unit that it needs. Each variable
# can be set for one object only: $(obj)/NAME_ada.o: ADAFLAGS := -O0

ADA_PROFILE ?= zfp
ADA_ELABORATION ?= automatic
ADA_SOURCE_DIRS ?= $(src)
ADA_CACHE ?= $(obj)/.ada.dir
GNATMAKE ?= $(CROSS_COMPILE)gnatmake
GNATBIND ?= $(CROSS_COMPILE)gnatbind

define krts-add-glue
ifneq ($(word 2,$2),)
$$(error $1.ko has two Ada objects; let one unit "with" the other instead)
endif
$1-y += $(2:.o=_glue.o)
krts-ada-objects += $2
endef

$(foreach module,$(krts-modules),$(eval $(call krts-add-glue,$(module),$(filter %_ada.o,$($(module)-y) $($(module)-objs)))))

# The kernel's code generation, less what only C has, and less ftrace: the gate
# and the stack check come first in a function.
ada-c-only := -fshort-wchar -funsigned-char -fno-builtin-% -fmacro-prefix-map=% -fplugin% \
	      -fstrict-flex-arrays% -fno-allow-store-data-races $(CC_FLAGS_FTRACE) \
	      $(CC_FLAGS_SCS) $(ada-no-fpu-flags)
ada-kernel-flags := $(filter -m% -f% -O%,$(KBUILD_CFLAGS))
ada-kernel-flags := $(filter-out $(ada-c-only),$(ada-kernel-flags)) $(ada-arch-flags) \
		    $(if $(filter none,$(KRTS_LINK)),,$(ada-gated-flags))

# GCC clears only what has no initial value, and weave clears each frame for the rest. So no
# object may take over another's place, and inlining must not count on that.
ada-clears := $(filter -ftrivial-auto-var-init=zero -ftrivial-auto-var-init=pattern,$(KBUILD_CFLAGS))
ada-kernel-flags += $(if $(ada-clears),-fstack-reuse=none --param=large-stack-frame=256 \
				       --param=large-stack-frame-growth=25)

ada-c-flags := $(NOSTDINC_FLAGS) $(LINUXINCLUDE) -include $(srctree)/include/linux/compiler_types.h \
	       $(KBUILD_CPPFLAGS) $(KBUILD_CFLAGS) $(krts-includes) -I$(KRTS)/rts -DMODULE \
	       $(krts-abi) -w

ada-sources-sum = $(shell bash $(KRTS)/tools/ada/sources.sh $(ADA_SOURCE_DIRS) | cksum)
ada-tools := $(wildcard $(addprefix $(KRTS)/,tools/ada/* tools/weave/*.* tools/weave/*/* rts/ada/*/* \
			rts/include/krts/internal/ada.h rts/arch/$(SRCARCH)/ada_*.S \
			rts/arch/$(SRCARCH)/include/krts/arch_ada.h))

ada-variables := KRTS KRTS_LINK ADAFLAGS ADA_PROFILE ADA_ELABORATION ADA_EXPORT ADA_SOURCE_DIRS \
		 ADA_SECONDARY_STACK ADA_FLOAT_UNITS ADA_CACHE ADA_DEBUG \
		 GNATMAKE GNATBIND CC HOSTCC LD NM OBJCOPY OBJDUMP SRCARCH

# The sum is in the command so that editing, adding or removing a source rebuilds.
quiet_cmd_ada = ADA [M] $@
      cmd_ada = $(foreach v,$(ada-variables),$v='$(call escsq,$($v))') \
		GENERATED='$(signal-dir)' KERNEL_FLAGS='$(ada-kernel-flags)' REGISTER='$(krts-ada-register)' \
		PROPAGATION_FLAGS='$(ada-propagation-flags)' FPU_FLAGS='$(ada-fpu-flags)' \
		CLEARS='$(ada-clears)' NO_FPU_FLAGS='$(ada-no-fpu-flags)' \
		CONFIG='$(objtree)/include/generated/autoconf.h' \
		ASFLAGS='$(NOSTDINC_FLAGS) $(LINUXINCLUDE) $(KBUILD_CPPFLAGS) $(KBUILD_AFLAGS) $(krts-includes)' \
		KERNEL_CFLAGS='$(call escsq,$(ada-c-flags))' \
		SOURCES_SUM='$(ada-sources-sum)' bash $(KRTS)/tools/ada/build.sh $@ $(cmd_objtool)

# With IBT, kbuild runs objtool on the whole module instead.
$(obj)/%_ada.o: private objtool-enabled = $(if $(delay-objtool),,y)
$(obj)/%_ada.o: private objtool-args += --link

$(addprefix $(obj)/,$(krts-ada-objects)): $(obj)/%.o: $(signal-specs) $(ada-tools) \
					  $(objtree)/include/generated/autoconf.h FORCE
	$(call if_changed,ada)

$(addprefix $(obj)/,$(krts-ada-objects:.o=_glue.c)): $(obj)/%_glue.c: $(obj)/%.o
	$(Q)cmp -s $(@D)/.$(<F).dir/glue.c $@ || cp $(@D)/.$(<F).dir/glue.c $@

$(obj)/%_ada_glue.o: private ccflags-y += -I$(KRTS)/rts

clean-files += $(krts-ada-objects:.o=_glue.c) $(krts-ada-objects:%=.%.dir) .ada.dir
