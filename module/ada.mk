# SPDX-License-Identifier: GPL-2.0
# NAME_ada.o is the Ada unit NAME, with every unit that it needs. Each variable
# can be set for one object only: $(obj)/NAME_ada.o: ADAFLAGS := -O0

ADA_PROFILE ?= zfp
ADA_ELABORATION ?= automatic
ADA_SOURCE_DIRS ?= $(src)
ADA_CACHE ?= $(obj)/.ada.dir
GNATMAKE ?= $(CROSS_COMPILE)gnatmake
GNATBIND ?= $(CROSS_COMPILE)gnatbind

# The prototypes that the module's C gives to Ada's functions say which callbacks they are. The
# lists are named as kbuild's own dependency files are, so that "make clean" removes them.
krts-c-parts = $(filter-out %_ada.o %_sig.o .krts/%,$($1-y) $($1-objs))
krts-declarations = $(abspath $(dir $1).$(notdir $1).declared.d)

define krts-list-declarations
$1: $2
$1: private DECLARATIONS := $(foreach part,$2,$(call krts-declarations,$(part)))
$(if $2,$2: private ccflags-y += -aux-info=$$(call krts-declarations,$$@))
endef

define krts-add-glue
ifneq ($(word 2,$2),)
$$(error $1.ko has two Ada objects; let one unit "with" the other instead)
endif
$1-y += $(2:.o=_glue.o)
krts-ada-objects += $2
$(if $2,$(call krts-list-declarations,$(obj)/$2,$(addprefix $(obj)/,$(call krts-c-parts,$1))))
endef

$(foreach module,$(krts-modules),$(eval $(call krts-add-glue,$(module),$(filter %_ada.o,$($(module)-y) $($(module)-objs)))))

# The kernel's code generation, less what only C has, and less ftrace: the stack
# check comes first in a function.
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

ada-assembler-flags := $(NOSTDINC_FLAGS) $(LINUXINCLUDE) $(KBUILD_CPPFLAGS) $(KBUILD_AFLAGS) \
		       $(krts-includes)

# $(call ada-host-program,NAME,SOURCES) is a path in the cache, which names the sources' contents.
# So builds for any kernel, profile or copy of krts share the program.
ada-host-program = $(ADA_CACHE)/$1-$(shell { echo '$(call escsq,$(HOSTCC))'; cat $2; } | \
					   sha256sum | cut -c1-16)/$1

ifneq ($(krts-ada-objects),)
ada-driver-sources := $(sort $(wildcard $(KRTS)/tools/ada/*.[ch] $(KRTS)/tools/common/*.h))
ada-weaver-sources := $(sort $(wildcard $(KRTS)/tools/weave/*.[ch] $(KRTS)/tools/common/*.h)) \
		      $(KRTS)/tools/weave/arch/$(SRCARCH).c \
		      $(addprefix $(KRTS)/rts/include/krts/internal/,ada.h result.h)
ada-weaver-sources += $(KRTS)/tools/weave/arch/$(SRCARCH)-moves.c
ada-driver := $(call ada-host-program,krts-ada,$(ada-driver-sources))
ada-weaver := $(call ada-host-program,weave,$(ada-weaver-sources))

$(ada-driver): private ada-host-sources := $(ada-driver-sources)
$(ada-weaver): private ada-host-sources := $(ada-weaver-sources)

# One build compiles while the others wait. The program arrives whole, and then none may delete it.
.PRECIOUS: $(ada-driver) $(ada-weaver)
$(ada-driver) $(ada-weaver):
	@$(kecho) '  HOSTCC  $@'
	$(Q)mkdir -p $(@D) && exec 9>$@.lock && flock 9 && { [ -e $@ ] || { \
		$(HOSTCC) -O1 -I$(KRTS)/rts/include -o $@.new $(filter %.c,$(ada-host-sources)) && \
		mv $@.new $@; }; }
endif

ada-inputs := $(wildcard $(addprefix $(KRTS)/,tools/ada/* rts/ada/*/* rts/arch/$(SRCARCH)/ada_*.S \
			 rts/arch/$(SRCARCH)/include/krts/arch_ada.h))

ada-variables := KRTS KRTS_LINK ADAFLAGS ADA_PROFILE ADA_ELABORATION ADA_EXPORT ADA_SOURCE_DIRS \
		 ADA_SECONDARY_STACK ADA_FLOAT_UNITS ADA_CACHE ADA_DEBUG DECLARATIONS \
		 GNATMAKE GNATBIND CC LD NM OBJCOPY OBJDUMP SRCARCH

# The sum is in the command so that editing, adding or removing a source rebuilds.
ada-sources-sum = $(shell $(ada-driver) --sum '$(call escsq,$(ADA_SOURCE_DIRS))')

quiet_cmd_ada = ADA [M] $@
      cmd_ada = $(foreach v,$(ada-variables),$v='$(call escsq,$($v))') \
		GENERATED='$(signal-dir)' KERNEL_FLAGS='$(ada-kernel-flags)' REGISTER='$(krts-ada-register)' \
		PROPAGATION_FLAGS='$(ada-propagation-flags)' FPU_FLAGS='$(ada-fpu-flags)' \
		CLEARS='$(ada-clears)' NO_FPU_FLAGS='$(ada-no-fpu-flags)' WEAVER='$(ada-weaver)' \
		CONFIG='$(objtree)/include/generated/autoconf.h' SOURCES_SUM='$(ada-sources-sum)' \
		$(ada-driver) $@ $(ada-c-flags) -- $(ada-assembler-flags) $(cmd_objtool)

# With IBT, kbuild runs objtool on the whole module instead.
$(obj)/%_ada.o: private objtool-enabled = $(if $(delay-objtool),,y)
$(obj)/%_ada.o: private objtool-args += --link

$(addprefix $(obj)/,$(krts-ada-objects)): $(obj)/%.o: $(signal-specs) $(ada-inputs) \
					  $(objtree)/include/generated/autoconf.h FORCE \
					  | $(ada-driver) $(ada-weaver)
	$(call if_changed,ada)

$(addprefix $(obj)/,$(krts-ada-objects:.o=_glue.c)): $(obj)/%_glue.c: $(obj)/%.o
	$(Q)cmp -s $(@D)/.$(<F).dir/glue.c $@ || cp $(@D)/.$(<F).dir/glue.c $@

$(obj)/%_ada_glue.o: private ccflags-y += -I$(KRTS)/rts

clean-files += $(krts-ada-objects:.o=_glue.c) $(krts-ada-objects:%=.%.dir) .ada.dir
